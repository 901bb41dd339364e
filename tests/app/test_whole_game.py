"""From the menu to the result on each kind of device, and by ear alone."""

import re
from itertools import product

import pygame
import pytest

from game.rules.feedback import Clue
from game.scenes import routes
from tests.hands import Cabinet
from tests.solver.naive import score
from tests.support import finished, game, misses, on, spoken


def test_a_classic_game_from_the_menu_to_its_result_and_on(hands, tmp_path):
    driver = hands.driver
    hands.press("classic")
    first, guesses = game(driver), (*misses(driver, 2), game(driver).secret)
    hands.guess(*guesses)

    assert on(driver, routes.Results)
    (record,) = finished(tmp_path)
    assert record.game.guesses == guesses
    assert record.game.ranked
    assert record.game.score.total == 800 + 300 - record.game.seconds

    hands.use("CHECK", "next")
    assert on(driver, routes.Board)
    assert game(driver).id != first.id


def test_a_row_is_edited_and_the_game_paused_with_any_one_device(hands):
    driver = hands.driver
    hands.press("classic")
    hands.enter("1234")
    hands.press("slot-1")
    hands.use("DELETE", "delete")
    assert game(driver).draft.slots == "1.3."
    hands.use("PAUSE", "pause")
    assert on(driver, routes.Pause)
    hands.use("PAUSE", "resume")
    hands.press("clear")
    assert game(driver).draft.slots == "...."


def test_a_cabinets_second_player_can_play_alone(kiosk):
    hands = Cabinet(driver := kiosk(input_profile="cabinet"), player=1)
    hands.push("PAUSE")
    hands.press("hard")
    hands.guess(game(driver).secret)
    assert game(driver).cracked


def _learn_keys(driver):
    """Tab round the board, listening for each symbol's name and key."""
    for _ in driver.page.controls:
        driver.key(pygame.K_TAB)
    return dict(re.findall(r"(\w+), key (\d)", spoken(driver)))


@pytest.mark.parametrize("seed", range(3))
def test_a_game_is_won_from_the_narration_alone(launch, capsys, seed):
    driver = launch(narrate=True, seed=seed)
    driver.key(pygame.K_RIGHT)
    assert "Classic" in capsys.readouterr().out
    driver.key(pygame.K_RETURN)
    length = int(re.search(r"(\d) symbols from", spoken(driver))[1])
    keys = _learn_keys(driver)
    codes = ["".join(code) for code in product(keys.values(), repeat=length)]
    capsys.readouterr()

    for _ in range(10):
        driver.guess(codes[len(codes) // 3])
        printed = capsys.readouterr().out
        if "Cracked" in printed:
            break
        row = re.search(r"Row \d+: (.*?)\. (\d) solid pins?, (\d) hollow", printed)
        guess = "".join(keys[name] for name in row[1].split(", "))
        codes = [code for code in codes if score(code, guess) == Clue(int(row[2]), int(row[3]))]
        assert re.search(rf"\b{len(codes):,} codes? still possible", printed)

    assert game(driver).cracked
    assert f"{game(driver).score.total:,}" in printed
