import sys
import time
from datetime import datetime
from itertools import accumulate
from types import SimpleNamespace

import pytest

from game.system.clock import Clock, Tick, steady_nanoseconds
from tests.support import NEW_YORK

SECOND = 1_000_000_000


def _ticks(*gaps):
    clock = Clock(accumulate(gaps, initial=0).__next__)
    return [clock.advance() for _ in gaps]


@pytest.mark.parametrize("gap", [1_000_000, 16_666_667, 333_333_333, 7 * SECOND])
def test_no_time_is_lost_or_gained_at_any_frame_rate(gap):
    assert sum(tick.steps for tick in _ticks(*[gap] * 1000)) == gap * 1000 * 100 // SECOND


def test_only_a_gap_over_ten_seconds_is_a_suspend():
    assert _ticks(10 * SECOND, 10 * SECOND + 1, 9999 * SECOND, SECOND) == [
        Tick(1000, False),
        Tick(1000, True),
        Tick(1000, True),
        Tick(100, False),
    ]


def test_a_source_that_jumps_back_credits_nothing_for_the_jump():
    assert [tick.steps for tick in _ticks(SECOND, -50 * SECOND, SECOND)] == [100, 0, 100]


@pytest.mark.skipif(sys.platform != "linux", reason="Linux's own clocks")
def test_a_sleep_that_the_monotonic_clock_misses_is_seen(monkeypatch):
    clock, read = Clock(), time.clock_gettime_ns
    slept = {time.CLOCK_BOOTTIME: 3600 * SECOND}
    monkeypatch.setattr(time, "clock_gettime_ns", lambda which: read(which) + slept.get(which, 0))
    assert clock.advance().suspended


@pytest.mark.parametrize(
    ("rule", "day", "hours"),
    [
        (NEW_YORK, "2026-03-08", 23),
        (NEW_YORK, "2026-11-01", 25),
        (NEW_YORK, "2026-12-31", 24),
        ("<-04>4<-03>,M9.1.6/24,M4.1.6/24", "2026-09-05", 24),
        ("<-04>4<-03>,M9.1.6/24,M4.1.6/24", "2026-04-04", 25),
    ],
    ids=["short day", "long day", "year's end", "midnight skipped", "midnight put off"],
)
def test_the_time_to_the_next_date_is_real_time(zone, rule, day, hours):
    zone(rule)
    clock = Clock(timestamp=datetime.fromisoformat(day).timestamp)
    assert (str(clock.today()), clock.seconds_to_midnight()) == (day, hours * 3600)


def test_windows_is_timed_by_its_fine_clock(monkeypatch):
    monkeypatch.setattr("game.system.clock.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("game.system.clock.time", SimpleNamespace(perf_counter_ns=lambda: 7))
    assert steady_nanoseconds() == 7
