"""What is said, whichever screen is on top."""

import sys
import threading

import pygame

from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import classic
from tests.support import miss, on, press, shows, spoken, win


def test_each_move_of_the_focus_is_spoken(driver):
    spoken(driver)
    for _ in driver.page.controls:
        driver.key(pygame.K_TAB)
        assert spoken(driver) == driver.page.controls[driver.page.view.focus].label


def test_a_switch_says_its_new_state_to_keys_and_to_touch(driver):
    press(driver, "settings", "numbers")
    assert driver.said[-1].endswith(": on")
    while driver.page.view.focus != "numbers":
        driver.key(pygame.K_TAB)
    driver.key(pygame.K_SPACE)
    assert driver.said[-1].endswith(": off")


def test_symbols_pins_the_counter_and_the_result_are_spoken(launch):
    driver = launch(mode="classic", secret="3632")
    spoken(driver)
    driver.type_code("1")
    assert "circle" in spoken(driver)
    driver.guess("122")
    said = spoken(driver)
    assert all(words in said for words in ("1 solid pin", "0 hollow pins", "256 codes"))
    win(driver)
    assert all(words in driver.said[-2] for words in ("Cracked", "triangle, hexagon, triangle"))


def test_the_reread_key_reaches_every_row(board):
    miss(board, 3)
    rows = []
    for _ in range(6):
        spoken(board)
        board.key(pygame.K_r)
        rows.append(spoken(board).partition(":")[0])
    assert rows[:3] + rows[-1:] == ["Row 3", "Row 2", "Row 1", "Row 3"]


def test_a_game_names_the_reread_key_once(driver):
    driver.open(routes.Board(samples.session(driver.app, classic(driver.app, 1))))
    assert "R reads" in spoken(driver)
    driver.key(pygame.K_p)
    driver.key(pygame.K_p)
    assert on(driver, routes.Board)
    assert "R reads" not in spoken(driver)


def test_narrate_prints_the_same_lines(launch, capsys):
    driver = launch(mode="classic", narrate=True)
    capsys.readouterr()
    driver.said.clear()
    win(driver, after=1)
    assert capsys.readouterr().out.splitlines() == list(driver.said)


def test_with_no_speech_service_the_game_says_so_and_goes_on(driver, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    press(driver, "settings", "speech")
    for thread in threading.enumerate():
        if thread.name == "speech":
            thread.join()
    driver.step()
    assert shows(driver, "cannot speak")
    press(driver, "back", "classic")
    win(driver)
    assert on(driver, routes.Results)
