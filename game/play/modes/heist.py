"""Heist: a run of doors on one purse of guesses."""

from dataclasses import dataclass

from game.play.heist.heists import Heists
from game.play.heist.session import HeistSession, HeistView
from game.play.modes.mode import Lobby, Mode, Opening, Status, Summary
from game.play.profile import Profile
from game.rules.heist.heist import Heist, table_of


@dataclass(frozen=True)
class HeistStatus(Status):
    level: int
    unfinished: HeistView | None


@dataclass(frozen=True)
class HeistSummary(Summary):
    """`doors` counts the runs by the doors that they cracked."""

    doors: dict[int, int]
    won: int
    best: int
    level: int


class HeistMode(Mode):
    name = Heist.mode
    game_type = Heist
    ranks = True
    listed = ""

    def open(self, profile: Profile) -> Opening:
        heists = Heists(profile)
        return heists.saved() or heists.start(heists.highest)

    def choose(self, profile: Profile) -> Opening:
        """A visitor has no level to choose."""
        return self.open(profile) if profile.offer.visits else Lobby(self.name)

    def preview(self, profile: Profile) -> Opening | None:
        return None if profile.offer.visits else self.choose(profile)

    def resume(self, profile: Profile, game: Heist) -> HeistSession:
        return HeistSession(profile, game)

    def tables(self, profile: Profile) -> list[str]:
        return [table_of(level) for level in Heists(profile).levels]

    def status(self, profile: Profile) -> Status:
        heists = Heists(profile)
        saved = heists.saved()
        return HeistStatus(heists.highest, saved.view if saved and saved.begun else None)

    def summary(self, profile: Profile) -> Summary:
        heists = Heists(profile)
        best, won = max(map(heists.best, heists.levels)), sum(heists.tally("wins").values())
        return HeistSummary(heists.tally("doors"), won, best, heists.highest)
