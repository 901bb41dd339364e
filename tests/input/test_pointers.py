import pygame
import pytest

from tests.support import game

_STROKES = {
    "F": pygame.FINGERDOWN,
    "f": pygame.FINGERUP,
    "M": pygame.MOUSEBUTTONDOWN,
    "m": pygame.MOUSEBUTTONUP,
}


def _touch(driver, script, control="key-1", **mouse):
    """Capitals go down and small letters up. A dot is a wait, and P a palm that lands far off."""
    place = driver.place_of(control)
    for letter in script:
        if letter in "Ff":
            driver.post_finger(_STROKES[letter], place)
        elif letter in "Mm":
            driver.post_mouse(_STROKES[letter], place, **mouse)
        elif letter == "P":
            driver.post_finger(pygame.FINGERDOWN, (0.3, 0.3), finger=9)
        driver.step(0.5 if letter == "." else 0.01)


@pytest.mark.parametrize("taps", [1, 2])
@pytest.mark.parametrize("script", ["Ff", "Mm", "FMfm", "MFmf", "FfMm", "F.Mmf", "FPMfm"])
def test_each_tap_places_one_peg_however_the_driver_reports_it(board, script, taps):
    _touch(board, script * taps)
    assert game(board).draft.symbols == "1" * taps


def test_the_mouse_events_that_sdl_makes_from_a_finger_are_dropped(board):
    _touch(board, "Mm.MFmf", touch=True)
    assert game(board).draft.symbols == "1"


def test_a_real_click_soon_after_a_tap_counts(board):
    _touch(board, "Ff.Mm")
    board.tap("key-2")
    board.click("key-3")
    assert game(board).draft.slots == "1123"


@pytest.mark.parametrize("button", [2, 3, 4, 5])
def test_only_the_first_mouse_button_presses(board, button):
    _touch(board, "Mm", button=button)
    assert not game(board).draft.symbols


@pytest.mark.parametrize("under", ["key-6", "check", "slot-0"])
def test_a_resting_palm_blocks_nothing_and_lifting_it_does_nothing(board, under):
    _touch(board, "F...", under)
    board.tap("key-1", "key-6", "key-3", "key-4", finger=1)
    _touch(board, "f", under)
    assert (game(board).draft.slots, game(board).guesses) == ("1634", ())


def test_two_fingers_that_overlap_in_time_both_count(board):
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger in (1, 2):
            board.post_finger(kind, board.place_of(f"key-{finger}"), finger)
    board.step()
    assert game(board).draft.symbols == "12"


@pytest.mark.parametrize(("drag", "row"), [(True, "..5."), (False, "....")])
@pytest.mark.parametrize("device", ["finger", "mouse"])
def test_a_symbol_is_dragged_to_a_slot_only_with_the_option_on(board, device, drag, row):
    board.app.profile.change(drag=drag)
    send = getattr(board, f"post_{device}")
    down, move, up = {
        "finger": (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP),
        "mouse": (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP),
    }[device]
    for kind, control in ((down, "key-5"), (move, "slot-2"), (up, "slot-2")):
        send(kind, board.place_of(control))
        board.step()
    assert game(board).draft.slots == row
    board.tap("key-1")
    assert game(board).draft.slots == "1" + row[1:]


def test_a_window_that_opens_under_an_idle_mouse_keeps_its_focus_ring(driver):
    driver.post_mouse(pygame.MOUSEMOTION, (0.5, 0.5), rel=(0, 0))
    driver.step()
    assert not driver.page.device.points
    driver.post_mouse(pygame.MOUSEMOTION, (0.5, 0.5), rel=(3, 0))
    driver.step()
    assert driver.page.device.points
