"""Safes: a campaign of codes that can be worked out, and endless ones after it."""

from dataclasses import dataclass

from game.play.campaign import campaign
from game.play.modes.mode import Lobby, Mode, Opening, Status
from game.play.profile import Profile


@dataclass(frozen=True)
class SafesCracked(Status):
    cracked: int
    total: int


class SafesMode(Mode):
    name = "safes"

    def open(self, profile: Profile) -> Opening:
        return Lobby(self.name)

    def status(self, profile: Profile) -> Status:
        return SafesCracked(len(profile.store.safes.cracked()[0]), len(campaign()))
