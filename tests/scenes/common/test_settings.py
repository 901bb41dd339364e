import pytest

from game.play.settings import Settings
from tests.support import miss, press, shows

_CHOICES = {
    "theme-more": {"theme": "light"},
    "text_size-more": {"text_size": 125},
    "numbers": {"numbers": True},
    "reduced_motion": {"reduced_motion": True},
    "effects-less": {"effects": 70},
    "music-more": {"music": 60},
    "mute": {"mute": True},
    "left_handed": {"left_handed": True},
    "drag": {"drag": True},
    "rumble": {"rumble": False},
    "fullscreen": {"fullscreen": True},
}


def test_every_choice_is_remembered(launch):
    press(launch(), "settings", *_CHOICES)
    chosen = {key: value for choice in _CHOICES.values() for key, value in choice.items()}
    assert launch(size=None).app.profile.settings == Settings(**chosen)


@pytest.mark.parametrize("control", ["theme-more", "text_size-more", "numbers", "left_handed"])
def test_a_choice_made_from_pause_changes_the_board(driver, control):
    press(driver, "free", "start")
    miss(driver)
    pictures = []
    for change in ((), (), (control,)):
        press(driver, "pause", "settings", *change, "back", "resume")
        driver.step(3)
        pictures.append(hash(driver.pixels()))
    assert pictures[0] == pictures[1] != pictures[2]


def test_text_stops_at_twice_its_size(driver):
    press(driver, "settings", *["text_size-more"] * 5)
    assert driver.app.profile.settings.text_size == 200
    assert shows(driver, "as far")


@pytest.mark.parametrize("reduced", [True, False])
def test_reduced_motion_stills_a_new_board(driver, reduced):
    driver.app.profile.change(reduced_motion=reduced)
    press(driver, "classic")
    driver.wait(0.7)
    before = driver.pixels()
    driver.wait(0.2)
    assert (driver.pixels() == before) is reduced


def test_the_volumes_are_separate_and_mute_silences_both(driver, monkeypatch):
    volumes = []
    monkeypatch.setattr(driver.app.output.audio, "set_volumes", lambda *both: volumes.append(both))
    press(driver, "settings", "effects-less", "music-more", "mute", "mute")
    assert volumes == [(0.7, 0.5), (0.7, 0.6), (0, 0), (0.7, 0.6)]
