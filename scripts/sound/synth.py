"""A small synthesiser: instruments, a mixing desk and a room. A wave is a list of samples."""

import math
import random
from collections.abc import Iterable
from functools import cache

from game.system.audio import SAMPLE_RATE

Wave = list[float]
Partial = tuple[float, float, float]
"""A multiple of the note's frequency, its level, and how fast it dies away."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NAMES = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")
_DECAY = 6.0
_ECHOES = (1117, 1277, 1423, 1613)
_SMEARS = (556, 341, 225)


def samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def hertz(note: str) -> float:
    """The frequency of a note such as "A4" or "Bb3"."""
    semitone = _SEMITONES[note[0]] - ("b" in note) + 12 * (int(note[-1]) + 1)
    return 440 * math.pow(2, (semitone - 69) / 12)


def higher(note: str, semitones: int) -> str:
    octave, step = divmod(round(12 * math.log2(hertz(note) / hertz("C0"))) + semitones, 12)
    return f"{_NAMES[step]}{octave}"


def fade(wave: Wave, rise: float, fall: float) -> Wave:
    """Ease both ends to zero, so that nothing clicks."""
    wave = wave.copy()
    for count, start, step in ((samples(rise), 0, 1), (samples(fall), -1, -1)):
        for i in range(count):
            wave[start + step * i] *= math.sin(math.pi / 2 * i / count) ** 2
    return wave


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add up (start in seconds, level, wave) parts."""
    out = [0.0] * max(samples(start) + len(wave) for start, _, wave in parts)
    for start, level, wave in parts:
        span = slice(samples(start), samples(start) + len(wave))
        out[span] = [a + level * b for a, b in zip(out[span], wave, strict=True)]
    return out


def _struck(note: str, seconds: float, partials: Iterable[Partial], rise: float = 0.003) -> Wave:
    count = samples(seconds)
    wave = [0.0] * count
    for ratio, level, haste in partials:
        turn = math.tau * hertz(note) * ratio / SAMPLE_RATE
        decay = -_DECAY * haste / count
        wave = [a + level * math.exp(decay * i) * math.sin(turn * i) for i, a in enumerate(wave)]
    return fade(wave, rise, seconds / 4)


@cache
def marimba(note: str, seconds: float) -> Wave:
    return _struck(note, seconds, [(1, 1, 1), (2, 0.16, 1.8), (4, 0.26, 3.5), (9.2, 0.04, 9)])


@cache
def bell(note: str, seconds: float) -> Wave:
    partials = [(1, 1, 1), (1.004, 0.25, 0.9), (2, 0.34, 1.5), (3, 0.12, 2.4), (5.4, 0.05, 6)]
    return _struck(note, seconds, partials, rise=0.002)


@cache
def bottle(note: str, seconds: float) -> Wave:
    """Odd harmonics and a slow start: it sounds hollow beside the bell."""
    return _struck(note, seconds, [(1, 1, 1), (3, 0.1, 1.6), (5, 0.015, 2.5)], rise=0.016)


@cache
def piano(note: str, seconds: float) -> Wave:
    partials = [(1, 1, 0.7), (2, 0.4, 1.1), (3, 0.16, 1.8), (4, 0.07, 2.6), (7, 0.015, 8)]
    return _struck(note, seconds, partials, rise=0.006)


@cache
def horn(note: str, seconds: float) -> Wave:
    """The arcade's lead: two mellow sawtooths, slightly apart."""
    partials = [(n * tune, n**-1.3, 0.25 + 0.14 * n) for n in range(1, 8) for tune in (1, 1.004)]
    return _struck(note, seconds, partials, rise=0.012)


@cache
def pad(note: str, seconds: float) -> Wave:
    partials = [(0.998, 0.5, 0), (1, 1, 0), (1.003, 0.4, 0), (2.001, 0.3, 0), (2.997, 0.08, 0)]
    return _struck(note, seconds, partials, rise=seconds / 4)


def swoop(first: str, last: str, seconds: float) -> Wave:
    """A bubble: one round tone that slides from note to note."""
    count = samples(seconds)
    start, end = hertz(first), hertz(last)
    wave, phase = [], 0.0
    for i in range(count):
        phase += math.tau * (end + (start - end) * math.exp(-7 * i / count)) / SAMPLE_RATE
        wave.append(math.exp(-4 * i / count) * (math.sin(phase) + 0.22 * math.sin(2 * phase)))
    return fade(wave, 0.003, seconds / 3)


def breath(first: str, last: str, seconds: float) -> Wave:
    """A swish: noise through a band-pass filter that sweeps from note to note."""
    count = samples(seconds)
    start, end = hertz(first), hertz(last)
    noise = random.Random(count)
    wave, low, band, soft = [], 0.0, 0.0, 0.0
    for i in range(count):
        tune = 2 * math.sin(math.pi * start * (end / start) ** (i / count) / SAMPLE_RATE)
        low += tune * band
        band += tune * (noise.uniform(-1, 1) - low - 0.4 * band)
        soft += tune * (band - soft)
        wave.append(soft)
    return fade(wave, seconds * 0.4, seconds * 0.6)


def room(wave: Wave, seconds: float, level: float, size: float = 1) -> Wave:
    """Add a dark reverberation that rings for `seconds`. Two sizes of room make a stereo pair."""
    dry = wave + [0.0] * samples(seconds)
    wet = [0.0] * len(dry)
    for echo in _ECHOES:
        delay = round(echo * size)
        feedback = math.pow(0.001, delay / samples(seconds))
        line, dull = [0.0] * delay, 0.0
        for i, sample in enumerate(dry):
            dull += 0.45 * (line[i] - dull)
            line.append(sample + feedback * dull)
            wet[i] += line[i]
    for delay in _SMEARS:
        line = [0.0] * delay
        for i, sample in enumerate(wet):
            line.append(sample + 0.5 * line[i])
            wet[i] = line[i] - 0.5 * line[-1]
    return fade([a + level * b / len(_ECHOES) for a, b in zip(dry, wet, strict=True)], 0, 0.05)


def wrap(wave: Wave, seconds: float) -> Wave:
    """Fold what rings on after the end back onto the start, so that a loop has no seam."""
    length = samples(seconds)
    return mix((0, 1, wave[:length]), (0, 1, wave[length:]))
