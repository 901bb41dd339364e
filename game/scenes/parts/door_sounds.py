"""The door's sounds, in time with its movements."""

from game.scenes.framework import Output
from game.system.audio import Sound
from game.ui.vault import BOLTS, OPENING, SHUTTING, SWEEP, stop_time

_BIG_CUT = 8
"""A check that divides the codes by this much is celebrated."""


def sound_shutting(output: Output, delay: float = 0) -> None:
    output.play(Sound.DOOR_SHUT, delay + SHUTTING)
    output.play(Sound.SPIN, delay + SHUTTING + 0.1)


def sound_sweep(output: Output, before: int, left: int, delay: float) -> None:
    if left < before:
        output.play(Sound.BIG_CUT if before >= _BIG_CUT * left else Sound.SWEEP, delay)
    if left == 1:
        output.play(Sound.LAST_LAMP, delay + SWEEP + 0.3)


def sound_tumblers(output: Output, length: int, delay: float) -> None:
    output.play(Sound.SPIN, delay)
    for slot in range(length):
        output.play(Sound.TUMBLER, delay + stop_time(slot) - 0.05)


def sound_opening(output: Output, delay: float) -> None:
    output.play(Sound.BOLTS, delay)
    output.play(Sound.WIN, delay + BOLTS)
    output.play(Sound.COINS, delay + OPENING)
