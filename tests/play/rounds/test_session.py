"""When a game reaches the disk, as another process would find it after a kill."""

import pygame
import pytest

from tests.support import game, miss, saved, win


@pytest.mark.parametrize(
    "moment",
    [
        lambda driver: driver.key(pygame.K_RETURN),
        lambda driver: driver.key(pygame.K_p),
        lambda driver: driver.step(4),
    ],
    ids=["check", "pause", "timer"],
)
def test_a_game_is_saved_on(launch, tmp_path, moment):
    driver = launch(mode="hard")
    driver.type_code("12345")
    moment(driver)
    assert saved(tmp_path, "hard") == game(driver)


def test_a_board_that_was_only_looked_at_is_not_saved(launch, tmp_path):
    launch(mode="classic").wait(10, 1)
    launch()
    assert saved(tmp_path) is None


def test_a_finished_game_leaves_no_save(board, tmp_path):
    win(board, after=1)
    board.wait(5, 1)
    assert saved(tmp_path) is None


def test_a_repeated_row_gets_a_warning_and_counts_the_second_time(board):
    miss(board)
    board.guess(*game(board).guesses)
    assert len(game(board).guesses) == 1
    board.key(pygame.K_RETURN)
    assert len(game(board).guesses) == 2
