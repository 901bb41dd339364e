"""What only a real window manager or compositor shows."""

import json
import time
from contextlib import closing

import pytest

from game.store.store import Store


def test_a_game_can_be_played_under_wayland(desktop):
    desktop.use_wayland()
    game = desktop.launch("--mode", "classic", "--secret", "3632")
    # Keys are lost until the compositor has given the new window its focus.
    desktop.wait_until(
        lambda: (
            desktop.press("Delete", *"3632", "Return") or json.loads(desktop.command("history"))
        ),
        "the game to be stored",
    )
    game.process.terminate()
    assert game.exit_status() == 0


def test_a_kiosk_stays_up_through_alt_tab_and_alt_f4_and_ends_on_sigterm(desktop):
    game = desktop.launch("--kiosk")
    window = desktop.xdotool("getactivewindow").strip()
    desktop.press("alt+Tab", "alt+F4", "space", "space")
    game.hear("Main menu")
    assert "Normal" in desktop.run("xprop", "-id", window, "WM_STATE")
    assert game.process.poll() is None
    game.process.terminate()
    assert game.exit_status() == 0


@pytest.mark.parametrize("flag", ["--kiosk", "--fullscreen"])
def test_it_fills_a_screen_that_has_no_window_manager(desktop, flag):
    desktop.manager.terminate()
    desktop.manager.wait()
    assert desktop.start_game(flag).stdout.readline()
    assert '"Codebreaker"' in (tree := desktop.run("xwininfo", "-root", "-tree"))
    assert "1280x800+0+0" in tree


def test_the_first_window_is_large_and_leaves_the_compositor_on(desktop):
    desktop.launch()
    window = desktop.xdotool("getactivewindow").strip()
    assert "1088x680" in desktop.xdotool("getwindowgeometry", window)
    assert "= 1" not in desktop.run("xprop", "-id", window, "_NET_WM_BYPASS_COMPOSITOR")


def _geometry(desktop):
    lines = desktop.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    return [int(line.partition("=")[2]) for line in lines[1:5]]


def _reopened(desktop, game):
    game.process.terminate()
    assert game.exit_status() == 0
    return desktop.launch()


def test_the_window_comes_back_where_it_was_left_unless_that_is_out_of_reach(desktop):
    game = desktop.launch()
    first = _geometry(desktop)
    desktop.xdotool(
        "getactivewindow", "windowsize", "--sync", 900, 600, "windowmove", "--sync", 60, 90
    )
    left = _geometry(desktop)
    assert left != first
    game = _reopened(desktop, _reopened(desktop, game))
    assert _geometry(desktop) == left

    game.process.terminate()
    game.exit_status()
    with closing(Store.open(desktop.data)) as store:
        store.settings.put("window", [3000, 100, 2000, 1200])
    desktop.launch()
    assert _geometry(desktop) == pytest.approx(first, abs=40)  # but for the title bar


def test_a_game_that_starts_in_full_screen_leaves_it_for_an_ordinary_window(desktop):
    desktop.launch("--fullscreen")
    desktop.press("alt+Return")
    desktop.wait_until(lambda: _geometry(desktop)[2:] == [1088, 680], "the usual first size")


def test_a_maximised_window_comes_back_maximised_and_restores_to_its_old_size(desktop):
    def maximised():
        window = desktop.xdotool("getactivewindow").strip()
        return "MAXIMIZED" in desktop.run("xprop", "-id", window, "_NET_WM_STATE")

    def double_click_the_title():
        desktop.xdotool("getactivewindow", "mousemove", "--window", "%1", "--", 300, -8)
        desktop.xdotool("click", "--repeat", 2, "--delay", 60, 1)

    def come_to_rest():
        time.sleep(1.5)  # The game notes a window's place only once it has stopped moving.

    game = desktop.launch()
    come_to_rest()
    first = _geometry(desktop)
    double_click_the_title()
    desktop.wait_until(maximised, "the window to be maximised")
    window = desktop.xdotool("getactivewindow").strip()
    desktop.xdotool("windowminimize", "--sync", window, "windowactivate", "--sync", window)
    desktop.press("Right")
    game = _reopened(desktop, _reopened(desktop, game))
    desktop.wait_until(maximised, "the window to come back maximised")
    double_click_the_title()
    desktop.wait_until(lambda: _geometry(desktop)[2:] == first[2:], "its old size")
    come_to_rest()
    _reopened(desktop, game)
    assert not maximised()
    assert _geometry(desktop) == first
