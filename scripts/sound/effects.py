"""The effects. All are in F major, like the music, so any two sound well together."""

from collections.abc import Callable

from game.system.audio import Sound, pin_sound, place_sound
from scripts.sound.synth import Wave, bell, bottle, breath, horn, marimba, mix, piano, room, swoop

# Pentatonic, so that every guess is a tune.
_SYMBOL_NOTES = ("D4", "F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5", "C6")
# Each kind of pin has an octave of its own, so that a clue can be counted by ear.
_SOLID_NOTES = ("C6", "D6", "F6", "G6", "A6", "C7")
_HOLLOW_NOTES = ("G4", "A4", "C5", "D5", "F5", "G5")


def _run(instrument: Callable[[str, float], Wave], notes: str, gap: float, ring: float) -> Wave:
    """Notes one after another, or with a tiny gap a rolled chord."""
    return mix(*((i * gap, 1, instrument(note, ring)) for i, note in enumerate(notes.split())))


def _near(wave: Wave) -> Wave:
    return room(wave, 0.25, 0.16)


def _far(wave: Wave) -> Wave:
    return room(wave, 0.8, 0.3)


def _fanfare() -> Wave:
    return mix(
        (0, 0.8, _run(horn, "C5 F5 A5", 0.1, 0.14)),
        (0.3, 0.6, _run(horn, "D5 F5 Bb5", 0.004, 0.28)),
        (0.3, 0.8, piano("Bb2", 0.4)),
        (0.6, 0.6, _run(horn, "E5 G5 C6", 0.004, 0.13)),
        (0.6, 0.8, piano("C3", 0.3)),
        (0.75, 0.6, _run(horn, "E5 G5 C6", 0.004, 0.13)),
        (0.9, 0.55, _run(horn, "A4 F5 A5 C6", 0.004, 1.2)),
        (0.9, 0.9, _run(piano, "F2 F3", 0.004, 1.4)),
        (0.95, 0.4, _run(bell, "F6 G6 A6 C7 F7", 0.075, 0.8)),
    )


def effects() -> dict[Sound, Wave]:
    """Every effect, at no particular loudness."""
    thud = swoop("F4", "F3", 0.06)
    heartbeat = mix((0, 1, swoop("A4", "D4", 0.16)), (0.19, 0.8, swoop("G4", "C4", 0.2)))
    clash = _run(bottle, "A4 Bb4", 0.02, 1.5)
    waves = {
        Sound.MOVE: marimba("C6", 0.06),
        Sound.COUNT: bell("F6", 0.06),
        Sound.PRESS: _near(_run(marimba, "C5 F5", 0.05, 0.22)),
        Sound.BACK: _near(_run(marimba, "C5 F4", 0.05, 0.22)),
        Sound.SECRET: _near(mix((0, 1, swoop("G5", "C5", 0.12)), (0, 0.4, thud))),
        Sound.CLEAR: _near(swoop("F4", "A5", 0.12)),
        Sound.REFUSE: _near(
            mix(
                (0, 1, _run(horn, "Ab4 F4", 0.11, 0.13)),
                (0, 0.45, _run(horn, "Ab3 F3", 0.11, 0.13)),
            )
        ),
        Sound.CHECK: _near(
            mix((0, 1.3, breath("C5", "C7", 0.1)), (0.04, 1, _run(marimba, "C4 F4 C5", 0.012, 0.3)))
        ),
        Sound.FLIP: _near(mix((0, 2, breath("F5", "F7", 0.09)), (0.06, 0.8, marimba("C5", 0.12)))),
        Sound.TENSE: _far(mix((0, 1, heartbeat), (0.6, 1, heartbeat), (0, 0.2, clash))),
        Sound.HINT: _far(_run(bell, "A5 C6 G6", 0.07, 0.55)),
        Sound.TURN: _far(_run(bell, "C5 G5", 0.14, 0.6)),
        Sound.CHALLENGE: _far(
            mix(
                (0, 1, _run(horn, "D4 D4", 0.13, 0.11)),
                (0.26, 0.7, _run(horn, "D3 A4 D5 E5", 0.004, 0.7)),
                (0.26, 1, thud),
            )
        ),
        Sound.WIN: _far(_fanfare()),
        # It falls, but comes to rest on a major chord: a loss is met kindly.
        Sound.LOSE: _far(
            mix(
                (0, 1, _run(piano, "C5 A4 G4", 0.22, 0.7)),
                (0.44, 0.5, _run(piano, "Bb2 Db4", 0.02, 0.6)),
                (0.8, 0.6, _run(piano, "F3 A3 C4 F4", 0.03, 1.4)),
            )
        ),
    }
    for symbol, note in enumerate(_SYMBOL_NOTES):
        waves[place_sound(str(symbol))] = _near(mix((0, 1, marimba(note, 0.4)), (0, 0.25, thud)))
    for order, (high, low) in enumerate(zip(_SOLID_NOTES, _HOLLOW_NOTES, strict=True)):
        waves[pin_sound(order, solid=True)] = _near(mix((0, 1, bell(high, 0.45)), (0, 0.3, thud)))
        waves[pin_sound(order, solid=False)] = _near(bottle(low, 0.26))
    return waves
