"""Safes: a campaign of codes that can be worked out, and endless ones after it."""

from dataclasses import dataclass

from game.play.campaign import campaign
from game.play.modes.mode import Lobby, Mode, Opening, Status, Summary
from game.play.profile import Profile


@dataclass(frozen=True)
class SafesCracked(Status):
    cracked: int
    total: int


@dataclass(frozen=True)
class SafesSummary(Summary):
    """`stars` has the best of each campaign door that is open."""

    stars: tuple[int, ...]
    total: int
    endless: int


class SafesMode(Mode):
    name = "safes"

    def open(self, profile: Profile) -> Opening:
        return Lobby(self.name)

    def status(self, profile: Profile) -> Status:
        return SafesCracked(len(profile.store.safes.cracked()[0]), len(campaign()))

    def summary(self, profile: Profile) -> Summary:
        stars, endless = profile.store.safes.cracked()
        return SafesSummary(tuple(stars.values()), len(campaign()), endless)
