"""The sounds of the desk: rubber on paper, the envelope, and a cheer for four circles."""

from game.system.audio import Sound
from scripts.sound.synth import Wave, bell, bottle, breath, marimba, mix, room, swoop


def _stamp(note: Wave) -> Wave:
    """A thump and a slap, under a note that tells the shape by ear."""
    thump, slap = swoop("C4", "F2", 0.11), breath("C6", "C5", 0.025)
    return room(mix((0, 0.8, thump), (0, 1.2, slap), (0.02, 0.8, note)), 0.22, 0.14)


def desk_effects() -> dict[Sound, Wave]:
    rustle = mix((0, 1.6, breath("C6", "A7", 0.1)), (0.07, 1.3, breath("F7", "C6", 0.16)))
    chime = mix((0, 1, bell("A5", 0.3)), (0.09, 1, bell("D6", 0.45)))
    bubbles = [
        (0.085 * order, 1, swoop(low, high, 0.14))
        for order, (low, high) in enumerate(
            (("C4", "F5"), ("F4", "A5"), ("A4", "C6"), ("C5", "F6"))
        )
    ]
    chord = [(0.38, 0.45, bottle(note, 0.7)) for note in ("F5", "A5", "C6", "G6")]
    return {
        Sound.STAMP_SQUARE: _stamp(bell("C6", 0.35)),
        Sound.STAMP_DIAMOND: _stamp(marimba("G5", 0.3)),
        Sound.STAMP_CIRCLE: _stamp(bottle("C5", 0.22)),
        # It must be noticed across a room: it is what keeps a look from being a secret.
        Sound.ENVELOPE: room(mix((0, 1, rustle), (0.05, 0.5, chime)), 0.3, 0.18),
        Sound.SEAL: room(mix((0, 0.7, rustle), (0.2, 1, swoop("A3", "F2", 0.25))), 0.25, 0.16),
        Sound.FOUR_CIRCLES: room(mix(*bubbles, *chord), 0.7, 0.28),
    }
