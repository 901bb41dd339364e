"""Safes: a campaign of codes that can be worked out, and endless ones after it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.play.modes.mode import Lobby, Mode, Opening, Status, Summary
from game.play.profile import Profile
from game.play.safes.campaign import all_doors
from game.play.safes.endless import next_level
from game.play.safes.session import SafeSession
from game.rules.attempt import ENDLESS, Attempt
from game.solver.reasoning.rules import Rule
from game.store.games.safes import door_stars, endless_cracked

_LEVELS_SHOWN = 16


@dataclass(frozen=True)
class SafesCracked(Status):
    cracked: int
    total: int


@dataclass(frozen=True)
class SafesSummary(Summary):
    """`stars` has the best of each campaign door that is open.

    `levels` are those of the latest endless safes and of the next, or none before the first.
    """

    stars: tuple[int, ...]
    total: int
    endless: int
    levels: tuple[int, ...]
    hints: Mapping[Rule, int]


class SafesMode(Mode):
    name = "safes"
    game_type = Attempt

    def open(self, profile: Profile) -> Opening:
        return Lobby(self.name)

    def preview(self, profile: Profile) -> Opening:
        return self.choose(profile)

    def resume(self, profile: Profile, game: Attempt) -> SafeSession:
        return SafeSession(profile, game)

    def status(self, profile: Profile) -> Status:
        return SafesCracked(len(door_stars(profile.store.games(Attempt))), len(all_doors()))

    def summary(self, profile: Profile) -> Summary:
        stored = profile.store.games(Attempt)
        stars, hints = door_stars(stored), stored.totals("hints")
        latest = stored.page(0, _LEVELS_SHOWN - 1, ENDLESS)
        levels = [record.game.level or 1 for record in reversed(latest)]
        return SafesSummary(
            tuple(stars.values()),
            len(all_doors()),
            endless_cracked(stored),
            (*levels, next_level(stored)) if levels else (),
            {rule: hints[rule.value] for rule in Rule if rule.value in hints},
        )
