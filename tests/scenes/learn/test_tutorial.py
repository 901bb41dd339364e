import pygame

from game.play.rounds.lesson import GUIDED_GUESSES, OPEN_CODE, Earned
from game.scenes import routes
from game.text.tutorial import why
from tests.support import finished, game, on, press, shows, spoken


def test_the_tutorial_is_played_through_with_any_one_device(hands, tmp_path):
    driver = hands.driver
    hands.press("tutorial")
    for guess, reason in zip(GUIDED_GUESSES, (Earned.NOTHING, Earned.NOTHING_MORE), strict=True):
        hands.guess(guess)
        assert shows(driver, *map(why, (Earned.SOLID, Earned.HOLLOW, reason)))
        hands.use("CHECK", "check")
    hands.guess(driver.app.nav.top._round.secret)
    assert shows(driver, "cracked")
    hands.use("CHECK", "check")
    assert game(driver).mode == "easy"
    assert not finished(tmp_path)


def test_a_guess_that_was_not_asked_for_is_cleared_with_a_reminder(driver):
    press(driver, "tutorial")
    spoken(driver)
    driver.guess(OPEN_CODE)
    assert "Copy" in spoken(driver)
    driver.guess(GUIDED_GUESSES[0])
    driver.key(pygame.K_RETURN)
    assert shows(driver, why(Earned.NOTHING))


def test_it_can_be_skipped_is_offered_once_and_stays_within_reach(launch):
    press(driver := launch(), "tutorial", "back")
    assert on(driver, routes.Menu)
    driver = launch()
    assert "tutorial" not in driver.page.controls
    press(driver, "help", "tutorial")
    assert on(driver, routes.Tutorial)
