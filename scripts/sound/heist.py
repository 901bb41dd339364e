"""Heist's loops, which tiptoe ever faster as the purse thins, and its siren."""

from game.system.audio import Music, Sound
from scripts.sound.synth import (
    Wave,
    bell,
    bottle,
    breath,
    higher,
    marimba,
    mix,
    piano,
    room,
    swoop,
    wrap,
)

# A bar of walking bass, then the note that hangs over it.
_BARS = (
    "D3 F3 A3 Ab3 F5",
    "G3 F3 D3 C3 E5",
    "D3 F3 G3 Ab3 A5",
    "A3 G3 F3 E3 Db5",
    "Bb2 D3 F3 G3 D5",
    "A2 Db3 E3 A3 E5",
)
# Beats a minute, semitones up, times through the bars, and brushes to a beat.
_LOOPS = {
    Music.HEIST_CALM: (84, 0, 2, 1),
    Music.HEIST_UNEASY: (94, 1, 2, 2),
    Music.HEIST_ALARM: (132, 3, 4, 2),
}


def _loop(tempo: int, up: int, times: int, brushes: int, *, alarm: bool) -> Wave:
    beat, brush, heart = 60 / tempo, breath("C7", "C8", 0.06), swoop("A3", "D3", 0.12)
    parts = []
    for number, bar in enumerate(_BARS * times):
        *walk, high = (higher(note, up) for note in bar.split())
        start = 4 * number * beat
        for step, note in enumerate(walk):
            at = start + step * beat
            parts += [(at, 0.5, piano(note, beat * 0.7)), (at, 0.2, marimba(higher(note, 12), 0.3))]
            parts += [(at + beat * (2 / 3 - n * 2 / 3), 0.2, brush) for n in range(brushes)]
            if alarm and step % 2 == 0:
                parts += [(at, 0.5, heart), (at + 0.17, 0.35, heart)]
        # It creeps up to its note from just below.
        parts.append((start + beat * 5 / 3, 0.12, bottle(higher(high, -1), beat / 3)))
        parts.append((start + beat * 2, 0.16, (bell if alarm else bottle)(high, beat * 1.5)))
    return wrap(room(mix(*parts), 1.1, 0.22), 4 * len(_BARS) * times * beat)


def heist_music() -> dict[Music, Wave]:
    return {music: _loop(*loop, alarm=music is Music.HEIST_ALARM) for music, loop in _LOOPS.items()}


def heist_effects() -> dict[Sound, Wave]:
    whoops = [(0.42 * n, 1 - 0.18 * n, swoop("A4", "A5", 0.5)) for n in range(4)]
    return {Sound.SIREN: room(mix(*whoops), 0.8, 0.3)}
