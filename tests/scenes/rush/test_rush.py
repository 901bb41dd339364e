"""Rush, through the real loop. Answers are worked out from the rows by an independent scorer."""

import json
import re

import pygame
import pytest

from game.cli import main
from game.play.rush import session as rush
from game.rules.feedback import Clue, Row
from game.rules.records import Period
from game.rules.rush import Run, scheduled
from game.scenes import routes
from game.system.audio import Music
from tests.solver import naive
from tests.store.helpers import own
from tests.support import on, press, shows, spoken, stored


def view(driver):
    return driver.route.session.view


def answer(driver):
    (code,) = naive.fitting(view(driver).draft.variant, view(driver).rows)
    return code


def play(driver, marks):
    for mark in marks:
        driver.guess(answer(driver) if mark == "+" else view(driver).rows[0].guess)


def run_out(driver):
    driver.until(lambda: on(driver, routes.RushResult), 5)
    driver.step(1.1)


def begin(driver):
    driver.until(lambda: view(driver).started)
    return driver


@pytest.fixture
def running(launch):
    return begin(launch(mode="rush"))


def test_every_device_starts_a_run_with_one_press_and_opens_a_safe(hands):
    hands.press("rush")
    begin(hands.driver)
    hands.enter(answer(hands.driver))
    hands.press("check")
    assert view(hands.driver).score == 100


def test_the_countdown_hides_the_safe_and_costs_no_time(launch):
    driver = launch(mode="rush")
    driver.wait(3)
    driver.type_code("1")
    assert "key-1" not in driver.page.controls
    assert (view(driver).seconds_left, view(driver).draft.symbols) == (180, "")


def test_an_impatient_enter_does_not_pause_the_countdown(launch):
    driver = launch(mode="rush")
    driver.wait(3)
    driver.post_key(pygame.K_RETURN)
    driver.step()
    assert on(driver, routes.Rush)
    assert "Wait for the countdown." in spoken(driver)


def test_an_answer_that_is_finished_after_the_bell_does_not_skip_the_result(running):
    running.until(lambda: on(running, routes.RushResult), 5)
    for digit in "123":
        running.step(0.7)
        running.type_code(digit)
    running.key(pygame.K_RETURN)
    assert on(running, routes.RushResult)
    running.step(1.1)
    running.key(pygame.K_RETURN)
    assert on(running, routes.Rush)


def test_a_run_is_scored_ranked_and_printed(running, tmp_path, capsys):
    play(running, "++++-+")
    assert (view(running).score, view(running).combo, view(running).seconds_left) == (600, 1, 170)
    run_out(running)
    assert shows(running, "number 1 of all time")
    press(running, "back", "records")
    while not shows(running, "rush"):
        press(running, "mode-more")
    running.settle()
    assert shows(running, "600")
    assert main(["history", "--of", "rush", "--data-dir", str(tmp_path)]) == 0
    (printed,) = json.loads(capsys.readouterr().out)
    assert (printed["score"], printed["opened"], printed["missed"]) == (600, 5, 1)


def test_a_run_can_be_played_by_ear(launch):
    driver, names = begin(launch(mode="rush")), ("circle", "square", "triangle")
    for _ in range(3):
        heard = re.findall(r"Row \d+: (.*?)\. (\d) solid pins?, (\d) hollow", spoken(driver))
        rows = [
            Row(
                "".join(str(names.index(name) + 1) for name in guess.split(", ")),
                Clue(int(a), int(b)),
            )
            for guess, a, b in heard
        ]
        driver.guess(*naive.fitting(scheduled(0).variant, rows))
    assert view(driver).score == 300


def test_the_next_safe_is_made_before_it_is_needed(running, monkeypatch):
    running.wait(3, 0.02)
    code = answer(running)
    running.type_code(code)
    with monkeypatch.context() as patch:
        patch.setattr(rush, "make_safe", None)
        running.key(pygame.K_RETURN)
    assert view(running).score == 100


def test_an_interrupted_run_reopens_paused_with_the_time_that_it_had(launch):
    play(driver := begin(launch(mode="rush")), "+-")
    driver.wait(20, 1)
    before = view(driver)
    driver = launch(mode="rush")
    driver.wait(30, 5)
    assert on(driver, routes.Pause)
    assert view(driver) == before


def test_a_killed_run_loses_no_answer_and_a_second_at_most(running, tmp_path):
    play(running, "++")
    running.wait(7.5, 0.5)
    with stored(tmp_path) as store:
        (saved,) = own(store).unfinished()
    assert saved.opened == 2
    assert 0 <= running.route.session.run.steps - saved.steps < 100


def test_the_music_tightens_with_the_clock(running):
    heard = []
    for _ in range(3):
        heard.append(running.app.nav.top.music)
        running.wait(80 if len(heard) == 2 else 95 * (len(heard) == 1), 5)
    assert heard == [Music.RUSH_CALM, Music.RUSH_BRISK, Music.RUSH_FINAL]


def test_a_run_that_is_given_up_is_kept_but_not_ranked(running):
    play(running, "+")
    press(running, "pause", "give-up", "choice-0")
    running.step()
    disk = running.app.profile.disk
    assert on(running, routes.RushResult)
    assert (
        len(disk.records(Run)),
        disk.leaderboard.top("rush", Period.ALL, running.app.clock.today()),
    ) == (1, [])


def test_a_missed_safe_can_be_tried_again_and_explained(running):
    missed = answer(running)
    play(running, "-")
    run_out(running)
    press(running, "missed")
    running.guess(missed)
    assert shows(running, "cracked")
    press(running, "how")
    assert running.route.safe.answer == missed
    assert running.app.profile.disk.records(Run)[0].game.score == 0


def test_a_visitor_signs_with_initials_and_an_abandoned_run_is_counted(kiosk):
    driver = kiosk()
    driver.key(pygame.K_SPACE)
    press(driver, "rush")
    play(begin(driver), "+")
    while not on(driver, routes.RushResult):
        driver.step(10)
        driver.key(pygame.K_RIGHT)
    driver.step(1.1)
    press(driver, "name")
    for control in ("key-A", "key-B", "key-C", "done"):
        driver.step(1)
        press(driver, control)
    press(driver, "next")
    play(begin(driver), "+")
    driver.until(lambda: on(driver, routes.Attract), 5)
    disk = driver.app.profile.disk
    assert [
        record.player
        for record in disk.leaderboard.top("rush", Period.TODAY, driver.app.clock.today())
    ] == ["ABC"]
    assert [record.game.gave_up for record in disk.records(Run)] == [False, True]


def test_a_run_that_a_visitor_left_with_no_answer_is_no_play(kiosk):
    press(driver := kiosk(), "wake", "rush")
    begin(driver).until(lambda: on(driver, routes.Attract), 5)
    assert not driver.app.profile.disk.records(Run)


def test_a_kiosk_that_lists_its_modes_gains_none(kiosk):
    driver = kiosk(modes=("classic", "hard", "daily", "digits"))
    driver.key(pygame.K_SPACE)
    assert not {"rush", "safes"} & set(driver.page.controls)


def test_a_visits_limit_leaves_time_to_look_back_at_the_run(kiosk):
    press(driver := kiosk(visit_minutes=1, idle_game=600), "wake", "rush")
    run_out(begin(driver))
    press(driver, "missed", "how")
    assert on(driver, routes.ShowHow)
    press(driver, "back", "back", "next")
    assert on(driver, routes.Goodbye)


def test_a_longer_rush_lasts_six_minutes_even_when_reopened_and_is_never_ranked(launch):
    press(driver := launch(), "settings", "access", "long_rush", "back", "back")
    assert shows(driver, "6 minutes, not ranked")
    press(driver, "rush")
    assert shows(driver, "in 6 minutes")
    play(begin(driver), "+")
    driver.app.profile.change(long_rush=False)
    press(driver := launch(mode="rush"), "resume")
    assert 350 < view(driver).seconds_left <= 360
    run_out(driver)
    assert (driver.route.record.game.score, driver.route.record.game.ranked) == (100, False)
    assert shows(driver, "not ranked")
    assert not driver.app.profile.disk.leaderboard.top("rush", Period.ALL, driver.app.clock.today())
    press(driver, "back")
    assert not shows(driver, "Your best")


def test_the_countdown_hides_the_search_for_the_plainest_first_safe(driver, monkeypatch):
    make, found = rush._make, []

    def noted(*arguments):
        found.append((yield from make(*arguments)))
        return found[-1]

    monkeypatch.setattr(rush, "_make", noted)
    session = rush.RushSession(driver.app.profile)
    assert not found
    driver.open(routes.Rush(session))
    assert view(begin(driver)).rows == found[0].rows
