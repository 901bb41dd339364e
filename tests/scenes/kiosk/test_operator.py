import pygame
import pytest

from game.rules.records import Period
from game.scenes import routes
from tests.support import finished, on, press, shows, win


@pytest.fixture
def panel(kiosk):
    """The panel of a kiosk on which two games have been won, in one guess and in two."""
    press(driver := kiosk(pin="2468"), "wake", "classic")
    for rows in (0, 1):
        win(driver, after=rows)
        press(driver, "next")
    driver.open(routes.Operator())
    return driver


def _ranked(driver):
    top = driver.app.profile.disk.rankings.top("classic", Period.ALL, driver.app.clock.today())
    return [len(record.round.guesses) for record in top]


def test_a_score_is_removed_once_that_is_confirmed(panel):
    press(panel, "scores", "score-1", "back")
    assert _ranked(panel) == [1, 2]
    press(panel, "score-1", "choice-0")
    assert _ranked(panel) == [2]
    assert "score-2" not in panel.page.controls


def test_a_reset_is_confirmed_backed_up_and_reported(panel, tmp_path):
    press(panel, "reset", "back")
    assert _ranked(panel) == [1, 2]
    press(panel, "reset", "choice-0")
    assert _ranked(panel) == []
    assert shows(panel, "backup")
    assert len(finished(tmp_path)) == 2


def test_with_no_backup_there_is_no_reset(panel, monkeypatch):
    monkeypatch.setattr("game.store.disk.DiskDatabase.backup", lambda database: None)
    press(panel, "reset", "choice-0")
    assert _ranked(panel) == [1, 2]
    assert shows(panel, "no backup")


def test_it_shows_the_date_and_exits_once_that_is_confirmed(panel):
    assert shows(panel, "2026-12-25", "plays")
    press(panel, "exit")
    assert not panel.app.quitting
    press(panel, "choice-0")
    assert panel.app.quitting


def test_the_input_test_names_each_input_and_a_stick_can_leave_it(panel, plug):
    press(panel, "inputs")
    hands = plug(panel, bare=True)
    panel.post_finger(pygame.FINGERDOWN, (0.5, 0.75))
    hands.push("LEFT", "DELETE")
    assert shows(panel, "75%", "stick 1: left")
    hands.push("DELETE")
    assert on(panel, routes.Operator)
