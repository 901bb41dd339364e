"""Each trick lock's signature, which follows its door's slam."""

from game.system.audio import Sound
from scripts.sound.synth import Wave, bell, bottle, breath, horn, marimba, mix, pad, room, swoop


def _creak() -> Wave:
    """A dry hinge: grains that come faster and rise."""
    grains, time = [], 0.0
    while time < 0.55:
        grains.append((time, 0.8, marimba(("D4", "F4", "G4", "A4")[int(time * 7)], 0.03)))
        time += 0.03 - 0.035 * time
    return mix(*grains, (0, 0.7, breath("C5", "F6", 0.6)), (0.58, 0.8, swoop("F3", "C3", 0.15)))


def lock_effects() -> dict[Sound, Wave]:
    dry = {
        Sound.LOCK_RUST: _creak(),
        # A foghorn, far off.
        Sound.LOCK_FOG: mix(
            (0, 0.4, pad("D3", 0.8)),
            (0, 1, pad("A4", 0.8)),
            (0.55, 0.4, pad("Bb2", 1.0)),
            (0.55, 1, pad("F4", 1.0)),
            (0, 0.4, breath("C5", "C4", 1.3)),
        ),
        # Two knocks on brass.
        Sound.LOCK_PLAQUE: mix(
            (0, 0.8, bell("C5", 0.5)), (0.16, 1, bell("F5", 1.0)), (0.16, 0.4, bell("C6", 1.0))
        ),
        # Tiptoes, and a wrong note.
        Sound.LOCK_LIAR: mix(
            *((0.14 * i, 0.8, bottle(note, 0.14)) for i, note in enumerate(("D4", "F4", "A4"))),
            (0.46, 0.7, horn("Ab4", 0.5)),
        ),
        # A heartbeat, and one clear note.
        Sound.LOCK_LAST_TRY: mix(
            *((time, 1, swoop("A3", "D3", 0.12)) for time in (0, 0.17, 0.55, 0.72)),
            (1.05, 0.5, bell("A5", 0.7)),
        ),
    }
    return {sound: room(wave, 0.55, 0.26) for sound, wave in dry.items()}
