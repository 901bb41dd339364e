import pygame
import pytest

from game.rules.evidence import Evidence
from game.rules.round import Kind
from game.rules.variant import CLASSIC, DIGITS, custom
from game.scenes import routes
from game.solver.reasoning.reasoner import prove
from game.solver.review import review
from game.solver.search import run
from game.text import reasoning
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


def test_it_opens_on_the_summary_which_is_stored_and_can_all_be_heard(launch, tmp_path):
    driver = launch(mode="classic", secret="3632")
    for guess in ("1111", "2345", "3632"):
        driver.guess(guess)
    driver.settle()
    result = run(review(CLASSIC, game(driver).rows))
    _review(driver)
    lesson, turn = words.lesson(result), words.turning_point(0)
    assert shows(driver, words.medal_name(result.medal), str(result.skill), "par 5", lesson, turn)
    said = spoken(driver)
    assert all(
        part in said for part in (words.standing(result), lesson, turn, words.computer_takes(4))
    )
    assert finished(tmp_path)[0].skill == result.skill


def test_left_and_right_step_through_the_rows_to_the_computers_game(driver):
    result = _open(driver, CLASSIC, "3632", "1122 3344 3632")
    for index, grade in enumerate(result.grades):
        driver.key(pygame.K_RIGHT)
        assert shows(driver, words.remark(grade), words.codes_left(CLASSIC, grade, grade.groups))
        assert words.spoken_row(CLASSIC, index, grade) in spoken(driver)
    driver.key(pygame.K_RIGHT)
    assert words.spoken_line(CLASSIC, against("3632", ["1123", "2434", "5632", "3632"])) in spoken(
        driver
    )
    driver.key(pygame.K_LEFT)
    assert shows(driver, "row 3 of 3")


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


def test_the_reasoning_that_finds_the_last_code_is_paged_with_any_device(hands):
    driver = hands.driver
    _open(driver, CLASSIC, "1614", "1122 3344 1462 1653 1615 1611")
    rows = driver.route.round.rows[:5]
    hands.press(*["step-more"] * 6, "how")
    driver.settle()
    for step in run(prove(Evidence(CLASSIC, tuple(rows)))):
        for _, text in reasoning.pages(rows, step):
            assert plain(text) in spoken(driver)
            hands.press("step-more")
    assert shows(driver, "row 6 of 6")
    hands.press("back")
    assert on(driver, routes.Menu)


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
    for grade in result.grades:
        press(driver, "step-more")
        assert shows(driver, words.remark(grade))


def test_a_game_with_no_guesses_has_a_review(driver):
    result = _open(driver, CLASSIC, "3632", "")
    assert shows(driver, words.lesson(result))
    press(driver, "step-more")
    assert shows(driver, words.computer_takes(4))
