"""Rush's loops: one bass line three times over, each quicker, busier and a tone higher."""

from game.system.audio import Music
from scripts.sound.synth import Wave, bell, breath, marimba, mix, piano, room, swoop, wrap

# Beats a minute, the four bars' bass notes, the notes that the bell runs through, and its rhythm.
_LOOPS = {
    Music.RUSH_CALM: (108, "D2 D2 Bb2 A2", "D5 F5 A5 F5", "x.....x.x......."),
    Music.RUSH_BRISK: (132, "E2 E2 C3 B2", "E5 G5 B5 G5", "x..x..x.x..x..x."),
    Music.RUSH_FINAL: (164, "Gb2 Gb2 D3 Db3", "Gb5 A5 Db6 A5", "x.xxx.x.x.xxx.xx"),
}


def _loop(tempo: int, basses: str, tune: str, rhythm: str) -> Wave:
    sixteenth, notes = 15 / tempo, tune.split()
    kick, tick = swoop("A2", "A1", 0.14), breath("C7", "C8", 0.04)
    parts, played = [], 0
    for bar, bass in enumerate(basses.split()):
        low, high = piano(bass, 3 * sixteenth), marimba(f"{bass[:-1]}4", 3 * sixteenth)
        for step, hit in enumerate(rhythm):
            at = (16 * bar + step) * sixteenth
            if step % 2 == 0:
                parts += [(at, 0.5, low), (at, 0.3, tick) if step % 4 else (at, 0.6, kick)]
            if step % 8 == 4:
                parts.append((at, 0.3, high))
            if hit == "x":
                parts.append((at, 0.13, bell(notes[played % len(notes)], 4 * sixteenth)))
                played += 1
    return wrap(room(mix(*parts), 0.8, 0.18), 16 * len(basses.split()) * sixteenth)


def rush_music() -> dict[Music, Wave]:
    return {music: _loop(*loop) for music, loop in _LOOPS.items()}
