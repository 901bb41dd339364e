"""A kiosk between and during visits."""

import signal
import sys

import pygame
import pytest

from game.input.termination import TERMINATE
from game.play.settings import NO_NAME, Settings
from game.scenes import routes
from scripts.harness.gallery import EXHIBITS
from tests.hands import Cabinet, Finger
from tests.matches import enter_covered, set_secret
from tests.support import (
    PATIENCE,
    finished,
    game,
    miss,
    on,
    post,
    press,
    process,
    saved,
    shows,
    win,
)

_VISITED = [kind.__name__ for kind in routes.Route.__subclasses__() if kind is not routes.Attract]


@pytest.fixture
def visit(kiosk):
    driver = kiosk()
    press(driver, "wake")
    return driver


def _walk_away(driver):
    driver.wait(145, 5)
    assert on(driver, routes.Attract)


@pytest.mark.parametrize(("control", "patience"), [("classic", 120), ("settings", 45)])
def test_idleness_brings_a_countdown_and_then_the_reset(visit, control, patience):
    press(visit, control)
    visit.wait(patience - 1, 1)
    assert not on(visit, routes.StillPlaying)
    visit.wait(2, 1)
    assert on(visit, routes.StillPlaying)
    visit.wait(18, 1)
    assert on(visit, routes.StillPlaying)
    visit.wait(2, 1)
    assert on(visit, routes.Attract)


@pytest.mark.parametrize("screen", _VISITED)
def test_every_screen_resets_when_it_is_left_alone(visit, screen):
    EXHIBITS[screen](visit)
    visit.wait(150, 10)
    assert on(visit, routes.Attract)
    assert len(visit.app.nav.stack) == 1


@pytest.mark.parametrize("answer", [lambda d: d.type_code("2"), lambda d: d.tap("stay")])
def test_the_answer_to_still_playing_does_nothing_else_and_restarts_the_wait(visit, answer):
    press(visit, "classic", "key-1")
    visit.wait(125, 5)
    answer(visit)
    visit.wait(115, 5)
    assert on(visit, routes.Board)
    assert game(visit).draft.slots == "1..."


def test_a_palm_left_on_the_glass_is_no_visitor(visit):
    visit.post_finger(pygame.FINGERDOWN, (0.5, 0.01))
    for _ in range(30):
        visit.post_finger(pygame.FINGERMOTION, (0.5, 0.011))
        visit.step(5)
    assert on(visit, routes.Attract)


def test_a_stuck_stick_is_no_visitor(visit, plug):
    plug(visit, bare=True).hold("LEFT", True)
    visit.wait(200, 5)
    assert on(visit, routes.Attract)


@pytest.mark.parametrize("leave", [_walk_away, lambda driver: press(driver, "finish")])
def test_the_next_visitor_finds_nothing_of_the_last(visit, tmp_path, leave):
    press(visit, "settings", "theme-more", "text_size-more", "numbers", "mute", "left_handed")
    press(visit, "back", "classic")
    win(visit)
    press(visit, "name", "key-A", "key-B", "key-C", "done", "back", "daily", "code")
    win(visit)
    press(visit, "back", "hard")
    miss(visit)
    press(visit, "pause", "menu", "digits", "start")
    set_secret(Finger(visit), "5246")
    press(visit, "pause", "menu")
    leave(visit)

    press(visit, "wake")
    assert visit.app.profile.settings == Settings(name=NO_NAME)
    assert "continue" not in visit.page.controls
    press(visit, "records")
    assert shows(visit, "ABC")
    press(visit, "tab-History")
    assert "entry-0" not in visit.page.controls
    press(visit, "back", "daily", "code")
    assert on(visit, routes.Board)
    kept = [(record.game.mode, record.game.cracked) for record in finished(tmp_path)]
    assert kept == [("classic", True), ("daily", True), ("hard", False)]


def test_the_daily_is_one_go_per_visit(visit):
    press(visit, "daily", "code")
    win(visit)
    press(visit, "back", "daily", "code")
    assert on(visit, routes.Results)


def test_a_kiosk_uses_nothing_that_a_desktop_player_left_in_its_folder(launch, kiosk, tmp_path):
    driver = launch(mode="classic")
    driver.app.profile.change(theme="high-contrast", name="OWNER")
    miss(driver)
    driver = kiosk(theme="light")
    press(driver, "wake", "classic")
    assert (driver.app.profile.settings.theme, game(driver).guesses) == ("light", ())
    assert saved(tmp_path).guesses


def test_visitors_have_no_way_out_and_no_desktop_settings(visit):
    visit.step(1)
    post(visit, pygame.WINDOWCLOSE, pygame.QUIT)
    for key in (pygame.K_ESCAPE, pygame.K_F11, pygame.K_ESCAPE):
        visit.key(key)
    assert not visit.app.quitting
    assert visit.app.window.fullscreen
    assert not pygame.display.get_allow_screensaver()
    assert "quit" not in visit.page.controls
    press(visit, "settings")
    assert not {"fullscreen", "remap"} & visit.page.controls.keys()


def test_a_kiosk_ignores_cmd_q_and_obeys_sigterm(visit):
    post(visit, pygame.QUIT)
    assert not visit.app.quitting
    post(visit, TERMINATE)
    assert visit.app.quitting


def test_stopping_a_kiosk_records_the_game_in_progress(visit, kiosk, tmp_path):
    press(visit, "classic")
    miss(visit)
    assert not finished(tmp_path)
    kiosk()
    assert [len(record.game.guesses) for record in finished(tmp_path)] == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_a_real_kiosk_exits_cleanly_on_sigterm(tmp_path):
    with process("-m", "game", "--kiosk", "--narrate", "--data-dir", tmp_path) as child:
        assert "Codebreaker" in child.stdout.readline()
        child.send_signal(signal.SIGTERM)
        assert (child.wait(PATIENCE), child.stderr.read()) == (0, "")


def test_there_is_no_pointer_on_a_touchscreen(visit):
    press(visit, "classic")
    visit.post_mouse(pygame.MOUSEMOTION, (0.5, 0.5))
    visit.step()
    assert not pygame.mouse.get_visible()


def test_only_the_operators_modes_are_offered(kiosk):
    driver = kiosk(modes=("hard",), title="Science Museum")
    assert shows(driver, "Science Museum")
    press(driver, "wake")
    assert {"classic", "hard", "daily", "digits"} & driver.page.controls.keys() == {"hard"}
    press(driver, "free")
    assert not {"preset-classic", "preset-digits"} & driver.page.controls.keys()


def _hold_corner(driver, seconds=3.5):
    driver.post_finger(pygame.FINGERDOWN, (0.01, 0.01))
    driver.wait(seconds, 0.25)
    driver.post_finger(pygame.FINGERUP, (0.01, 0.01))
    driver.step()


def _try_pin(driver, pin):
    Finger(driver).enter(pin)
    press(driver, "done")


def test_a_long_hold_in_the_corner_and_the_pin_open_the_panel(kiosk):
    driver = kiosk(pin="2468")
    _hold_corner(driver, 2)
    assert on(driver, routes.Menu)
    _hold_corner(driver)
    Finger(driver).enter("2468")
    assert "2468" not in driver.text
    press(driver, "done")
    assert on(driver, routes.Operator)


def test_a_cabinet_opens_the_panel_with_two_buttons_and_its_stick(kiosk):
    hands = Cabinet(driver := kiosk(pin="2468", input_profile="cabinet"))
    for down in (True, False):
        hands.hold("DELETE", down)
        hands.hold("PAUSE", down)
        driver.wait(3.5, 0.5)
    enter_covered(hands, "2468")
    hands.push("CHECK")
    assert on(driver, routes.Operator)


def test_without_a_pin_there_is_no_panel(kiosk):
    _hold_corner(driver := kiosk())
    assert on(driver, routes.Menu)


def test_wrong_pins_slow_down_even_across_a_reset(kiosk):
    _hold_corner(driver := kiosk(pin="2468"))
    for wait in (0, 1, 2, 4, 8):
        driver.step(wait)
        _try_pin(driver, "1111")
    press(driver, "back", "finish")
    _hold_corner(driver)
    _try_pin(driver, "2468")
    assert on(driver, routes.Pin)
    driver.wait(16, 4)
    _try_pin(driver, "2468")
    assert on(driver, routes.Operator)
