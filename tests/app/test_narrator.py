"""What is said, whichever screen is on top."""

import re
import sys
import threading
from itertools import product

import pygame

from game.rules.feedback import Clue, feedback
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import classic
from tests.matches import sit_down
from tests.support import miss, on, press, shows, spoken, win


def test_each_move_of_the_focus_is_spoken(driver):
    spoken(driver)
    for _ in driver.page.controls:
        driver.key(pygame.K_TAB)
        assert spoken(driver) == driver.page.controls[driver.page.interaction.focus].label


def test_a_switch_says_its_new_state_to_keys_and_to_touch(driver):
    press(driver, "settings", "numbers")
    assert driver.said[-1].endswith(": on")
    while driver.page.interaction.focus != "numbers":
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


def choose_by_ear(driver, label):
    """Tab until a control that starts so is named, and press it."""
    for _ in range(60):
        driver.key(pygame.K_TAB)
        if driver.said and driver.said[-1].startswith(label):
            driver.key(pygame.K_SPACE)
            return driver.step(0.7)
    raise AssertionError(f"{label} was never named: {list(driver.said)}")


def test_a_safe_is_opened_from_the_narration_alone(driver):
    choose_by_ear(driver, "Safes")
    choose_by_ear(driver, "Safe 1")
    choose_by_ear(driver, "Skip")
    length, heard = re.findall(r"(\d) symbols from(?!.*symbols from)(.*)", spoken(driver))[0]
    for _ in driver.page.controls:
        driver.key(pygame.K_TAB)
    keys = dict(re.findall(r"(\w+), key (\d)", spoken(driver)))
    rows = [
        ("".join(keys[name] for name in names.split(", ")), Clue(int(solid), int(hollow)))
        for names, solid, hollow in re.findall(r"Row \d: (.*?)\. (\d) solid.*?(\d) hollow", heard)
    ]
    codes = map("".join, product(keys.values(), repeat=int(length)))
    (answer,) = (code for code in codes if all(feedback(code, row) == clue for row, clue in rows))
    driver.guess(answer)
    assert "Cracked!" in spoken(driver)


def test_fewer_words_shorten_a_move_and_a_coders_turn_and_keep_the_clue(launch):
    def move_and_turn(brief):
        driver = launch(mode="classic", secret="3632", narrate=True)
        driver.app.profile.change(brief_speech=brief)
        spoken(driver)
        driver.guess("1122")
        move = spoken(driver)
        sit_down(driver, "secret:5246")
        driver.type_code("1234")
        spoken(driver)
        driver.key(pygame.K_RETURN)
        return move, spoken(driver)

    usual, (move, turn) = move_and_turn(False), move_and_turn(True)
    assert move == "circle circle square square 1 solid pin, 0 hollow pins 256 left."
    assert turn == "Bob, give the clue. The guess is 1, 2, 3, 4. How many squares? Envelope"
    assert [len(said.split()) for said in usual] == [32, 29]
