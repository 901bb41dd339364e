"""Which game opens: saved games, and the Daily's one go."""

from datetime import UTC, date, datetime, timedelta

import pytest

from game.rules.daily import daily_code
from game.rules.round import Kind
from game.scenes import routes
from scripts.harness.driver import NOON
from tests.support import (
    NEW_YORK,
    finished,
    game,
    miss,
    on,
    press,
    process,
    shows,
    win,
)

_DAY = timedelta(days=1)
_KILLED_MID_DAILY = """
import sys, time
from pathlib import Path
from scripts.harness.driver import Driver
Driver(Path(sys.argv[1]), mode="daily").guess("1122")
print("checked", flush=True)
time.sleep(600)
"""


@pytest.mark.parametrize("way", ["continue", "classic", ""])
def test_a_saved_game_reopens_paused_just_as_it_was(launch, way):
    miss(driver := launch(mode="classic"), 2)
    driver.type_code("56")
    before = game(driver)
    driver = launch(mode="" if way else "classic")
    press(driver, *way.split())
    driver.wait(5, 1)
    assert on(driver, routes.Pause)
    assert game(driver) == before


def test_each_mode_keeps_its_own_unfinished_game(driver, tmp_path):
    ways, games = (
        ("classic", "hard", "daily code", "free start", "free preset-digits practice start"),
        [],
    )
    for way in ways:
        press(driver, *way.split())
        miss(driver)
        press(driver, "pause")
        games.append(game(driver))
        press(driver, "menu")
    assert driver.app.profile.store.unfinished() == games[::-1]
    assert not finished(tmp_path)


@pytest.mark.parametrize(("choice", "kept"), [("choice-0", False), ("choice-1", True)])
def test_new_practice_asks_before_it_ends_the_old(driver, choice, kept):
    press(driver, "free", "start")
    miss(driver)
    old = game(driver).id
    press(driver, "pause", "menu", "free", "preset-hard", "start", choice)
    assert (game(driver).id == old) is kept


@pytest.mark.parametrize(
    ("rule", "utc", "day"),
    [
        ("UTC0", "2026-12-25 11:00", "2026-12-25"),
        ("<+14>-14", "2026-12-25 11:00", "2026-12-26"),
        ("<-12>12", "2026-12-25 11:00", "2026-12-24"),
        (NEW_YORK, "2026-03-09 03:59", "2026-03-08"),
        (NEW_YORK, "2026-03-09 04:01", "2026-03-09"),
        (NEW_YORK, "2026-11-02 04:59", "2026-11-01"),
        (NEW_YORK, "2026-11-02 05:01", "2026-11-02"),
    ],
)
def test_the_daily_follows_the_local_date(launch, zone, rule, utc, day):
    zone(rule)
    driver = launch(mode="daily", start=datetime.fromisoformat(utc).replace(tzinfo=UTC))
    assert game(driver).secret == daily_code(date.fromisoformat(day))


def test_a_daily_that_ends_after_midnight_counts_for_its_own_date(launch):
    driver = launch(mode="daily", start=NOON.replace(hour=23, minute=59, second=50))
    miss(driver)
    driver.wait(20, 5)
    win(driver)
    assert (game(driver).daily, game(driver).ranked) == (NOON.date(), False)
    press(driver, "back", "daily", "code")
    assert game(driver).secret == daily_code(NOON.date() + _DAY)
    win(driver)
    assert shows(driver, "streak: 2")


def test_yesterdays_unfinished_daily_blocks_nothing_and_is_kept(launch):
    miss(launch(mode="daily"))
    win(driver := launch(mode="daily", start=NOON + _DAY))
    press(driver, "back", "continue", "resume")
    assert (game(driver).daily, len(game(driver).guesses)) == (NOON.date(), 1)


def test_a_menu_left_open_over_midnight_offers_the_new_daily(launch):
    win(driver := launch(mode="daily"))
    press(driver, "back")
    before = driver.page.controls["daily"].label
    driver.wall += _DAY.total_seconds()
    driver.step()
    assert driver.page.controls["daily"].label != before


@pytest.mark.parametrize(("play", "route"), [(miss, routes.Pause), (win, routes.Results)])
def test_a_clock_set_back_gives_no_second_go(launch, play, route):
    play(driver := launch(mode="daily"))
    go = game(driver)
    win(launch(mode="daily", start=NOON + _DAY))
    driver = launch(mode="daily")
    assert on(driver, route)
    assert (game(driver).id, game(driver).guesses) == (go.id, go.guesses)


def test_practising_a_date_with_the_clock_set_forward_spends_its_go(launch):
    driver = launch(start=NOON + _DAY)
    press(driver, "records", "tab-Daily", f"day-{NOON.day}", "code")
    assert game(driver).kind is Kind.PRACTICE
    win(driver)
    driver = launch(mode="daily")
    assert shows(driver, "already")
    press(driver, "back", "daily", "code")
    assert on(driver, routes.Calendar)


def test_a_killed_daily_resumes_with_its_guess(launch, tmp_path):
    with process("-c", _KILLED_MID_DAILY, tmp_path, PYGAME_HIDE_SUPPORT_PROMPT="1") as child:
        assert child.stdout.readline() == "checked\n"
    driver = launch(mode="daily")
    assert on(driver, routes.Pause)
    assert game(driver).guesses == ("1122",)
