"""Measures the shipped files, as the game's own mixer decodes them."""

import cmath
import math
from array import array
from itertools import pairwise

import pygame
import pytest

from game.system.audio import SAMPLE_RATE, SOUNDS, Music, Sound, pin_sound, place_sound
from scripts.sound.levels import level
from scripts.sound.loudness import loudness, on_a_small_speaker


@pytest.fixture(autouse=True)
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(SAMPLE_RATE, allowedchanges=0)
    yield
    pygame.mixer.quit()


def left_channel(path):
    return [sample / 32768 for sample in array("h", pygame.Sound(path).get_raw())[::2]]


def pitch(sound):
    """The MIDI number of the strongest semitone."""
    wave = left_channel(sound.path)[1000:6000:4]

    def strength(note):
        turn = math.tau * 440 * 2 ** ((note - 69) / 12) / (SAMPLE_RATE / 4)
        return abs(sum(sample * cmath.exp(1j * turn * i) for i, sample in enumerate(wave)))

    return max(range(55, 98), key=strength)


def test_the_meter_reads_the_standards_reference_tone():
    tone = [math.sin(math.tau * 997 * i / SAMPLE_RATE) for i in range(SAMPLE_RATE)]
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)


def test_there_is_a_file_for_each_sound_and_no_other():
    assert set(SOUNDS.iterdir()) == {sound.path for sound in (*Sound, *Music)}


@pytest.mark.parametrize("sound", Sound)
def test_effects_have_their_level_carry_on_a_small_speaker_and_neither_clip_nor_click(sound):
    wave = left_channel(sound.path)
    loud = loudness(wave)
    assert loud == pytest.approx(level(sound), abs=0.5)
    assert loud - loudness(on_a_small_speaker(wave)) < 3.5
    assert max(map(abs, wave)) < 0.71
    assert abs(wave[0]) < 0.003
    assert abs(wave[-1]) < 0.001


@pytest.mark.parametrize("loop", Music)
def test_the_music_is_long_and_quiet_and_has_no_seam(loop):
    wave = left_channel(loop.path)
    assert len(wave) >= 30 * SAMPLE_RATE
    assert level(loop) - 4 < loudness(wave[: 6 * SAMPLE_RATE]) < level(loop) + 0.5
    assert abs(wave[0] - wave[-1]) < 0.004
    # The end is no quieter than the same bar halfway through.
    last = slice(-SAMPLE_RATE // 5, None)
    assert loudness(wave[last]) > loudness(wave[: len(wave) // 2][last]) - 6


def test_each_symbol_has_its_own_note_of_one_pentatonic_scale():
    notes = [pitch(place_sound(symbol)) for symbol in "0123456789"]
    assert notes == [62, 65, 67, 69, 72, 74, 77, 79, 81, 84]


def test_each_kind_of_pin_rises_in_an_octave_of_its_own():
    hollow, solid = ([pitch(pin_sound(n, solid=kind)) for n in range(6)] for kind in (False, True))
    assert all(low < high for low, high in pairwise(hollow + solid))
    # Where a clue turns from solid to hollow, the pitch falls by an octave or more.
    assert all(high - low >= 12 for high, low in zip(solid, hollow[1:], strict=False))


def test_a_bigger_moment_is_louder():
    order = (Sound.MOVE, Sound.PRESS, Sound.PIN_SOLID_1, Sound.MEDAL, Sound.WIN)
    levels = [loudness(left_channel(sound.path)) for sound in order]
    assert all(louder - softer > 2.5 for softer, louder in pairwise(levels))


def test_the_small_speaker_halves_the_power_at_300_hz_and_passes_1000():
    for hertz, loss in ((150, 24.1), (300, 3.0), (1000, 0.0)):
        tone = [math.sin(math.tau * hertz * i / SAMPLE_RATE) for i in range(SAMPLE_RATE // 2)]
        settled = slice(SAMPLE_RATE // 10, None)
        passed = on_a_small_speaker(tone)
        assert loudness(tone[settled]) - loudness(passed[settled]) == pytest.approx(loss, abs=0.3)
