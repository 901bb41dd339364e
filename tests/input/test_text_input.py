import pygame
import pytest

from game.rules.puzzle import puzzle_id
from game.rules.variant import HARD
from game.scenes import routes
from game.system.audio import Sound
from game.text.games import share_text
from tests.hands import Keyboard
from tests.support import game, on, press, win

_PASTES = [
    (pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL),
    (pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LGUI),
    (ord("м"), pygame.KSCAN_V, pygame.KMOD_RCTRL),
    (pygame.K_INSERT, pygame.KSCAN_INSERT, pygame.KMOD_LSHIFT),
]


def _paste(driver, text, keys=_PASTES[0]):
    pygame.scrap.put_text(text)
    key, scancode, mod = keys
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))
    driver.step()


def _ask_for_a_puzzle(driver):
    driver.open(routes.FreePlay())
    press(driver, "puzzle")
    return driver


@pytest.mark.parametrize("keys", _PASTES, ids=["Ctrl", "Cmd", "Cyrillic", "Insert"])
def test_a_pasted_id_opens_its_puzzle(driver, keys):
    _paste(_ask_for_a_puzzle(driver), puzzle_id(HARD, "11228"), keys)
    driver.key(pygame.K_RETURN)
    assert (game(driver).variant, game(driver).secret) == (HARD, "11228")


def test_a_whole_shared_result_can_be_pasted_over_what_was_typed(board):
    win(board, after=2)
    played = game(board)
    _ask_for_a_puzzle(board).write("AB")
    _paste(board, share_text("Classic", played))
    board.key(pygame.K_RETURN)
    assert on(board, routes.Board)
    assert game(board).secret == played.secret


@pytest.mark.parametrize("text", ["", "no id here " * 10_000], ids=["nothing", "an essay"])
def test_a_paste_without_an_id_is_refused_once(driver, text):
    _paste(_ask_for_a_puzzle(driver), text)
    assert driver.heard.count(Sound.REFUSE) == 1


def test_nothing_is_pasted_onto_a_board(board):
    _paste(board, "1234")
    assert game(board).draft.slots == "...."


def test_a_held_backspace_empties_a_field_and_goes_no_further(driver):
    _ask_for_a_puzzle(driver).write("ABCDEF")
    Keyboard(driver).hold("DELETE", True)
    driver.wait(3)
    assert (driver.heard.count(Sound.CLEAR), driver.heard.count(Sound.REFUSE)) == (6, 0)
    driver.key(pygame.K_ESCAPE)
    driver.wait(1)
    assert on(driver, routes.FreePlay)


def test_a_held_backspace_empties_one_slot_of_a_row(board):
    board.type_code("123")
    Keyboard(board).hold("DELETE", True)
    board.wait(2)
    assert game(board).draft.slots == "12.."
