"""Three symbols from four, with no clock or score. A few wins lead on to Classic."""

from game.play.modes.mode import Summary
from game.play.modes.round_mode import Guessing, RoundMode
from game.play.profile import Profile, Service
from game.rules.round import Round
from game.rules.variant import EASY
from game.store.games.rounds import statistics

WINS_TO_MOVE_ON = 3


def _wins(profile: Profile) -> int:
    return statistics(profile.store.games(Round), Easy.name).cracked


class Easy(RoundMode):
    name = "easy"
    variant = EASY

    def is_due(self, profile: Profile) -> bool:
        """For a newcomer, until they are ready to move on or have done so."""
        rounds = profile.store.games(Round)
        return rounds.count() == rounds.count(self.name) and _wins(profile) < WINS_TO_MOVE_ON

    def summary(self, profile: Profile) -> Summary:
        """It has no recent games to grade for skill."""
        return Guessing(self.variant, statistics(profile.store.games(Round), self.name), ())


class EasyWins(Service):
    @property
    def count(self) -> int:
        return _wins(self._profile)
