import pygame
import pytest

from game.input.actions import Action
from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, Problem
from game.kiosk.last_good import FileState
from game.rules.records import Period
from game.scenes import routes
from game.system.audio import Audio
from game.text import formats
from game.text.buttons import action_title
from tests.support import finished, on, press, shows, win


@pytest.fixture
def panel(kiosk):
    """The panel of a kiosk on which two games have been won, in one guess and in two."""
    press(driver := kiosk(pin="2468"), "wake", "classic")
    for rows in (0, 1):
        win(driver, after=rows)
        press(driver, "next")
    driver.open(routes.Operator())
    press(driver, "machine")
    return driver


def _ranked(driver):
    top = driver.app.profile.disk.leaderboard.top("classic", Period.ALL, driver.app.clock.today())
    return [score.guesses for score in top]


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
    monkeypatch.setattr("game.store.recovery.disk.DiskDatabase.backup", lambda database: None)
    press(panel, "reset", "choice-0")
    assert _ranked(panel) == [1, 2]
    assert shows(panel, "no backup")


def test_it_shows_the_date_and_exits_once_that_is_confirmed(panel):
    assert shows(panel, formats.long_date(panel.app.clock.today()))
    press(panel, "exit")
    assert not panel.app.quitting
    press(panel, "choice-0")
    assert panel.app.quitting


def test_the_input_test_names_each_input_and_a_stick_can_leave_it(panel, plug):
    press(panel, "inputs")
    hands = plug(panel, bare=True)
    panel.post_finger(pygame.FINGERDOWN, (0.5, 0.75))
    hands.push("LEFT", "DELETE")
    assert shows(panel, formats.percent(75), action_title(Action.LEFT))
    hands.push("DELETE")
    assert on(panel, routes.Operator)


def test_the_volume_and_waits_change_at_once_last_and_can_be_put_back(kiosk, monkeypatch):
    levels = []
    monkeypatch.setattr(Audio, "set_volumes", lambda audio, effects, music: levels.append(effects))
    press(driver := kiosk(volume=50), "wake")
    loud = levels[-1]
    driver.open(routes.Operator())
    press(driver, "settings", "volume-less", "idle_other-less", "idle_other-less")
    assert levels[-1] == pytest.approx(loud * 40 / 50)

    press(driver := kiosk(volume=50), "wake")
    assert levels[-1] == pytest.approx(loud * 40 / 50)
    driver.wait(16, 4)
    assert on(driver, routes.StillPlaying)
    press(driver, "stay")
    driver.open(routes.Operator())
    press(driver, "settings", "restore")
    driver.wait(40, 4)
    assert (on(driver, routes.Operator), levels[-1]) == (True, loud)


FAULTS = tuple(Fault(Problem.SET_TWICE, key=f"key{line}", line=line) for line in range(1, 5))


def test_the_files_faults_are_the_first_thing_that_the_panel_shows(launch):
    driver = launch(kiosk=KioskConfig(), kiosk_file=FileState("kiosk.toml", FAULTS))
    press(driver, "wake")
    driver.open(routes.Operator())
    press(driver, "faults")
    assert shows(driver, "key1", "key2", "key3")
    press(driver, "page-more")
    assert shows(driver, "key4")


def test_with_no_good_settings_the_error_is_shown_and_then_the_program_stops(launch):
    driver = launch(kiosk=KioskConfig(), kiosk_file=FileState("kiosk.toml", FAULTS, usable=False))
    driver.wait(14, 7)
    assert shows(driver, "kiosk.toml", "key1")
    assert not driver.app.quitting
    driver.step(2)
    assert driver.app.quitting
