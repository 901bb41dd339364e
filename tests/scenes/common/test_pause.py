import pygame
import pytest

from game.rules.match import Match
from game.scenes import routes
from tests.hands import Finger
from tests.matches import set_secret
from tests.support import finished, game, miss, on, press, saved, spoken


def _paused(driver):
    """What is seen and said from the very first frame of a pause."""
    spoken(driver)
    driver.key(pygame.K_p)
    first = driver.pixels()
    driver.settle()
    return first, driver.pixels(), spoken(driver)


def test_the_paused_frame_is_the_same_for_different_games(launch, tmp_path):
    seen = set()
    for rows, draft in ((1, "12"), (3, "654")):
        driver = launch(tmp_path / draft, mode="classic", seed=rows)
        miss(driver, rows)
        driver.type_code(f"{draft}7")
        seen.add(_paused(driver))
    assert len(seen) == 1


def test_the_paused_frame_is_the_same_for_different_matches(launch, tmp_path):
    seen = set()
    for secret, guess in (("5246", "1234"), ("0395", "98")):
        hands = Finger(driver := launch(tmp_path / secret))
        hands.press("digits", "start")
        set_secret(hands, secret)
        driver.guess(guess)
        seen.add(_paused(driver))
    assert len(seen) == 1


@pytest.mark.parametrize("detour", ["", "help", "settings"])
def test_the_clock_stands_while_paused(board, detour):
    board.type_code("1")
    press(board, "pause", *detour.split())
    board.wait(60, 5)
    while not on(board, routes.Board):
        board.key(pygame.K_ESCAPE)
    board.step(2)
    assert game(board).seconds == 2


def test_giving_up_asks_first_and_ends_the_game_uncracked(board, tmp_path):
    miss(board)
    press(board, "pause", "give-up")
    board.key(pygame.K_RETURN)
    assert on(board, routes.Pause)
    press(board, "give-up", "choice-0")
    assert on(board, routes.Results)
    assert [record.game.gave_up for record in finished(tmp_path)] == [True]
    assert saved(tmp_path) is None


def test_giving_up_before_the_first_check_shows_and_records_nothing(launch, tmp_path):
    driver = launch(mode="classic")
    press(driver, "key-1", "pause", "give-up")
    assert on(driver, routes.Menu)
    launch()
    assert (finished(tmp_path), saved(tmp_path)) == ([], None)


def test_a_match_that_is_ended_is_not_kept(driver):
    press(driver, "digits", "start")
    set_secret(Finger(driver), "5246")
    press(driver, "key-1", "pause", "give-up", "choice-0")
    assert on(driver, routes.Menu)
    assert (
        driver.app.profile.store.games(Match).unfinished(),
        driver.app.profile.store.games(Match).count(),
    ) == ([], 0)
