"""Notes on the board, by every device."""

import pygame
import pytest

from game.rules.notes import MANY, Notes
from game.text.symbols import plain
from tests.support import game, miss, press, shows, spoken


@pytest.fixture
def noting(launch):
    """A large screen, with one row played."""
    driver = launch(mode="classic", size=(1280, 720))
    miss(driver)
    return driver


def notes(driver):
    return game(driver).draft.notes


def place(driver, name):
    (x, y), (width, height) = driver.page.find(name).rect.center, driver.page.style.size
    return x / width, y / height


def click(driver, name, button=pygame.BUTTON_LEFT):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post_mouse(kind, place(driver, name), button=button)
        driver.step()


def test_every_device_can_keep_notes(hands):
    hands.press("classic", "notes", "note-code-2", "note-1-3", "pen-tick", "note-0-1", "notes")
    kept = notes(hands.driver)
    assert (kept.crossed, kept.barred, kept.sure) == ("2", {(1, "3")}, {(0, "1")})


def test_each_pad_stands_under_its_slot_while_the_row_is_built(noting):
    for slot in range(4):
        above, cell = (noting.page.find(name).rect for name in (f"slot-{slot}", f"note-{slot}-6"))
        assert above.left <= cell.centerx < above.right
        assert cell.top > above.bottom


def test_a_click_crosses_out_and_a_right_click_ticks_with_nothing_to_open(noting):
    click(noting, "note-2-5")
    click(noting, "note-0-1", pygame.BUTTON_RIGHT)
    click(noting, "key-3", pygame.BUTTON_RIGHT)
    assert notes(noting) == Notes().bar((2, "5")).tick((0, "1"))
    assert not game(noting).draft.symbols


def test_a_finger_opens_notes_that_are_too_small_for_it(board):
    miss(board)
    press(board, "noted")
    assert not notes(board)
    assert "note-0-1" in board.page.controls


def test_a_quick_drag_marks_all_that_it_crosses_and_is_undone_as_one(noting):
    click(noting, "note-1-2")
    start, end = place(noting, "note-0-1"), place(noting, "note-2-1")
    noting.post_mouse(pygame.MOUSEBUTTONDOWN, start)
    noting.post_mouse(pygame.MOUSEMOTION, end)
    noting.post_mouse(pygame.MOUSEBUTTONUP, end)
    noting.step()
    assert notes(noting).barred == {(0, "1"), (0, "2"), (1, "1"), (1, "2"), (2, "1")}
    noting.key(pygame.K_u, pygame.KSCAN_U)
    assert notes(noting).barred == {(1, "2")}


def test_digits_mark_a_pad_enter_ticks_and_tab_goes_to_the_next(board):
    board.key(pygame.K_n)
    board.type_code("23")
    board.key(pygame.K_TAB)
    board.key(pygame.K_RETURN)
    assert notes(board) == Notes().bar((0, "2")).bar((0, "3")).tick((1, "3"))
    assert not game(board).draft.symbols


@pytest.mark.parametrize(
    ("presses", "bounds"),
    [
        (["pen-few", "note-code-4"], (0, 1)),
        (["pen-several", "note-code-4"], (2, MANY)),
        (["pen-several", "note-code-4", "note-code-4"], (2, 2)),
        (["pen-tick", "note-code-4", "pen-few", "note-code-4"], (1, 1)),
    ],
)
def test_the_pens_record_counts(board, presses, bounds):
    press(board, "notes", *presses)
    assert notes(board).bounds("4") == bounds


def test_a_wipe_can_be_undone(board):
    press(board, "notes", "note-0-1", "note-code-2", "note-wipe")
    assert not notes(board)
    press(board, "note-undo")
    assert (notes(board).barred, notes(board).crossed) == ({(0, "1")}, "2")


@pytest.mark.parametrize(("ending", "kept"), [("note-wipe", {(1, "2")}), ("what-if", set())])
def test_a_what_if_survives_a_restart_and_is_kept_or_dropped(launch, ending, kept):
    press(launch(mode="classic"), "notes", "note-0-1", "what-if", "note-1-2")
    driver = launch(mode="classic")
    if "resume" in driver.page.controls:
        press(driver, "resume")
    assert notes(driver).barred == {(0, "1")}
    press(driver, "notes", ending)
    assert (notes(driver).barred, game(driver).draft.what_if) == ({(0, "1"), *kept}, None)


def test_all_marks_are_read_back_in_a_few_sentences(board):
    press(board, "notes", "note-code-2", "note-0-3", "pen-few", "note-code-5")
    press(board, "pen-tick", "note-3-4", "notes")
    spoken(board)
    board.key(pygame.K_r, pygame.KSCAN_R)
    assert plain(spoken(board)) == (
        "Notes. Not in the code: square. star: at most 1. Not in slot 1: triangle. Slot 4: diamond."
    )


def test_undo_with_no_mark_says_so(board):
    press(board, "notes", "note-undo")
    assert shows(board, "no mark to undo")


def test_an_earlier_row_can_be_copied(board):
    miss(board, 2)
    press(board, "notes", "row-less", "copy")
    assert game(board).draft.slots == game(board).guesses[0]
