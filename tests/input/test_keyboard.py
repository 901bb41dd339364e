import pygame
import pytest

from game.input.actions import Action, Device
from game.input.labels import Numbered
from game.scenes import routes
from game.system.audio import Sound
from tests.hands import Cabinet, Keyboard
from tests.support import game, on, press


@pytest.mark.parametrize(
    ("keys", "row"),
    [(map(ord, "&é\"'"), ""), (map(ord, "+ěšč"), ""), ((pygame.K_END,) * 4, "KP_")],
    ids=["French", "Czech", "keypad without NumLock"],
)
def test_digits_are_read_by_their_place_on_the_keyboard(board, keys, row):
    for digit, key in enumerate(list(keys), 1):
        board.key(key, getattr(pygame, f"KSCAN_{row}{digit}"))
    assert game(board).draft.slots == "1234"


def test_letter_keys_work_on_a_cyrillic_layout(board):
    board.key(ord("з"), pygame.KSCAN_P)
    assert on(board, routes.Pause)


def test_a_held_arrow_repeats_and_a_held_digit_does_not(board):
    hands = Keyboard(board)
    hands.hold("1", True)
    hands.hold("RIGHT", True)
    board.wait(1)
    assert game(board).draft.slots == "1..."
    assert board.heard.count(Sound.MOVE) > 2


def test_a_key_held_while_the_window_goes_does_not_repeat_for_ever(driver):
    Keyboard(driver).hold("RIGHT", True)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    driver.step()
    focus = driver.page.interaction.focus
    driver.wait(1)
    assert driver.page.interaction.focus == focus


def test_shift_tab_undoes_tab(driver):
    first = driver.page.interaction.focus
    driver.key(pygame.K_TAB)
    assert driver.page.interaction.focus != first
    pygame.event.post(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, scancode=0, mod=pygame.KMOD_LSHIFT)
    )
    driver.step()
    assert driver.page.interaction.focus == first


def test_a_cabinets_coin_and_start_keys_place_no_symbol(kiosk):
    driver = kiosk(input_profile="cabinet")
    press(driver, "wake", "classic")
    Cabinet(driver).push("5", "6", "1", "2")
    assert on(driver, routes.Board)
    assert game(driver).draft.slots == "...."


def _chord(driver, mod, name):
    key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
    scancode = getattr(pygame, f"KSCAN_{name}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key, scancode=scancode, mod=mod))
    driver.step()


@pytest.mark.parametrize("modifier", ["LCTRL", "RCTRL", "LALT", "RALT", "LGUI", "RGUI"])
def test_a_key_held_with_ctrl_alt_or_cmd_makes_no_move(board, modifier):
    mod = getattr(pygame, f"KMOD_{modifier}") | pygame.KMOD_NUM
    _chord(board, mod, "3")
    board.type_code("1122")
    for name in ("C", "RETURN", "KP_ENTER", "BACKSPACE", "ESCAPE", "SPACE", "H", "P"):
        _chord(board, mod, name)
    assert on(board, routes.Board)
    assert (game(board).guesses, game(board).draft.slots) == ((), "1122")


@pytest.mark.parametrize(
    "mod",
    [pygame.KMOD_MODE, pygame.KMOD_LCTRL | pygame.KMOD_RALT, pygame.KMOD_LSHIFT, pygame.KMOD_CAPS],
)
def test_alt_gr_shift_and_the_locks_stop_no_move(board, mod):
    _chord(board, mod, "3")
    assert game(board).draft.slots == "3..."


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RALT])
def test_alt_enter_is_full_screen(board, mod):
    _chord(board, mod, "RETURN")
    assert board.app.window.fullscreen


def test_ctrl_itself_can_be_a_players_key(board):
    board.app.mapper.bindings.bind(Device.KEYBOARD, Action.PAUSE, pygame.K_LCTRL)
    _chord(board, pygame.KMOD_LCTRL, "LCTRL")
    assert on(board, routes.Pause)


def test_a_home_cabinet_keeps_its_game_through_a_rest_and_through_quitting(launch):
    hands = Cabinet(driver := launch(controls="cabinet", mode="classic"))
    assert driver.app.mapper.label(Action.CHECK) == Numbered(3)
    hands.guess("1122")
    driver.wait(600, frame=5)
    assert on(driver, routes.Board)
    hands.push("ESCAPE")
    assert driver.app.quitting
    driver = launch(mode="classic")
    assert game(driver).guesses == ("1122",)
    assert not driver.app.mapper.cabinet


def test_cabinet_keys_are_remembered_and_a_keyboard_can_turn_them_off(launch):
    press(driver := launch(), "settings", "cabinet_keys")
    assert "Esc quits" in driver.text
    assert not launch(controls="keyboard").app.mapper.cabinet
    hands = Cabinet(driver := launch())
    hands.press("settings")
    hands.walk_to("cabinet_keys")
    hands.push("RETURN", "ESCAPE")
    assert on(driver, routes.Menu)
    assert not driver.app.quitting


@pytest.mark.parametrize("device", ["cabinet", "pad"])
def test_holding_delete_and_pause_quits_to_a_front_end(launch, plug, device):
    driver = launch(controls="cabinet", mode="classic")
    hands = Cabinet(driver) if device == "cabinet" else plug(driver)
    hands.hold("DELETE", True)
    hands.hold("PAUSE", True)
    driver.wait(2)
    assert not driver.app.quitting
    driver.wait(1.5)
    assert driver.app.quitting


def test_a_finger_left_in_the_corner_does_not_quit_and_nor_does_esc_on_a_kiosk(launch, kiosk):
    driver = launch()
    driver.post_finger(pygame.FINGERDOWN, (0.01, 0.01))
    driver.wait(5)
    assert not driver.app.quitting
    Cabinet(driver := kiosk(input_profile="cabinet")).push("SELECT", "ESCAPE")
    assert not driver.app.quitting
