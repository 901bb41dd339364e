"""Four symbols from six."""

from game.play.modes.round_mode import RoundMode
from game.rules.variant import CLASSIC


class Classic(RoundMode):
    name = "classic"
    variant = CLASSIC
    ranks = True
