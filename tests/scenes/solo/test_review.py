import pygame
import pytest

from game.rules.round import Kind
from game.rules.variant import CLASSIC, DIGITS, custom
from game.scenes import routes
from game.solver.review import review
from game.solver.search import run
from game.text import review as words
from game.text.symbols import plain
from scripts.harness import samples
from tests.solver.naive import against, written
from tests.support import finished, game, miss, on, press, shows, spoken, win


def _review(driver):
    press(driver, "review")
    driver.settle()


def _open(driver, variant, secret, guesses):
    played = samples.game(driver.app, variant, secret, tuple(guesses.split()))
    driver.open(routes.Review(played))
    driver.settle()
    return run(review(variant, played.rows))


def test_it_leads_with_one_thing_to_do_better_and_keeps_the_figures_behind_more(launch, tmp_path):
    driver = launch(mode="classic", secret="3632")
    for guess in ("1111", "2345", "3632"):
        driver.guess(guess)
    driver.settle()
    result = run(review(CLASSIC, game(driver).rows))
    assert finished(tmp_path)[0].skill == result.skill
    _review(driver)
    assert shows(driver, "one thing to do better", "Row 1 could not tell these codes apart")
    assert not any(shows(driver, word) for word in ("skill", "leaves", "of a guess"))
    assert spoken(driver).count("The better guess would get") == 3
    press(driver, "more")
    assert shows(driver, str(result.skill), "par 5", words.turning_point(0), "leaves 625")
    assert words.rating(result) in spoken(driver)


def test_it_names_the_row_that_a_guess_ignored(driver):
    _open(driver, CLASSIC, "3632", "1145 2336 1632 3632")
    assert shows(driver, "Row 1 had already ruled this out of slot 1")
    assert "If row 3 were the code, row 1 would get: 1 solid pin" in spoken(driver)


def test_left_and_right_step_through_the_rows_to_the_computers_game(driver):
    result = _open(driver, CLASSIC, "3632", "1122 3344 3632")
    for index in range(3):
        driver.key(pygame.K_RIGHT)
        assert shows(driver, words.row_caption(CLASSIC, result, index))
        assert plain(words.spoken_row(CLASSIC, result, index)) in spoken(driver)
    driver.key(pygame.K_RIGHT)
    line = against("3632", ["1123", "2434", "5632", "3632"])
    assert words.spoken_line(CLASSIC, line) in spoken(driver)
    driver.key(pygame.K_LEFT)
    press(driver, "more")
    last = result.grades[-1]
    assert shows(driver, "row 3 of 3", words.codes_left(CLASSIC, last, last.groups))


def test_any_row_of_the_longest_game_can_be_pressed(driver):
    _open(driver, custom(3, 3, repeats=True, limit=15), "333", "112 121 211 " * 5)
    for number in range(1, 16):
        x, y = min(
            (text.rect for text in driver.page.texts if text.text == str(number)),
            key=lambda rect: rect.x,
        ).center
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            driver.post_finger(kind, ((x + 60) / 800, y / 480))
            driver.step()
        assert shows(driver, f"row {number} of 15")


def test_the_reasoning_that_finds_the_last_code_is_shown_with_any_device(hands):
    driver = hands.driver
    _open(driver, CLASSIC, "1614", "1122 3344 1462 1653 1615 1611")
    rows = driver.route.round.rows[:5]
    hands.press(*["step-more"] * 6, "how")
    driver.settle()
    assert (driver.route.safe.rows, driver.route.safe.answer) == (rows, "1614")
    hands.press("back")
    assert shows(driver, "row 6 of 6")


@pytest.mark.parametrize("mode", ["digits", "daily"])
def test_retry_replays_a_row_as_practice_and_the_first_finish_stands(launch, tmp_path, mode):
    win(driver := launch(mode=mode), after=1)
    first = game(driver)
    _review(driver)
    press(driver, "step-more", "step-more", "retry")
    again = game(driver)
    assert (again.kind, again.secret) == (Kind.PRACTICE, first.secret)
    assert again.guesses == first.guesses[:1]
    win(driver)
    assert finished(tmp_path)[0].game == first
    assert not game(driver).ranked


def test_a_game_that_was_given_up_is_reviewed_and_can_be_left_meanwhile(launch):
    miss(driver := launch(mode="hard"), 2)
    press(driver, "pause", "give-up", "choice-0", "review")
    assert on(driver, routes.Review)
    press(driver, "back")
    assert on(driver, routes.Results)


def test_a_decoder_is_judged_by_the_clues_that_were_given(driver):
    told = written("0123=0,0 4567=0,1 8901=1,1")
    played = samples.game(driver.app, DIGITS, "4589", tuple(row.guess for row in told))
    driver.open(routes.Review(played, told))
    driver.settle()
    result = run(review(DIGITS, told))
    assert shows(driver, words.lesson(result))
    for row in range(3):
        press(driver, "step-more")
        assert shows(driver, words.row_caption(DIGITS, result, row))


def test_a_game_with_no_guesses_has_a_review(driver):
    result = _open(driver, CLASSIC, "3632", "")
    assert shows(driver, words.lesson(result))
    press(driver, "step-more")
    assert shows(driver, words.computer_takes(4))


def test_a_retry_does_not_wash_out_the_hints_of_the_rows_that_it_keeps(driver):
    played = samples.game(driver.app, CLASSIC, "3632", ()).with_hint().guess("1123")
    driver.open(routes.Review(played.guess("2434").with_hint().guess("3632")))
    driver.settle()
    press(driver, "step-more", "step-more", "step-more", "retry")
    assert game(driver).hinted_rows == {0}
