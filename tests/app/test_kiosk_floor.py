"""Opening hours, the limit on a visit, and signing a score."""

import random

import pygame
import pytest

from game.input.actions import Signal
from game.kiosk.hours import OpeningHours, parse_period
from game.play.settings import NO_NAME
from game.scenes import routes
from game.system.audio import Audio
from tests.matches import sit_down
from tests.support import finished, miss, on, press, win

AFTERNOONS = OpeningHours((parse_period("13:00-17:00"),))


def test_outside_its_hours_it_is_black_and_silent_until_touched(kiosk, monkeypatch):
    music = set()
    monkeypatch.setattr(Audio, "music", lambda audio, on: music.add(bool(on)))
    driver = kiosk(opening_hours=AFTERNOONS, attract_sound=True)
    driver.wait(20, 5)
    assert (any(driver.pixels()), list(driver.heard), music) == (False, [], {False})
    driver.post_finger(pygame.FINGERDOWN, (0.5, 0.5))
    driver.step()
    assert on(driver, routes.Menu)
    driver.wait(70, 5)
    assert not any(driver.pixels())


def test_it_opens_by_itself_and_closes_only_when_the_visitor_has_gone(kiosk):
    driver = kiosk(opening_hours=AFTERNOONS)
    driver.wall += 3600
    driver.step()
    press(driver, "wake")
    driver.wall += 4 * 3600
    driver.step()
    assert on(driver, routes.Menu)
    press(driver, "finish")
    assert on(driver, routes.Closed)


@pytest.mark.parametrize("then", ["next", "back"])
def test_the_limit_waits_for_the_game_and_its_initials(kiosk, tmp_path, then):
    press(driver := kiosk(visit_minutes=1), "wake", "classic")
    miss(driver)
    driver.wait(70, 10)
    win(driver)
    press(driver, "name", "key-A", "key-B", "key-C", "done", then)
    assert on(driver, routes.Goodbye)
    driver.wait(12, 4)
    assert on(driver, routes.Attract)
    assert [record.player for record in finished(tmp_path)] == ["ABC"]
    press(driver, "wake", "classic")
    assert on(driver, routes.Board)


def test_the_limit_waits_for_a_matchs_verdicts_and_its_winner(kiosk):
    press(driver := kiosk(visit_minutes=1), "wake")
    driver.wait(0.6)
    sit_down(driver, "secret:5246 guess:5246 next secret:0395 guess:1234", automatic=True)
    driver.wait(70, 10)
    driver.guess("0395")
    assert on(driver, routes.Verdict)
    driver.wait(0.6)
    press(driver, "next")
    assert on(driver, routes.MatchResult)
    driver.wait(0.6)
    press(driver, "rematch")
    assert on(driver, routes.Goodbye)


def test_the_operators_way_to_the_panel_is_no_visit(kiosk):
    press(driver := kiosk(pin="2468"), "wake")
    driver.app._signal(Signal.OPERATOR)
    driver.step()
    asked = driver.route
    driver.app.nav.back()
    asked.done()
    driver.step()
    press(driver, "back")
    assert on(driver, routes.Attract)
    assert not driver.app.profile.disk.figures.between()


def test_initials_sign_one_score_only(kiosk, tmp_path):
    press(driver := kiosk(), "wake", "classic")
    win(driver)
    press(driver, "name", "key-A", "key-B", "key-C", "done", "next")
    win(driver)
    assert [record.player for record in finished(tmp_path)] == ["ABC", NO_NAME]


@pytest.mark.parametrize("steady", [True, False])
def test_random_taps_sign_nothing(kiosk, tmp_path, steady):
    """Six a second on the lower half of the screen, each on the entry of initials."""
    press(driver := kiosk(), "wake", "classic")
    win(driver)
    rng, depth = random.Random(1), len(driver.app.nav.stack)
    press(driver, "name")
    entry = driver.route
    for _ in range(8):
        del driver.app.nav.stack[depth:]
        driver.open(entry)
        for _ in range(40):
            driver.step(1 / 6 if steady else rng.uniform(0.03, 0.3))
            place = (rng.random(), rng.uniform(0.5, 1))
            for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
                driver.post_finger(kind, place)
        driver.step()
    assert [record.player for record in finished(tmp_path)] == [NO_NAME]


def test_a_quick_typist_is_not_taken_for_a_masher_and_a_pause_forgives_one(kiosk, tmp_path):
    press(driver := kiosk(), "wake", "classic")
    win(driver)
    press(driver, "name")
    driver.step(0.7)
    driver.tap("key-A", "key-B", "key-C", "done")
    press(driver, "name")
    driver.step(0.7)
    driver.tap("key-X", "key-X", "delete", "key-Y", "key-Z", "done")
    assert finished(tmp_path)[0].player == "ABC"
    driver.step(1.6)
    driver.tap("done")
    assert finished(tmp_path)[0].player == "XYZ"
