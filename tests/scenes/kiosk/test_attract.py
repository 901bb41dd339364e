import pygame
import pytest

from game.rules.daily import daily_code
from game.rules.variant import Variant
from game.scenes import routes
from game.scenes.kiosk.attract import Act
from game.system.audio import Audio
from tests.support import finished, on, press, shows, win


def _until(driver, act):
    driver.until(lambda: driver.app.nav.top.act is act, 5)


@pytest.mark.parametrize("audible", [False, True])
def test_each_game_has_its_turn_and_nothing_is_stored(kiosk, tmp_path, monkeypatch, audible):
    music, acts = set(), []
    monkeypatch.setattr(Audio, "music", lambda audio, on: music.add(bool(on)))
    driver = kiosk(modes=("classic", "daily"), attract_sound=audible)
    while driver.route.turn < 2:
        acts.append((driver.route.turn, driver.app.nav.top.act))
        driver.step(3)
    cracking = [Act.DARE, Act.CRACKING, Act.OPEN]
    assert list(dict.fromkeys(acts)) == [
        *((0, act) for act in (*cracking, Act.SCORES)),
        *((1, act) for act in cracking),
    ]
    assert (bool(driver.heard), music) == (audible, {audible})
    assert not finished(tmp_path)
    assert not driver.app.profile.disk.figures.between()


def test_it_never_plays_todays_daily(kiosk, monkeypatch):
    driver = kiosk(modes=("classic",))
    draws = [daily_code(driver.app.clock.today())] * 3 + ["1111"] * 2
    monkeypatch.setattr(Variant, "draw", lambda variant, rng: draws.pop(0))
    driver.app.nav.reset(routes.Attract(0))
    _until(driver, Act.CRACKING)
    assert driver.app.nav.top.board.game.round.secret == "1111"
    driver.wall += 24 * 3600
    driver.step()
    assert driver.app.nav.top.board is None


def test_it_shows_todays_top_scores_or_else_those_of_all_time(kiosk):
    press(driver := kiosk(modes=("classic",)), "wake", "classic")
    win(driver)
    press(driver, "back", "finish")
    _until(driver, Act.SCORES)
    assert shows(driver, "1,300", "today")
    driver.wall += 24 * 3600
    driver.step()
    _until(driver, Act.SCORES)
    assert shows(driver, "1,300", "all-time")


def test_the_globe_begins_a_visit_at_the_languages(kiosk):
    (driver := kiosk()).tap("language")
    assert [type(scene.route) for scene in driver.app.nav.stack] == [routes.Menu, routes.Language]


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
