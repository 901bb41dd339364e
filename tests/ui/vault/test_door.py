import pygame
import pytest

from game.ui.vault.lamps import lamps_lit
from scripts.harness.gallery import EXHIBITS
from tests.support import game, miss, misses


def test_a_full_ring_has_a_lamp_for_each_classic_code():
    assert all(lamps_lit(left, 1296, 1296) == left for left in range(1297))


@pytest.mark.parametrize("lamps", [36, 576, 1296])
def test_a_shared_ring_never_brightens_and_ends_with_one_lamp_for_one_code(lamps):
    lit = [lamps_lit(left, 32768, lamps) for left in range(32769)]
    assert lit == sorted(lit)
    assert (lit[:3], lit[16384], lit[-1]) == ([0, 1, 2], lamps // 2, lamps)


def test_the_door_shows_nothing_of_the_code_as_it_shuts(launch):
    films = []
    for secret in ("1111", "6543"):
        driver, frames = launch(mode="classic", secret=secret), []
        for _ in range(25):
            driver.step(0.07)
            frames.append(hash(driver.pixels()))
        films.append(frames)
    assert films[0] == films[1]
    assert len(set(films[0])) > 15


def test_the_light_turns_red_for_the_last_two_guesses(board):
    def redness():
        board.settle()
        red, green, *_ = pygame.transform.average_color(board.app.window.canvas, (400, 0, 400, 300))
        return red - green

    miss(board, 7)
    calm = redness()
    board.guess(misses(board, 8)[-1])
    assert len(game(board).guesses) == 8
    assert redness() > calm + 10


@pytest.mark.parametrize("size", [(800, 480), (801, 481), (600, 900)], ids=str)
def test_the_shutters_leave_the_very_pixels_of_a_fresh_screen(launch, size):
    driver = launch(size=size)
    EXHIBITS["Menu"](driver)
    driver.click("classic")
    driver.wait(0.5, 1 / 60)
    parted = driver.pixels()
    driver.app.stage.expose()
    driver.app.stage.draw()
    assert driver.pixels() == parted
