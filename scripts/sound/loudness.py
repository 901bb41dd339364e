"""Measures how loud a sound is heard, with the K-weighting of ITU-R BS.1770."""

import math
from collections.abc import Sequence
from itertools import accumulate

from game.system.audio import SAMPLE_RATE

# The standard's 400 ms would undervalue a short tick; the ear sums over about half of that.
_WINDOW = SAMPLE_RATE // 5
_SMALL_SPEAKER = 300

# A shelf for the head, then a high-pass, as (b0, b1, b2, a1, a2) at 44.1 kHz.
_FILTERS = (
    (1.5308412, -2.6509800, 1.1690791, -1.6636551, 0.7125954),
    (1.0, -2.0, 1.0, -1.9891697, 0.9891990),
)


def _filtered(wave: Sequence[float], filters: Sequence[Sequence[float]]) -> list[float]:
    out = list(wave)
    for b0, b1, b2, a1, a2 in filters:
        first = second = 0.0
        for i, sample in enumerate(out):
            out[i] = passed = b0 * sample + first
            first = b1 * sample - a1 * passed + second
            second = b2 * sample - a2 * passed
    return out


def on_a_small_speaker(wave: Sequence[float]) -> list[float]:
    """Through a fourth-order Butterworth high-pass at 300 Hz."""
    turn = math.tau * _SMALL_SPEAKER / SAMPLE_RATE
    filters = []
    for q in (0.5412, 1.3066):
        damping, edge = math.sin(turn) / (2 * q), (1 + math.cos(turn)) / 2
        parts = (edge, -2 * edge, edge, -2 * math.cos(turn), 1 - damping)
        filters.append([part / (1 + damping) for part in parts])
    return _filtered(wave, filters)


def loudness(wave: Sequence[float]) -> float:
    """The loudest fifth of a second of one channel, in LUFS."""
    weighted = _filtered([*wave, *[0.0] * _WINDOW], _FILTERS)
    energy = [0.0, *accumulate(sample * sample for sample in weighted)]
    loudest = max(end - start for start, end in zip(energy, energy[_WINDOW:], strict=False))
    return 10 * math.log10(loudest / _WINDOW) - 0.691
