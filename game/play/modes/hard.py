"""Five symbols from eight."""

from game.play.modes.round_mode import RoundMode
from game.rules.variant import HARD


class Hard(RoundMode):
    name = "hard"
    variant = HARD
    ranks = True
