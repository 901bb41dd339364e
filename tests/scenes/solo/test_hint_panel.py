import pygame
import pytest

from game.scenes import routes
from game.scenes.solo import hint_panel
from game.solver.advice import advise
from game.solver.search import run
from tests.support import game, miss, on, press, saved, shows, spoken, win


def test_declining_the_warning_keeps_the_game_ranked(board):
    press(board, "hint")
    assert shows(board, "unranked")
    board.key(pygame.K_RETURN)
    win(board)
    assert game(board).ranked


def test_a_hint_gives_words_then_the_best_guess_and_unranks_for_good(board, tmp_path):
    miss(board)
    press(board, "hint", "choice-0")
    assert not game(board).draft.symbols
    assert saved(tmp_path).hinted
    board.key(pygame.K_h)
    board.settle()
    assert game(board).draft.slots == run(advise(game(board).variant, game(board).rows)).guess
    press(board, "clear")
    win(board)
    assert (game(board).cracked, game(board).ranked) == (True, False)
    assert shows(board, "unranked")


def test_the_daily_has_no_hints(launch):
    driver = launch(mode="daily")
    driver.key(pygame.K_h)
    assert on(driver, routes.Board)
    assert not game(driver).hinted


@pytest.mark.parametrize(
    "move", [miss, lambda driver: press(driver, "undo")], ids=["check", "undo"]
)
def test_a_long_search_holds_up_no_key_and_ends_when_its_position_goes(launch, monkeypatch, move):
    ended = []

    def endless(variant, rows):
        try:
            while True:
                yield 0.5
        finally:
            ended.append(True)

    monkeypatch.setattr(hint_panel, "advise", endless)
    miss(driver := launch(mode="classic", secret="3632"))
    press(driver, "hint", "hint")
    assert shows(driver, "looking")
    assert not ended
    move(driver)
    assert ended
    assert not shows(driver, "looking")


@pytest.mark.parametrize("practice", [True, False])
def test_only_practice_warns_of_a_draft_that_contradicts_a_row(launch, practice):
    driver = launch(mode="classic", secret="3632" * practice)
    miss(driver)
    spoken(driver)
    driver.type_code(game(driver).guesses[0])
    assert shows(driver, "row 1") is practice
    assert ("row 1" in spoken(driver)) is practice


def test_practice_lists_the_codes_once_they_are_few(launch):
    driver = launch(mode="classic", secret="3632")
    for guess in ("1122", "1344", "3526", "1462"):
        driver.guess(guess)
    assert "triangle, hexagon, triangle, square" in spoken(driver)
