"""Rush's three loops, of the same phrases. Each is quicker, busier and a tone higher."""

from game.system.audio import Music
from scripts.sound.synth import Wave, bell, breath, higher, marimba, mix, piano, room, swoop, wrap

# Each bar's bass note, and the notes that the bell runs through over it.
_PHRASES = {
    "A": ("D2 D5 F5 A5 F5", "D2 D5 F5 A5 C6", "Bb2 D5 F5 Bb5 F5", "A2 E5 A5 Db6 A5"),
    "B": ("G2 Bb5 G5 D5 G5", "Bb2 D6 Bb5 F5 Bb5", "F2 C6 A5 F5 A5", "A2 A5 G5 F5 E5"),
    "C": ("D2 A5 D6 A5 F5", "C3 G5 C6 G5 E5", "Bb2 F5 Bb5 F5 D5", "C3 E5 G5 C6 E6"),
}
# Beats a minute, semitones up, the bell's rhythm, and the phrases. A small one has no drums.
_LOOPS = {
    Music.RUSH_CALM: (108, 0, "x.....x.x.......", "ABcB"),
    Music.RUSH_BRISK: (132, 2, "x..x..x.x..x..x.", "ABcAB"),
    Music.RUSH_FINAL: (164, 4, "x.xxx.x.x.xxx.xx", "ABCaCB"),
}


def _loop(tempo: int, up: int, rhythm: str, form: str) -> Wave:
    sixteenth = 15 / tempo
    kick, tick = swoop("A2", "A1", 0.14), breath("C7", "C8", 0.04)
    bars = [(bar, phrase.isupper()) for phrase in form for bar in _PHRASES[phrase.upper()]]
    parts = []
    for number, (bar, drums) in enumerate(bars):
        bass, *notes = (higher(note, up) for note in bar.split())
        low, high = piano(bass, 3 * sixteenth), marimba(f"{bass[:-1]}4", 3 * sixteenth)
        for step, hit in enumerate(rhythm):
            at = (16 * number + step) * sixteenth
            if step % 2 == 0:
                parts.append((at, 0.5, low))
            if drums and step % 2 == 0:
                parts.append((at, 0.3, tick) if step % 4 else (at, 0.6, kick))
            if step % (8 if drums else 4) == (4 if drums else 2):
                parts.append((at, 0.3, high))
            if hit == "x":
                note = notes[rhythm[:step].count("x") % len(notes)]
                parts.append((at, 0.13, bell(note, 4 * sixteenth)))
    return wrap(room(mix(*parts), 0.8, 0.18), 16 * len(bars) * sixteenth)


def rush_music() -> dict[Music, Wave]:
    return {music: _loop(*loop) for music, loop in _LOOPS.items()}
