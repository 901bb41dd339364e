import pygame
import pytest

from game.kiosk.config import KioskConfig
from game.scenes import routes
from tests.support import finished, game, on, press, shows, spoken, win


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
