"""The beds under a player's thinking. They have no tune, and tighten as the codes run out."""

from game.system.audio import Music
from scripts.sound.synth import Wave, marimba, mix, pad, room, wrap

_BAR = 8.0
# Four chords, ever closer and less settled, and the pulses in a bar.
_BEDS = {
    Music.THINK_WIDE: (("F3 C4 G4 A4", "D3 A3 E4 F4", "Bb2 F4 A4 D5", "C3 G3 D4 G4"), 2),
    Music.THINK_CLOSER: (("D3 A3 F4 A4", "D3 Bb3 F4 G4", "D3 C4 E4 A4", "D3 Bb3 E4 G4"), 8),
    Music.THINK_LAST: (("C3 F4 G4 Bb4", "C3 F4 G4 C5", "C3 E4 G4 Bb4", "C3 G4 Bb4 C5"), 16),
}


def _bed(chords: tuple[str, ...], pulses: int) -> Wave:
    parts = []
    for bar, chord in enumerate(chords):
        notes = chord.split()
        parts += [(bar * _BAR, 0.1, pad(note, _BAR * 4 / 3)) for note in notes]
        for pulse in range(pulses):
            note, level = (notes[-2], 0.14) if pulse % 2 else (notes[-1], 0.22)
            parts.append(((bar + pulse / pulses) * _BAR, level, marimba(note, 0.5)))
    return wrap(room(mix(*parts), 1.6, 0.3), len(chords) * _BAR)


def thinking_beds() -> dict[Music, Wave]:
    return {music: _bed(*bed) for music, bed in _BEDS.items()}
