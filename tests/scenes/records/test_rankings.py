from datetime import timedelta

import pytest

from game.rules.records import HighScore
from game.rules.variant import CLASSIC
from game.scenes import routes
from game.text.records import high_score
from scripts.harness import samples
from scripts.harness.driver import NOON
from tests.inspection import faults_of_layout
from tests.support import on, press, shows, win


def test_each_list_holds_its_own_mode_and_period(launch):
    for days_ago, mode, rows in ((30, "classic", 0), (2, "classic", 1), (0, "classic", 2)):
        win(launch(mode=mode, start=NOON - timedelta(days_ago)), after=rows)
    win(launch(mode="hard"))
    win(launch(mode="daily"), after=3)

    press(driver := launch(), "records")
    lists = []
    for control in ("period-more", "period-more", "period-more", "mode-more"):
        press(driver, control)
        scores = ("1,300", "1,200", "1,100", "1,000", "3,600")
        lists.append(sorted(filter(lambda s: shows(driver, s), scores), key=driver.text.index))
    assert lists == [["1,100"], ["1,200", "1,100"], ["1,300", "1,200", "1,100"], ["3,600"]]


def test_an_empty_table_invites_a_game(driver):
    press(driver, "records", "play")
    assert on(driver, routes.Board)


def test_only_places_that_are_held_are_read_out_and_each_once(board):
    win(board)
    press(board, "back", "records")
    assert [text for text in board.page.prose if any(map(str.isdigit, text))] == [
        high_score(1, HighScore("", "YOU", 1300, 1, 0))
    ]


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("scores", [0, 10])
def test_it_fits_when_empty_and_with_the_widest_names(launch, size, scores):
    driver = launch(size=size)
    driver.app.profile.change(name="W" * 10)
    for _ in range(scores):
        driver.app.profile.finish(samples.game(driver.app, CLASSIC, "1234", ("1234",)))
    press(driver, "records")
    assert list(faults_of_layout(driver.page, may_scroll=False)) == []
