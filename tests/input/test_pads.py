from contextlib import contextmanager

import pygame
import pytest
from pygame._sdl2 import controller

from game.input.actions import Action, Press
from game.input.labels import Named, Numbered
from game.scenes import routes
from scripts.harness.virtual_pad import VirtualPad
from tests.hands import Pad
from tests.support import game, miss, on, win

_BOTH = pytest.mark.parametrize("bare", [False, True], ids=["pad", "stick"])


@contextmanager
def _plugged(**description):
    pad = VirtualPad(**description)
    try:
        yield pad
    finally:
        pad.unplug()


def _presses(driver, seconds):
    """The actions that the mapper gives over some time, read without the loop."""
    actions = []
    for _ in range(round(seconds * 50)):
        driver.seconds += 0.02
        items = driver.app.mapper.read(driver.seconds)
        actions += [item.action for item in items if isinstance(item, Press)]
    return actions


@_BOTH
def test_one_press_places_one_peg_however_long_it_is_held(board, plug, bare):
    plug(board, bare=bare).hold("SELECT", True)
    board.wait(2)
    assert game(board).draft.slots == "1..."


@_BOTH
@pytest.mark.parametrize("part", ["d-pad", "stick"])
def test_a_held_direction_repeats_after_a_wait_until_it_is_let_go(driver, plug, bare, part):
    hands = plug(driver, bare=bare)

    def lean(down):
        hands.hold("DOWN", down) if part == "d-pad" else hands.pad.axis(1, down)

    lean(True)
    assert _presses(driver, 0.24) == ["down"]
    repeats = _presses(driver, 1)
    assert set(repeats) == {"down"}
    assert 5 <= len(repeats) <= 12
    lean(False)
    assert not _presses(driver, 1)


@_BOTH
def test_a_drifting_or_trembling_stick_moves_once_at_most(driver, plug, bare):
    pad, actions = plug(driver, bare=bare).pad, []
    for lean in (0.1, -0.3, 0.35, 0.65, 0.55, 0.65, 0.5, 0.7, 0):
        pad.axis(0, lean)
        actions += _presses(driver, 0.02)
    assert actions == ["right"]


def test_triggers_do_not_wake_a_kiosk(kiosk, plug):
    pad = plug(driver := kiosk()).pad
    for value in (-1, 1, -1):
        pad.axis(4, value)
        driver.step()
    assert on(driver, routes.Attract)


@_BOTH
def test_unplugging_pauses_and_a_replugged_pad_finishes_the_game(board, plug, bare):
    hands, secret = plug(board, bare=bare), game(board).secret
    hands.enter(secret[:2])
    hands.hold("DOWN", True)
    board.step()
    hands.pad.unplug()
    board.wait(1)
    assert on(board, routes.Pause)
    assert board.page.interaction.focus == "resume"

    hands = plug(board, bare=bare)
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=0))
    hands.push("PAUSE")
    hands.guess(secret[2:])
    assert game(board).guesses == (secret,)
    assert board.app.mapper.players == 1


def test_unplugging_a_pad_that_was_put_down_does_not_pause(board, plug):
    hands = plug(board)
    hands.enter("1")
    board.type_code("2")
    hands.pad.unplug()
    board.step()
    assert on(board, routes.Board)


def test_a_pad_that_was_plugged_in_before_the_start_works(launch, plug):
    hands = plug(launch())
    hands.driver = launch(mode="classic")
    hands.enter("5")
    assert game(hands.driver).draft.symbols == "5"


@pytest.mark.parametrize("rumble", [True, False])
def test_a_refusal_and_a_win_rumble_unless_that_is_turned_off(board, monkeypatch, rumble):
    board.app.profile.change(rumble=rumble)
    felt = []
    monkeypatch.setattr(board.app.mapper.pads, "rumble", felt.append)
    miss(board)
    board.key(pygame.K_RETURN)
    win(board)
    assert len(felt) == 2 * rumble


def _together(driver, button, *hands, lag=None):
    """One button on several pads, each read `lag` seconds after the last, or all in one frame."""
    for down in (True, False):
        for one in hands:
            one.hold(button, down)
            if lag:
                driver.step(lag)
        driver.step()


def _players_heard(driver, *hands):
    heard = []
    for down in (True, False):
        for one in hands:
            one.hold("SELECT", down)
        driver.seconds += 0.1
        items = driver.app.mapper.read(driver.seconds)
        heard += [item.player for item in items if isinstance(item, Press)]
    return sorted(heard)


@_BOTH
@pytest.mark.parametrize("lag", [None, 0.016, 0.15])
def test_a_pad_that_appears_twice_presses_once(board, plug, bare, lag):
    twins = plug(board, bare=bare), plug(board)
    for button in ("SELECT", "RIGHT", "SELECT"):
        _together(board, button, *twins, lag=lag)
    _together(board, "SELECT", *reversed(twins), lag=lag)
    _together(board, "PAUSE", *twins, lag=lag)
    assert on(board, routes.Pause)
    _together(board, "PAUSE", *twins, lag=lag)
    assert game(board).draft.slots == "122."
    assert board.app.mapper.players == 1


def test_a_pad_outranks_its_bare_double_whose_buttons_differ(board, plug):
    double, pad = plug(board, bare=True), plug(board)
    _together(board, "RIGHT", double, pad)
    for down in (True, False):
        double.hold("DELETE", down)
        board.step()
        pad.hold("SELECT", down)
        board.step()
    assert game(board).draft.slots == "2..."


def test_two_players_pads_both_work_even_at_the_same_moment(driver, plug):
    one, two = plug(driver), plug(driver)
    assert _players_heard(driver, two) == [1]
    assert _players_heard(driver, one, two) == [0, 1]
    assert _players_heard(driver, one) == [0]


def test_two_players_who_begin_together_are_told_apart_by_the_next_press(driver, plug):
    one, two = plug(driver), plug(driver)
    _players_heard(driver, one, two)
    assert _players_heard(driver, one) == [0]
    assert _players_heard(driver, two) == [1]


def test_two_doubled_pads_are_two_players(driver, plug):
    one, one_again, two, two_again = (plug(driver) for _ in range(4))
    for twins in ((one, one_again), (two, two_again)):
        assert len(_players_heard(driver, *twins)) == 1
    assert _players_heard(driver, two, two_again) == [1]
    assert _players_heard(driver, one, one_again) == [0]
    assert driver.app.mapper.players == 2


@_BOTH
def test_an_axis_pinned_since_plug_in_counts_only_once_it_has_rested(driver, bare):
    with _plugged(bare=bare) as pad:
        pad.axis(1, 1)
        assert not _presses(driver, 1)
        pad.axis(1, 0.9)
        assert not _presses(driver, 1)
        pad.axis(1, 0)
        _presses(driver, 0.02)
        pad.axis(1, 1)
        assert _presses(driver, 0.02) == ["down"]


@pytest.mark.parametrize(
    ("name", "vendor", "labels"),
    [
        ("Xbox Series Controller", 0x045E, ["A", "X", "Start", "LB"]),
        ("Wireless Controller", 0x054C, [Named.CROSS, Named.SQUARE, "Options", "L1"]),
        ("PS3 Controller", 0, [Named.CROSS, Named.SQUARE, "Start", "L1"]),
        ("Pro Controller", 0x057E, ["A", "X", "+", "L"]),
    ],
)
def test_prompts_name_the_buttons_of_the_pad_in_hand(driver, plug, name, vendor, labels):
    plug(driver)
    with _plugged(name=name, vendor=vendor) as pad:
        driver.step()
        Pad(driver, pad).push("DOWN")
        actions = (Action.SELECT, Action.CHECK, Action.PAUSE, Action.HINT)
        assert [driver.app.mapper.label(action) for action in actions] == labels


def test_a_stick_numbers_its_buttons(driver, plug):
    plug(driver, bare=True).push("DOWN")
    assert driver.app.mapper.label(Action.CHECK) == Numbered(3)


def test_the_screensaver_waits_while_a_pad_is_played(driver, plug):
    plug(driver).push("DOWN")
    driver.wait(300, frame=5)
    assert not pygame.display.get_allow_screensaver()
    driver.wait(400, frame=5)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("frames", [1, 7])
def test_pads_of_two_makes_that_press_a_moment_apart_are_two_players(driver, plug, frames):
    one = plug(driver)
    with _plugged(name="Wireless Controller", vendor=0x054C) as pad:
        driver.step()
        for hands in (one, Pad(driver, pad)):
            hands.hold("DOWN", True)
            driver.wait(0.12, 0.12 / frames)
        assert driver.app.mapper.players == 2


@_BOTH
def test_pads_of_one_make_that_press_some_frames_apart_are_two_players(driver, plug, bare):
    for hands in (plug(driver, bare=bare), plug(driver, bare=bare)):
        hands.hold("DOWN", True)
        driver.wait(0.12, 0.02)
    assert driver.app.mapper.players == 2


@_BOTH
def test_a_direction_pressed_alone_parts_two_players_who_began_together(driver, plug, bare):
    one, two = plug(driver, bare=bare), plug(driver, bare=bare)
    _together(driver, "DOWN", one, two)
    assert driver.app.mapper.players == 1
    two.push("UP")
    assert driver.app.mapper.players == 2


def test_a_pad_and_a_double_of_another_make_press_once(board, plug):
    with _plugged(name="Wireless Controller", vendor=0x054C) as pad:
        twins = Pad(board, pad), plug(board)
        _together(board, "SELECT", *twins)
        _together(board, "SELECT", *twins, lag=0.15)
        assert game(board).draft.slots == "11.."


@pytest.mark.parametrize(
    "usb", [{"name": "Xin-Mo Dual Arcade"}, {"name": "2P", "vendor": 0x16C0, "product": 0x05E1}]
)
def test_an_encoder_that_sdl_calls_a_gamepad_has_numbered_buttons(board, usb):
    with _plugged(**usb) as pad:
        board.step()
        assert controller.is_controller(0)
        Pad(board, pad).push(0)
        assert game(board).draft.slots == "1..."
        actions = (Action.SELECT, Action.CHECK, Action.HINT)
        assert [board.app.mapper.label(one) for one in actions] == [*map(Numbered, (1, 3, 5))]
