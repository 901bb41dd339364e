"""Measures the shipped files, as the game's own mixer decodes them."""

import cmath
import math
from array import array
from itertools import pairwise

import pygame
import pytest

from game.system.audio import SAMPLE_RATE, SOUNDS, Music, Sound, pin_sound, place_sound
from scripts.sound.loudness import loudness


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

    return max(range(55, 96), key=strength)


def test_the_meter_reads_the_standards_reference_tone():
    tone = [math.sin(math.tau * 997 * i / SAMPLE_RATE) for i in range(SAMPLE_RATE)]
    assert loudness(tone) == pytest.approx(-3.01, abs=0.05)


def test_there_is_a_file_for_each_sound_and_no_other():
    assert set(SOUNDS.iterdir()) == {sound.path for sound in (*Sound, *Music)}


@pytest.mark.parametrize("sound", Sound)
def test_effects_are_evenly_loud_and_neither_clip_nor_click(sound):
    wave = left_channel(sound.path)
    assert loudness(wave) == pytest.approx(-28 if sound in ("move", "count") else -20, abs=0.5)
    assert max(map(abs, wave)) < 0.71
    assert abs(wave[0]) < 0.003
    assert abs(wave[-1]) < 0.001


@pytest.mark.parametrize("loop", Music)
def test_the_music_is_quieter_than_the_effects_and_has_no_seam(loop):
    wave = left_channel(loop.path)
    assert -27 < loudness(wave) < -24.5
    assert abs(wave[0] - wave[-1]) < 0.002
    # The end is no quieter than the same bar halfway through.
    last = slice(-SAMPLE_RATE // 5, None)
    assert loudness(wave[last]) > loudness(wave[: len(wave) // 2][last]) - 6


def test_each_symbol_has_its_own_note_of_one_pentatonic_scale():
    notes = [pitch(place_sound(symbol)) for symbol in "0123456789"]
    assert notes == [62, 65, 67, 69, 72, 74, 77, 79, 81, 84]


@pytest.mark.parametrize("solids", range(7))
def test_pins_rise_in_pitch_whatever_the_clue(solids):
    notes = [pitch(pin_sound(order, solid=order < solids)) for order in range(6)]
    assert all(low < high for low, high in pairwise(notes))
