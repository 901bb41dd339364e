import pygame
import pytest

from game.rules.match import Seat, Setup
from game.scenes import routes
from tests.hands import Finger
from tests.support import match, on, press, set_secret, shows

_SEATS = (Seat("PLAYER 1"), Seat("PLAYER 2"))


def _rename(driver, seat, name):
    press(driver, f"name-{seat}")
    driver.write(name)
    driver.key(pygame.K_RETURN)


@pytest.mark.parametrize(
    ("controls", "setup"),
    [
        ("", Setup(_SEATS, games=2, automatic=False, counter=False)),
        ("format-more format-more counter", Setup(_SEATS, games=6, counter=True)),
        ("format-less clues-more", Setup(_SEATS, race=True, automatic=True, counter=True)),
    ],
)
def test_the_choices_reach_the_match(driver, controls, setup):
    press(driver, "digits", *controls.split(), "start")
    assert match(driver).setup == setup


def test_names_must_differ_and_are_remembered(launch):
    press(driver := launch(), "digits")
    _rename(driver, 0, "ANN")
    _rename(driver, 1, "ANN")
    press(driver, "start")
    assert shows(driver, "different")
    _rename(driver, 1, "BO")
    press(driver := launch(), "digits", "start")
    assert match(driver).setup.seats == (Seat("ANN"), Seat("BO"))


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(driver):
    press(driver, "digits", "start")
    set_secret(Finger(driver), "5246")
    old = match(driver)
    press(driver, "pause", "menu", "digits", "start", "back", "continue")
    assert match(driver) == old
    press(driver, "pause", "menu", "digits", "start", "choice-0")
    assert on(driver, routes.LookAway)
    assert driver.app.profile.store.matches.unfinished() != old
