import pygame
import pytest

from game.play.settings import NO_NAME
from game.rules.puzzle import puzzle_id
from game.rules.variant import CLASSIC
from game.scenes import routes
from tests.hands import Cabinet, Finger, Keyboard, post_key
from tests.support import finished, game, on, press, shows, win


def _win_and_sign(hands):
    hands.press("classic")
    hands.guess(game(hands.driver).secret)
    hands.press("name")


def test_a_name_is_entered_with_any_one_device(hands, tmp_path):
    _win_and_sign(hands)
    hands.press("key-B", "key-E", "key-C")
    hands.use("DELETE", "delete")
    hands.press("key-A")
    hands.driver.step(1.6)
    hands.press("done")
    assert finished(tmp_path)[0].player == "BEA"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(("   ", "YOU"), ("abcdefghijklm", "abcdefghij"), ("a\0b", "YOU"), ("😀", "YOU")),
        *(("Vie\u0323\u0302t", "Việt"), ("山田\u3000花子", "山田 花子"), ("ไทย", "YOU")),
        *((name, name) for name in ("Ёжик", "דני", "گل\u200cرخ", "प्रिया", "김민준")),
    ],
)
def test_odd_typing_leaves_a_name_that_can_be_shown(board, tmp_path, typed, name):
    win(board)
    press(board, "name")
    board.write(typed)
    board.key(pygame.K_RETURN)
    assert finished(tmp_path)[0].player == name


@pytest.mark.parametrize(
    ("letters", "why"), [("AB", "three"), ("ASS", "cannot"), ("ZZZ", "cannot")]
)
def test_a_kiosk_refuses_short_rude_and_the_operators_words(kiosk, tmp_path, letters, why):
    press(driver := kiosk(blocked_words=("zzz",)), "wake")
    _win_and_sign(Finger(driver))
    Finger(driver).enter(letters)
    press(driver, "done")
    assert why in driver.app.output.toast.text
    assert finished(tmp_path)[0].player == NO_NAME


def test_mashing_the_buttons_does_not_sign_a_score(kiosk):
    press(driver := kiosk(input_profile="cabinet"), "wake")
    _win_and_sign(hands := Cabinet(driver))
    for _ in range(15):
        hands.push("SELECT", "CHECK")
        driver.step(0.1)
    assert on(driver, routes.TextEntry)
    assert shows(driver, "AAA")


def test_an_input_method_shows_what_it_is_composing(board, tmp_path):
    win(board)
    press(board, "name")
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="やまだ", start=3, length=0))
    board.step()
    assert "やまだ" in board.text
    board.write("山田")
    assert "やまだ" not in board.text
    board.key(pygame.K_RETURN)
    assert finished(tmp_path)[0].player == "山田"


def test_a_character_that_no_font_has_is_refused_with_a_reason(board):
    win(board)
    press(board, "name")
    board.write("ก")
    assert shows(board, "cannot draw")


def test_a_puzzle_id_is_picked_out_of_a_pasted_message(driver, monkeypatch):
    message = f"Try this!\nPuzzle {puzzle_id(CLASSIC, '3632')}\n"
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: message)
    driver.open(routes.FreePlay())
    press(driver, "puzzle")
    pygame.event.post(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL, scancode=25)
    )
    driver.key(pygame.K_RETURN)
    assert game(driver).secret == "3632"


def test_a_huge_paste_is_refused_with_the_limit(board, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "a" + "\u0301\u0316" * 100_000)
    win(board)
    press(board, "name")
    pygame.event.post(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL, scancode=25)
    )
    board.step()
    assert shows(board, "5,000", "YOU")


@pytest.mark.parametrize(
    ("typed", "keys", "more", "name"),
    [
        ("MARA", ["LEFT"], "I", "MARIA"),
        ("MARA", ["LEFT"] * 9 + ["RIGHT", "BACKSPACE"], "S", "SARA"),
        ("MARA", ["LEFT", "LEFT", "DELETE"], "Y", "MAYA"),
        ("", ["LEFT"] * 3, "B", "BYOU"),
        ("ABCDEFGHIJ", ["LEFT"], "X", "ABCDEFGHIJ"),
        ("दिया", ["LEFT"], "व्", "दिव्या"),
        ("די", ["RIGHT"], "נ", "דני"),
    ],
)
def test_the_arrows_move_a_cursor_through_a_name(board, tmp_path, typed, keys, more, name):
    win(board)
    Keyboard(board).press("name")
    board.wait(1)
    board.write(typed)
    for key in keys:
        post_key(pygame.KEYDOWN, key)
        post_key(pygame.KEYUP, key)
    board.write(more)
    board.key(pygame.K_RETURN)
    assert finished(tmp_path)[0].player == name
