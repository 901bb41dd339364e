"""The sounds of the vault: its door, tumblers and lamps, and its prizes."""

import random

from game.system.audio import Sound
from scripts.sound.synth import Wave, bell, bottle, breath, horn, marimba, mix, piano, room, swoop


def _clank(low: str, ring: str, seconds: float) -> Wave:
    """Steel on steel: a thump, a scrape, and two partials that do not agree."""
    return mix(
        (0, 0.8, swoop("F4", low, seconds / 2)),
        (0, 1.3, breath("C7", "C6", 0.02)),
        (0, 0.5, bell(ring, seconds)),
        (0.004, 0.35, marimba("B4", seconds / 2)),
    )


def _ratchet(seconds: float, first: float, last: float) -> Wave:
    """Ticks whose gap goes from `first` to `last`."""
    ticks: list[tuple[float, float, Wave]] = []
    time = 0.0
    while time < seconds:
        ticks.append((time, 1 - 0.4 * time / seconds, marimba(("C6", "A5")[len(ticks) % 2], 0.05)))
        time += first + (last - first) * time / seconds
    return mix(*ticks)


def _falling(notes: str, seconds: float) -> Wave:
    names = notes.split()
    return mix(*((i * seconds / len(names), 1, bottle(note, 0.2)) for i, note in enumerate(names)))


def _coins() -> Wave:
    rng, notes = random.Random(2), ("F6", "A6", "C7", "D7", "F7", "G6")
    return mix(
        *(
            (rng.uniform(0, 1.1), rng.uniform(0.3, 1), bell(rng.choice(notes), 0.14))
            for _ in range(34)
        )
    )


def vault_effects() -> dict[Sound, Wave]:
    slam = mix(
        (0, 0.6, _clank("F1", "F3", 0.7)),
        (0, 0.4, piano("F2", 0.6)),
        # What a small speaker can play of it.
        *((0.003 * i, 0.45, bell(note, 0.8)) for i, note in enumerate(("F4", "Gb4", "C5", "Eb5"))),
        (0.15, 0.5, _clank("C3", "C5", 0.2)),
    )
    bolts = mix(
        (0, 0.4, _ratchet(0.26, 0.04, 0.03)),
        (0, 1.2, breath("F4", "F5", 0.3)),
        (0.28, 1, _clank("F2", "F4", 0.35)),
    )
    plunge = _falling("F6 D6 C6 A5 G5 F5 D5 C5 A4 G4 F4", 0.65)
    chord = [(0.65, 0.4, horn(note, 0.6)) for note in ("F3", "C4", "A4", "F5")]
    climb = [
        (0.07 * i, 0.6, horn(note, 0.16)) for i, note in enumerate(("F4", "A4", "C5", "F5", "A5"))
    ]
    crown = [(0.38, 0.45, horn(note, 1.1)) for note in ("F3", "C5", "F5", "A5", "C6")]
    dry = {
        Sound.DOOR_SHUT: slam,
        Sound.SPIN: _ratchet(0.85, 0.035, 0.09),
        Sound.TUMBLER: _clank("C3", "C5", 0.36),
        Sound.BOLTS: bolts,
        Sound.COINS: _coins(),
        Sound.SWEEP: _falling("A5 G5 F5 D5", 0.5),
        Sound.BIG_CUT: mix((0, 0.8, plunge), (0, 1.2, breath("C7", "C4", 0.65)), *chord),
        Sound.LAST_LAMP: mix(*((0.55 * i, 0.7**i, bell("C6", 0.7)) for i in range(3))),
        Sound.MEDAL: mix((0, 1, _clank("F2", "F5", 0.9)), (0.03, 0.4, bell("C6", 0.9))),
        Sound.RANK: mix(
            (0, 0.8, _clank("C3", "C5", 0.3)),
            (0.08, 0.7, bell("A5", 0.5)),
            (0.16, 0.7, bell("F6", 0.7)),
        ),
        Sound.RECORD: mix(*climb, *crown, (0.4, 0.25, _coins())),
    }
    return {sound: room(wave, 0.55, 0.26) for sound, wave in dry.items()}
