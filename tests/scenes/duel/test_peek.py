import pygame
import pytest

from game.rules.match import Setup
from game.scenes import routes
from scripts.harness import samples
from tests.hands import Keyboard
from tests.support import on, post, press, shows, spoken


def _to_answer(driver, secret="5246"):
    driver.open(routes.Sheet(samples.match_session(driver.app, f"secret:{secret} guess:1234")))
    return driver


def test_a_secret_shows_only_after_the_look_away_and_hides_by_itself(launch):
    stages = []
    for secret in ("5246", "0395"):
        driver, frames = _to_answer(launch(), secret), []
        for control, seconds in (("peek", 1), ("show", 1), ("", 6)):
            press(driver, *control.split())
            driver.wait(seconds, 0.5)
            frames.append(hash(driver.pixels()))
        assert on(driver, routes.Sheet)
        stages.append((*frames, spoken(driver)))
    assert [one == other for one, other in zip(*stages, strict=True)] == [True, False, True, True]


def test_a_doubled_press_does_not_skip_the_look_away(driver):
    hands = Keyboard(_to_answer(driver))
    hands.press("peek")
    hands.push("SELECT")
    assert shows(driver, "look away")


@pytest.mark.parametrize(
    "pause",
    [lambda driver: driver.key(pygame.K_p), lambda driver: post(driver, pygame.WINDOWFOCUSLOST)],
    ids=["key", "window"],
)
def test_pause_hides_a_secret_that_is_showing(driver, pause):
    press(_to_answer(driver), "peek", "show")
    pause(driver)
    assert on(driver, routes.Pause)
    press(driver, "resume")
    assert on(driver, routes.Sheet)


def test_a_decoder_has_nothing_to_peek_at(driver):
    driver.open(routes.Sheet(samples.match_session(driver.app, "secret:5246")))
    assert "peek" not in driver.page.controls


@pytest.mark.parametrize(
    ("moves", "own"),
    [("", "5, 2, 4, 6"), ("guess:1234", "0, 3, 9, 5"), ("guess:1234 clue:01", "0, 3, 9, 5")],
)
def test_in_a_race_a_player_who_asks_hears_their_own_secret(driver, monkeypatch, moves, own):
    monkeypatch.setattr(driver.app.output.speech, "enable", lambda on: None)
    driver.app.profile.change(speech=True)
    race = Setup(samples.SEATS, race=True)
    session = samples.match_session(driver.app, f"secret:5246 secret:0395 {moves}", race)
    driver.open(routes.Sheet(session))
    press(driver, "peek")
    assert own not in spoken(driver)
    press(driver, "say")
    assert spoken(driver) == own
