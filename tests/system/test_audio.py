import itertools
import os
import shutil
import time
from contextlib import suppress
from types import SimpleNamespace

import pygame
import pytest

from game.system import audio as audio_module
from game.system.audio import Audio, Music, Sound, pin_sound, place_sound
from tests.support import run

ONE_SECOND = 60

# Before each call into the mixer, it keeps the GIL until a sound has ended. SDL's thread is then
# waiting for the GIL with the mixer locked, which in play happens once in a long while.
WORST_MOMENTS = """
import faulthandler, sys, time
import pygame
from game.system.audio import Audio, Music, Sound

def end_a_sound(frame, event, function):
    if event == "c_call" and "mixer" in repr((function, function.__module__)):
        if function.__name__ == "quit":
            assert not pygame.mixer.get_busy(), "a sound could end while the mixer closes"
        elif pygame.mixer.get_init():
            pygame.Channel(1).play(pygame.Sound(buffer=bytes(64)))
            until = time.monotonic() + 0.06
            while time.monotonic() < until:
                pass

faulthandler.dump_traceback_later(40, exit=True)
sys.setswitchinterval(100)
audio = Audio()
sys.setprofile(end_a_sound)
for on in (True, True, True, False, False, False, False, True):
    audio.music(Music.MENU if on else None)
audio.load_ahead()
audio.play(Sound.WIN)
audio.close()
"""


@pytest.fixture
def audio(monkeypatch):
    """An Audio on SDL's dummy device, whose clock moves on one frame each time it is read."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    frames = (frame / ONE_SECOND for frame in itertools.count())
    monkeypatch.setattr(audio_module, "time", SimpleNamespace(perf_counter=lambda: next(frames)))
    pygame.mixer.quit()
    audio = Audio()
    yield audio
    audio.close()


@pytest.fixture
def sounds(monkeypatch, tmp_path):
    """A copy of the sounds that a test may damage."""
    folder = shutil.copytree(audio_module.SOUNDS, tmp_path / "sounds")
    monkeypatch.setattr(audio_module, "SOUNDS", folder)
    return folder


def music_volumes(audio, on, frames=ONE_SECOND):
    volumes = []
    for _ in range(frames):
        audio.music(Music.MENU if on else None)
        volumes.append(pygame.mixer.get_init() and pygame.mixer.music.get_volume())
    return [volume or 0 for volume in volumes]


def test_symbols_and_pins_name_their_sounds():
    assert [place_sound("0"), place_sound("8")] == [Sound.PLACE_0, Sound.PLACE_8]
    assert pin_sound(0, solid=True) is Sound.PIN_SOLID_1
    assert pin_sound(5, solid=False) is Sound.PIN_HOLLOW_6


def test_the_first_frame_does_not_wait_for_the_mixer(audio):
    audio.set_volumes(1, 1)
    audio.music(Music.MENU)
    assert pygame.mixer.get_init() is None
    audio.music(Music.MENU)
    assert pygame.mixer.music.get_busy()


def test_a_muted_game_never_opens_the_mixer(audio):
    audio.set_volumes(0, 0)
    audio.play(Sound.WIN)
    music_volumes(audio, True)
    assert pygame.mixer.get_init() is None


def test_an_effect_plays_at_the_chosen_volume(audio):
    audio.set_volumes(0.25, 1)
    audio.play(Sound.WIN)
    assert pygame.Channel(0).get_sound().get_volume() == 0.25


def test_the_newest_effect_is_heard_when_every_channel_is_busy(audio):
    for _ in range(40):
        audio.play(Sound.LOSE)
    audio.play(Sound.WIN)
    playing = [pygame.Channel(n).get_sound() for n in range(pygame.mixer.get_num_channels())]
    assert pygame.Sound(Sound.WIN.path).get_raw() in [one.get_raw() for one in playing if one]


def test_music_fades_in_then_out_and_stops(audio):
    audio.set_volumes(1, 0.5)
    rising = music_volumes(audio, True)
    assert rising == sorted(rising)
    assert (rising[0], rising[-1]) == (0, 0.5)
    assert len(set(rising)) > 20
    falling = music_volumes(audio, False)
    assert falling == sorted(falling, reverse=True)
    assert len(set(falling)) > 20
    assert not pygame.mixer.music.get_busy()
    assert music_volumes(audio, True)[-1] == 0.5
    assert pygame.mixer.music.get_busy()


def test_no_device_means_silence_until_a_later_attempt_finds_one(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio.play(Sound.WIN)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio.play(Sound.LOSE)
    assert set(music_volumes(audio, True, ONE_SECOND // 2)) == {0}
    assert music_volumes(audio, True, 3 * ONE_SECOND)[-1] == 1


def test_a_mixer_that_goes_away_means_silence(audio):
    audio.play(Sound.WIN)
    pygame.mixer.stop()
    music_volumes(audio, True)
    pygame.mixer.quit()
    audio.play(Sound.WIN)
    assert set(music_volumes(audio, True)) == {0}


def test_a_damaged_file_costs_only_itself(audio, sounds, capsys):
    (sounds / "lose.ogg").write_bytes(b"garbage")
    (sounds / "menu.ogg").unlink()
    audio.play(Sound.LOSE)
    audio.play(Sound.LOSE)
    music_volumes(audio, True)
    assert not pygame.mixer.get_busy()
    audio.play(Sound.WIN)
    assert pygame.mixer.get_busy()
    assert capsys.readouterr().err.count("cannot load") == 2


@pytest.mark.parametrize("name", ["challenge.ogg", "menu.ogg"])
def test_load_all_raises_for_a_damaged_or_missing_file(audio, sounds, name):
    audio.load_all()
    (sounds / name).write_bytes(b"garbage")
    with pytest.raises(pygame.error):
        audio.load_all()
    (sounds / name).unlink()
    with pytest.raises(FileNotFoundError):
        audio.load_all()


def test_close_releases_the_device_for_good(audio):
    audio.play(Sound.WIN)
    audio.close()
    audio.play(Sound.WIN)
    assert pygame.mixer.get_init() is None


def test_a_sound_that_ends_at_the_worst_moment_freezes_nothing():
    status, _, errors = run("-c", WORST_MOMENTS)
    assert (status, errors) == (0, "")


def test_music_that_will_not_start_means_silence_and_one_complaint(audio, monkeypatch, capsys):
    def refuse(loops):
        raise pygame.error("cannot seek")

    monkeypatch.setattr(pygame.mixer.music, "play", refuse)
    for on in (True, False, True):
        music_volumes(audio, on)
    assert capsys.readouterr().err.count("cannot seek") == 1


def test_another_loop_starts_once_the_last_has_faded(audio, monkeypatch):
    started, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (started.append(path), load(path)))
    for loop in (Music.RUSH_CALM, Music.RUSH_FINAL):
        for _ in range(2 * ONE_SECOND):
            audio.music(loop)
    assert started == [Music.RUSH_CALM.path, Music.RUSH_FINAL.path]


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the device here is a named pipe")
def test_sound_returns_when_a_lost_device_does(launch, monkeypatch, tmp_path):
    def play_until(done):
        deadline = time.monotonic() + 30
        while not done():
            assert time.monotonic() < deadline
            driver.step()
            time.sleep(0.02)

    def heard():
        with suppress(BlockingIOError):
            return any(os.read(speaker, 1 << 16))

    os.mkfifo(device := tmp_path / "device")
    speaker = os.open(device, os.O_RDONLY | os.O_NONBLOCK)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(device))
    driver = launch()
    play_until(heard)
    device.unlink()
    os.close(speaker)  # SDL's next write fails, as when headphones are pulled out.
    play_until(lambda: not pygame.mixer.get_init())
    play_until(lambda: device.exists() and any(device.read_bytes()))


def test_the_bed_under_thinking_tightens_as_the_codes_run_out_and_stops_for_a_pause(launch):
    driver, played = launch(mode="classic", secret="3632"), []
    driver.app.output.audio.music = played.append
    for guess in ("1122", "1344", "3526", "1462"):  # They leave 256, 44, 7 and 1.
        driver.guess(guess)
        driver.step()
    driver.key(pygame.K_p)
    beds = [Music.THINK_WIDE, Music.THINK_CLOSER, Music.THINK_LAST, None]
    assert [bed for bed, _ in itertools.groupby(played)] == beds
