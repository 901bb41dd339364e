import pygame
import pytest

from game.rules.daily import daily_code
from game.rules.variant import Variant
from game.scenes import routes
from game.system.audio import Audio
from tests.support import finished, on, press, shows, win


@pytest.mark.parametrize("audible", [False, True])
def test_the_computer_plays_with_captions_and_nothing_is_stored(
    kiosk, tmp_path, monkeypatch, audible
):
    music = set()
    monkeypatch.setattr(Audio, "music", lambda audio, on: music.add(on))
    driver = kiosk(**({"attract_sound": True} if audible else {}))
    for caption in ("pin:", "cracked in", "hard"):
        driver.until(lambda caption=caption: shows(driver, caption), 5)
    assert (bool(driver.heard), music) == (audible, {audible})
    assert not finished(tmp_path)


def test_it_never_plays_todays_daily(kiosk, monkeypatch):
    driver = kiosk(modes=("classic",))
    draws = [daily_code(driver.app.clock.today())] * 3 + ["1111"]
    monkeypatch.setattr(Variant, "draw", lambda variant, rng: draws.pop(0))
    press(driver, "wake", "finish")
    assert not draws


def test_todays_top_scores_are_shown_until_midnight(kiosk):
    press(driver := kiosk(), "wake", "classic")
    win(driver)
    press(driver, "back", "finish")
    assert shows(driver, "1,300")
    driver.wall += 24 * 3600
    driver.step()
    assert not shows(driver, "1,300")


@pytest.mark.parametrize("held", [0, 2])
def test_the_waking_touch_does_nothing_else_even_if_it_is_doubled(kiosk, held):
    press(driver := kiosk(), "wake")
    place = driver.place_of("classic")
    press(driver, "finish")
    for seconds in (0.05, held):
        driver.post_finger(pygame.FINGERDOWN, place)
        driver.step(0.05)
        driver.step(seconds)
        driver.post_finger(pygame.FINGERUP, place)
        driver.step()
    assert on(driver, routes.Menu)


def test_the_waking_key_does_nothing_else_and_the_tutorial_is_offered(kiosk):
    (driver := kiosk()).key(pygame.K_RETURN)
    assert on(driver, routes.Menu)
    press(driver, "tutorial")
    assert on(driver, routes.Tutorial)
