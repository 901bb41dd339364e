import pygame
import pytest

from game.kiosk.config import KioskConfig
from game.scenes import routes
from game.solver.review import review
from game.solver.search import run
from game.system.audio import Sound
from game.text import formats
from game.text.review import medal_line
from tests.support import finished, game, miss, on, press, shows, spoken, win


def test_a_doubled_enter_does_not_skip_the_result(board):
    board.type_code(game(board).secret)
    board.post_key(pygame.K_RETURN)
    board.key(pygame.K_RETURN)
    board.step(0.4)
    board.key(pygame.K_RETURN)
    board.tap("next")
    assert on(board, routes.Results)
    board.step(0.1)
    board.key(pygame.K_RETURN)
    assert on(board, routes.Board)


@pytest.mark.parametrize(
    ("mode", "then"), [("hard", "hard"), ("digits", "digits"), ("daily", "classic")]
)
def test_enter_starts_a_new_code(launch, mode, then):
    win(driver := launch(mode=mode))
    driver.key(pygame.K_RETURN)
    assert on(driver, routes.Board)
    assert (game(driver).mode, game(driver).guesses) == (then, ())


def test_the_place_won_and_a_personal_best_are_shown(board):
    for rows, place, best in ((2, 1, True), (3, 2, False), (0, 1, True)):
        win(board, after=rows)
        assert shows(board, f"number {place}")
        assert shows(board, "personal best") is best
        assert f"{game(board).score.total:,}" in spoken(board)
        board.key(pygame.K_RETURN)


def test_a_typed_name_is_remembered_and_enter_still_starts_a_new_code(launch, tmp_path):
    win(driver := launch(mode="classic"))
    driver.key(pygame.K_n)
    for letter in "zoë p1":
        driver.post_key(ord(letter))
        driver.write(letter)
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert on(driver, routes.Board)
    win(launch(mode="classic"))
    assert [record.player for record in finished(tmp_path)] == ["zoë p1"] * 2


def test_a_kiosk_without_names_asks_for_none(launch):
    driver = launch(kiosk=KioskConfig(names=False))
    press(driver, "wake", "classic")
    win(driver)
    assert "name" not in driver.page.controls
    press(driver, "back", "digits")
    assert "name-0" not in driver.page.controls


def test_the_ceremony_is_heard_in_order(board):
    miss(board)
    board.guess(game(board).secret)
    board.heard.clear()
    board.wait(6, 0.05)
    order = [Sound.TUMBLER] * 4 + [Sound.BOLTS, Sound.WIN, Sound.COINS, Sound.MEDAL, Sound.RECORD]
    assert [sound for sound in board.heard if sound in order] == order


def test_any_key_ends_the_ceremony(board):
    board.guess(game(board).secret)
    board.wait(0.6)
    assert board.page.moving_until > board.app.clock.now + 2
    board.key(pygame.K_LEFT)
    board.heard.clear()
    assert board.page.moving_until <= board.app.clock.now
    board.wait(6)
    assert on(board, routes.Results)
    assert not board.heard


def test_it_says_what_the_reviews_medal_is_for(board, tmp_path):
    win(board, after=2)
    board.settle()
    found = run(review(game(board).variant, game(board).rows))
    assert shows(board, medal_line(found.medal, 3))
    assert not shows(board, "skill")
    assert medal_line(found.medal, 3) in spoken(board)
    assert finished(tmp_path)[0].skill == found.skill


def test_a_dailys_result_has_its_streak_and_counts_down_to_the_next(launch):
    win(driver := launch(mode="daily"))
    for _ in range(2):
        driver.wait(7, 1)
        assert shows(driver, formats.clock(driver.app.clock.seconds_to_midnight()))
    assert driver.page.prose[driver.page.prose.index("Streak") + 1] == "1"


def test_playing_a_hints_guess_earns_no_gold_and_the_result_shows_the_hint(launch, tmp_path):
    driver = launch(mode="classic", secret="3632")
    for guess in ("1123", "2434", "5632"):
        driver.guess(guess)
    press(driver, "hint")
    driver.settle()
    driver.guess("3632")
    driver.settle()
    assert shows(driver, "Cracked in 4 guesses · Hints on 1 row", "Silver for")
    assert finished(tmp_path)[0].skill == 75
