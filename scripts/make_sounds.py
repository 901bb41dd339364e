"""Writes assets/sounds. Run `python -m scripts.make_sounds`; it needs `oggenc` (vorbis-tools)."""

import math
import shutil
import struct
import subprocess

from game.system.audio import SAMPLE_RATE, SOUNDS, Music, Sound
from scripts.sound.desk import desk_effects
from scripts.sound.effects import effects
from scripts.sound.heist import heist_effects, heist_music
from scripts.sound.levels import level
from scripts.sound.locks import lock_effects
from scripts.sound.loudness import loudness
from scripts.sound.music import menu_music
from scripts.sound.rush import rush_music
from scripts.sound.synth import Wave
from scripts.sound.thinking import thinking_beds
from scripts.sound.vault import vault_effects

# Vorbis smears an attack backwards. Without room for that, the first sample would click.
_LEAD_IN = [0.0] * 192


def _write(sound: Sound | Music, *channels: Wave) -> None:
    gain = math.pow(10, (level(sound) - max(map(loudness, channels))) / 20)
    frames = [round(32767 * gain * one) for frame in zip(*channels, strict=True) for one in frame]
    # A fixed serial number makes the same bytes on every run.
    options = f"-Q --raw --raw-chan {len(channels)} --raw-rate {SAMPLE_RATE} -q 4 --serial 1"
    pcm = struct.pack(f"<{len(frames)}h", *frames)
    subprocess.run(["oggenc", *options.split(), "-o", sound.path, "-"], input=pcm, check=True)


def main() -> None:
    if shutil.which("oggenc") is None:
        raise SystemExit("oggenc was not found: install vorbis-tools.")
    SOUNDS.mkdir(exist_ok=True)
    everything = effects() | desk_effects() | vault_effects() | lock_effects() | heist_effects()
    for sound, wave in everything.items():
        _write(sound, _LEAD_IN + wave)
    _write(Music.MENU, *menu_music())
    for loop, wave in (rush_music() | heist_music() | thinking_beds()).items():
        _write(loop, wave)


if __name__ == "__main__":
    main()
