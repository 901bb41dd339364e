from datetime import datetime

import pytest

from game.kiosk.faults import FaultError, Problem
from game.kiosk.hours import OpeningHours, parse_period

WEEK, EVERY_DAY = set(range(5)), set(range(7))


@pytest.mark.parametrize(
    ("text", "days", "opens", "closes"),
    [
        ("09:00-17:30", EVERY_DAY, 9, 17.5),
        ("9-17", EVERY_DAY, 9, 17),
        ("Mon-Fri 9.30 – 17.00", WEEK, 9.5, 17),
        ("Monday to Friday: 9am to 5:30 PM", WEEK, 9, 17.5),
        ("Sat, Sun 12pm-12am", {5, 6}, 12, 24),
        ("Tues. & Thurs. 10-5pm", {1, 3}, 10, 17),
        ("Fri-Mon 18:00-2:00", {4, 5, 6, 0}, 18, 26),
        ("09:00-05:00", EVERY_DAY, 9, 29),
        ("Wed 00:00-24:00", {2}, 0, 24),
    ],
)
def test_hours_are_read_as_people_write_them(text, days, opens, closes):
    period = parse_period(text)
    assert (period.days, period.opens, period.closes) == (days, opens * 60, closes * 60)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        *((text, Problem.AMBIGUOUS_HOURS) for text in ("9-5", "09:00-5:00", "12:00-4:30", "1-5pm")),
        *(
            (text, Problem.NOT_HOURS)
            for text in ("Mon", "9:60-17", "9-25", "T 9-17", "Lun 9-17", "13pm-14pm", "- 9-17")
        ),
    ],
)
def test_hours_are_never_guessed(text, problem):
    with pytest.raises(FaultError) as caught:
        parse_period(text)
    assert caught.value.fault.problem is problem


@pytest.mark.parametrize(
    ("day", "hour", "minute", "is_open"),
    [
        (21, 9, 59, False),
        (21, 10, 0, True),
        (21, 16, 59, True),
        (21, 17, 0, False),
        (22, 12, 0, False),
        (27, 23, 0, True),
        (28, 1, 59, True),
        (28, 2, 0, False),
        (27, 1, 0, False),
    ],
)
def test_a_late_night_belongs_to_the_day_on_which_it_began(day, hour, minute, is_open):
    hours = OpeningHours((parse_period("Mon 10:00-17:00"), parse_period("Sun 20:00-02:00")))
    assert hours.is_open(datetime(2026, 12, day, hour, minute)) == is_open  # The 21st is a Monday.


def test_with_no_hours_it_never_closes():
    assert OpeningHours().is_open(datetime(2026, 12, 25, 3))
