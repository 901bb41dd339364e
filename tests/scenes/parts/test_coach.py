"""Hints and notes, on the board."""

import pygame
import pytest

from game.play import hints
from game.scenes import routes
from game.solver.advice import advise
from game.solver.search import run
from game.text.symbols import plain
from tests.support import game, miss, on, press, saved, shows, spoken, win


@pytest.fixture
def practice(launch):
    """Its second row has no pins."""
    driver = launch(mode="classic", secret="3632")
    driver.guess("1122")
    driver.guess("4455")
    return driver


def hint(driver, control="hint"):
    spoken(driver)
    press(driver, control)
    driver.settle()
    return plain(spoken(driver))


def test_the_price_is_asked_on_the_board(board):
    hint(board)
    assert on(board, routes.Board)
    assert shows(board, "unranked")
    assert not game(board).hinted
    board.key(pygame.K_h, pygame.KSCAN_H)
    assert game(board).hinted


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_h, pygame.K_ESCAPE])
def test_a_hasty_second_press_takes_no_hint(board, key):
    board.key(pygame.K_h)
    board.until(lambda: shows(board, "unranked"), 0.01)
    board.key(key)
    win(board)
    assert game(board).ranked


def test_a_hint_unranks_for_good(board, tmp_path):
    miss(board)
    hint(board)
    hint(board, "hint-next")
    assert saved(tmp_path).hinted
    win(board)
    assert (game(board).cracked, game(board).ranked) == (True, False)


def test_the_daily_has_no_hints_but_practice_on_an_earlier_one_has(launch):
    driver = launch(mode="daily")
    driver.key(pygame.K_h)
    assert on(driver, routes.Board)
    assert not game(driver).hinted
    press(driver, "pause", "menu", "records", "tab-Daily", "day-3", "code", "hint")
    driver.settle()
    assert game(driver).hinted


def test_a_step_lands_in_the_notes_and_is_followed_by_a_guess(practice):
    assert "diamond" in hint(practice)
    notes = game(practice).draft.notes
    assert (notes.crossed, notes.barred) == ("45", frozenset())
    hint(practice, "hint-next")
    assert not game(practice).draft.symbols
    press(practice, "hint-next")
    played = game(practice)
    assert played.draft.slots == run(advise(played.variant, played.rows)).guess


def test_a_hints_marks_can_be_undone(practice):
    hint(practice)
    press(practice, "notes", "note-undo")
    assert not game(practice).draft.notes


def test_a_wrong_mark_is_pointed_out_and_can_be_rubbed_out(practice):
    press(practice, "notes", "note-code-5", "pen-tick", "note-1-4", "notes")
    assert "diamond" in hint(practice)
    press(practice, "hint-next")
    assert (game(practice).draft.notes.sure, game(practice).draft.notes.crossed) == (
        frozenset(),
        "5",
    )


@pytest.mark.parametrize(
    "move", [miss, lambda driver: press(driver, "undo")], ids=["check", "undo"]
)
def test_a_long_search_holds_up_no_key_and_ends_when_its_position_goes(practice, monkeypatch, move):
    ended = []

    def endless(*position):
        try:
            while True:
                yield 0.5
        finally:
            ended.append(True)

    monkeypatch.setattr(hints, "next_steps", endless)
    press(practice, "hint")
    assert shows(practice, "thinking")
    assert not ended
    move(practice)
    assert ended
    assert not shows(practice, "thinking")


@pytest.mark.parametrize("warned", [True, False])
def test_only_practice_warns_of_a_draft_that_contradicts_a_row(launch, warned):
    driver = launch(mode="classic", secret="3632" * warned)
    miss(driver)
    spoken(driver)
    driver.type_code(game(driver).guesses[0])
    assert shows(driver, "row 1") is warned
    assert ("row 1" in spoken(driver)) is warned


def test_practice_lists_the_codes_once_they_are_few(launch):
    driver = launch(mode="classic", secret="3632")
    for guess in ("1122", "1344", "3526", "1462"):
        driver.guess(guess)
    assert "triangle, hexagon, triangle, square" in spoken(driver)


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_BACKSPACE])
def test_going_back_empties_the_row_and_then_puts_the_hint_away(practice, key):
    hint(practice)
    press(practice, "key-1")
    practice.key(key)
    assert not game(practice).draft.symbols
    assert "hint-close" in practice.page.controls
    practice.key(key)
    assert "hint-close" not in practice.page.controls
    assert not shows(practice, "already empty")
    practice.key(key)
    assert shows(practice, "already empty")
