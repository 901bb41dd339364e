from datetime import timedelta

import pygame

from game.rules.puzzle import puzzle_id
from game.rules.round import Round
from game.rules.variant import CLASSIC
from game.scenes import routes
from scripts.harness import samples
from tests.hands import Finger
from tests.support import game, miss, on, press, shows, spoken, win


def sign(driver, name):
    press(driver, "name")
    driver.write(name)
    spoken(driver)
    driver.key(pygame.K_RETURN)
    assert on(driver, routes.CodeTable)


def table(driver):
    return [(go.place, go.record.player) for go in driver.app.nav.top.goes]


def test_a_class_takes_turns_at_a_set_code(launch):
    driver = launch(mode="classic", secret="3632")
    for name, misses in (("Ada", 3), ("Bo", 1), ("ADA", 0)):
        win(driver, misses)
        sign(driver, name)
        press(driver, "next")
    miss(driver)
    press(driver, "pause", "give-up", "choice-0", "table")
    assert table(driver) == [(1, "Bo"), (2, "Ada"), (None, "YOU"), (None, "ADA")]
    assert shows(driver, "Not cracked", "Played again")
    assert "Number 1: Bo, 2 guesses" in spoken(driver)


def test_it_holds_whoever_shared_the_code_and_nobody_on_another(launch):
    driver = launch(mode="classic", secret="1111")
    win(driver)
    press(driver, "next")
    secret = game(driver).secret
    win(driver, 1)
    driver = launch(mode="classic", secret=secret)
    win(driver, 2)
    sign(driver, "Kim")
    assert table(driver) == [(1, "YOU"), (2, "Kim")]


def test_a_code_that_chance_dealt_long_ago_does_not_spoil_a_go(launch):
    driver = launch(mode="classic", secret="3632")
    old, profile = samples.game(driver.app, CLASSIC, "3632", ("3632",)), driver.app.profile
    profile.store.games(Round).finish(old, "YOU", profile.moment() - timedelta(30))
    win(driver, 1)
    press(driver, "table")
    assert table(driver) == [(1, "YOU"), (2, "YOU")]


def test_visitors_to_a_kiosk_see_each_other(kiosk):
    driver = kiosk()
    driver.app.profile.disk.leaderboard.reset()
    for initials, misses in (("ABC", 2), ("XYZ", 1)):
        press(driver, "wake", "free", "puzzle")
        Finger(driver).enter(puzzle_id(CLASSIC, "3632").replace("-", ""))
        press(driver, "done")
        win(driver, misses)
        press(driver, "name")
        Finger(driver).enter(initials)
        driver.step(3)
        press(driver, "done")
        seen = table(driver)
        driver.app.end_visit()
    assert seen == [(1, "XYZ"), (2, "ABC")]
