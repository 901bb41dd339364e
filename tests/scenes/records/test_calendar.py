from datetime import date, timedelta

import pytest

from game.rules.daily import daily_code
from game.scenes import routes
from game.text import formats
from scripts.harness.driver import NOON
from tests.support import game, on, press, shows, win


@pytest.fixture
def calendar(launch):
    """On the 25th, with the Dailies of the 21st, 22nd and 24th cracked."""
    for days_ago in (4, 3, 1):
        win(launch(mode="daily", start=NOON - timedelta(days_ago)))
    press(driver := launch(), "records", "tab-Daily")
    return driver


def test_a_missed_day_ends_the_streak_and_practice_does_not_mend_it(calendar):
    assert shows(calendar, "streak 1", "best 2", "11:59:")
    press(calendar, "day-23")
    assert game(calendar).practice
    assert game(calendar).secret == daily_code(date(2026, 12, 23))
    win(calendar)
    press(calendar, "back", "records", "tab-Daily")
    assert shows(calendar, "streak 1", "best 2")
    assert "practised" in calendar.page.controls["day-23"].label


def test_a_played_day_shows_its_result_and_the_future_is_shut(calendar):
    press(calendar, "day-26", "month-more")
    assert on(calendar, routes.Calendar)
    assert shows(calendar, "December 2026")
    press(calendar, "day-22")
    assert (game(calendar).daily.day, game(calendar).cracked) == (22, True)


@pytest.mark.parametrize(("first_weekday", "leftmost"), [(0, 7), (6, 6), (5, 5)])
def test_weeks_start_on_the_languages_first_day(driver, monkeypatch, first_weekday, leftmost):
    monkeypatch.setattr(formats, "first_weekday", lambda: first_weekday)
    press(driver, "records", "tab-Daily")
    assert min(range(1, 8), key=lambda day: driver.page.controls[f"day-{day}"].rect.x) == leftmost
