import pytest

from game.rules.round import Kind
from game.scenes import routes
from tests.support import finished, game, miss, on, press, shows, spoken, win


def _review(driver):
    press(driver, "review")
    driver.settle()


def test_each_row_is_reviewed_and_then_comes_the_lesson(launch, tmp_path):
    driver = launch(mode="classic", secret="3632")
    for guess in ("1122", "1122", "3632"):
        driver.guess(guess)
    _review(driver)
    assert shows(driver, "1,296", "256")
    spoken(driver)
    press(driver, "step-more")
    assert "Skill 0" in spoken(driver)
    press(driver, "step-more", "step-more")
    assert shows(driver, "computer")
    assert finished(tmp_path)[0].skill is not None


@pytest.mark.parametrize("mode", ["digits", "daily"])
def test_retry_replays_a_row_as_practice_and_the_first_finish_stands(launch, tmp_path, mode):
    win(driver := launch(mode=mode), after=1)
    first = game(driver)
    _review(driver)
    press(driver, "step-more", "retry")
    again = game(driver)
    assert (again.kind, again.secret) == (Kind.PRACTICE, first.secret)
    assert again.guesses == first.guesses[:1]
    win(driver)
    assert finished(tmp_path)[0].round == first
    assert not game(driver).ranked


def test_a_game_that_was_given_up_is_reviewed_and_can_be_left_meanwhile(launch):
    miss(driver := launch(mode="hard"), 2)
    press(driver, "pause", "give-up", "choice-0", "review")
    assert on(driver, routes.Review)
    press(driver, "back")
    assert on(driver, routes.Results)
