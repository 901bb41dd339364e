"""Circle Diamond Square alone, on the computer's number. Its card leads to a match."""

from dataclasses import dataclass

from game.play.modes.mode import Lobby, Opening, Status
from game.play.modes.round_mode import RoundMode
from game.play.profile import Profile
from game.rules.match import Match
from game.rules.variant import DIGITS


@dataclass(frozen=True)
class ForTwo(Status):
    unfinished: bool


class Digits(RoundMode):
    name = "digits"
    variant = DIGITS

    def choose(self, profile: Profile) -> Opening:
        return Lobby(Match.mode)

    def status(self, profile: Profile) -> Status:
        return ForTwo(bool(profile.store.games(Match).unfinished()))
