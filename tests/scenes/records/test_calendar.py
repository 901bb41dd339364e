from datetime import date, timedelta

import pytest

from game.play.safes.daily import daily_safe
from game.play.safes.daily_safes import DailySafes
from game.rules.daily import daily_code
from game.scenes import routes
from game.text import formats
from scripts.harness.driver import NOON
from tests.hands import Finger
from tests.support import game, on, press, shows, win


@pytest.fixture
def calendar(launch):
    """On the 25th, with the Dailies of the 21st, 22nd and 24th cracked."""
    for days_ago in (4, 3, 1):
        win(launch(mode="daily", start=NOON - timedelta(days_ago)))
    press(driver := launch(), "records", "tab-Daily")
    return driver


def test_a_missed_day_ends_the_streak_and_practice_does_not_mend_it(calendar):
    assert shows(calendar, "streak: 1. best: 2", "11 hours")
    press(calendar, "day-23", "code")
    assert game(calendar).practice
    assert game(calendar).secret == daily_code(date(2026, 12, 23))
    win(calendar)
    press(calendar, "back", "records", "tab-Daily")
    assert shows(calendar, "streak: 1. best: 2")
    assert "practised" in calendar.page.controls["day-23"].label


def test_a_played_day_shows_its_result_and_the_future_is_shut(calendar):
    press(calendar, "day-26", "month-more")
    assert on(calendar, routes.Calendar)
    assert shows(calendar, "December 2026")
    press(calendar, "day-22", "code")
    assert (game(calendar).daily.day, game(calendar).cracked) == (22, True)


@pytest.mark.parametrize(("first_weekday", "leftmost"), [(0, 7), (6, 6), (5, 5)])
def test_weeks_start_on_the_languages_first_day(driver, monkeypatch, first_weekday, leftmost):
    monkeypatch.setattr(formats, "first_weekday", lambda: first_weekday)
    press(driver, "records", "tab-Daily")
    assert min(range(1, 8), key=lambda day: driver.page.controls[f"day-{day}"].rect.x) == leftmost


def crack_safe(hands):
    """It is given the answer, under whatever disguise."""
    hands.press("key-1", "clear")
    hands.guess(hands.driver.app.profile.store.unfinished()[0].answer)


def streaks(driver):
    found = driver.app.supply(DailySafes).streaks()
    return found.current, found.best


def test_each_device_alone_cracks_and_shares_todays_safe_which_has_one_go(hands):
    driver, safe = hands.driver, daily_safe(NOON.date())
    hands.press("daily", "safe")
    assert driver.route.session.view.rows == safe.rows
    hands.guess(safe.answer)
    hands.press("share")
    assert driver.app.nav.top.text.startswith("Codebreaker Daily safe 2026-12-25\n★★★\nRust")
    hands.press("back", "next", "safe")
    assert on(driver, routes.SafeResult)


def test_the_safes_streak_counts_only_safes_cracked_in_their_own_go(launch):
    for day in (20, 21, 22):
        hands = Finger(driver := launch(start=NOON.replace(day=day)))
        hands.press("daily", "safe")
        crack_safe(hands)
    assert shows(driver, "3 days in a row")
    hands.press("share")
    assert "Streak: 3" in driver.app.nav.top.text
    driver = launch(start=NOON.replace(day=23))
    assert streaks(driver) == (3, 3)
    press(driver, "daily", "safe", "key-1", "pause", "give-up", "choice-0")
    driver.settle()
    press(driver, "back")
    assert shows(driver, "not cracked", "Streak: 0. Best: 3.")
    hands = Finger(driver := launch())
    hands.press("daily", "day-23", "safe")
    assert driver.route.session.view.rows != daily_safe(date(2026, 12, 23)).rows
    crack_safe(hands)
    hands.press("next")
    assert streaks(driver) == (0, 3)
    assert "3 stars" in driver.page.controls["day-23"].label


def test_the_calendar_shows_medals_that_were_never_worked_out(calendar):
    calendar.settle()
    assert "Bronze medal" in calendar.page.controls["day-21"].label


def test_a_kiosk_that_offers_the_daily_alone_has_both_cards_and_no_calendar(kiosk):
    press(driver := kiosk(modes=("daily",)), "wake", "daily")
    assert "day-1" not in driver.page.controls
    press(driver, "safe")
    assert on(driver, routes.SafeBoard)
