import pytest

from game.system.pace import Pace


class Oversleeper:
    now = 0.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 0.001


@pytest.fixture
def time(monkeypatch):
    monkeypatch.setattr("game.system.pace.time", fake := Oversleeper())
    return fake


def test_neither_work_nor_oversleeping_makes_it_drift(time):
    pace = Pace()
    for frame in range(600):
        time.now += frame % 7 / 1000
        pace.wait(60)
    assert time.now == pytest.approx(10.001)


def test_a_stall_is_not_followed_by_a_burst(time):
    pace = Pace()
    time.now = 1.0
    pace.wait(60)
    pace.wait(60)
    assert time.now == pytest.approx(1.001 + 1 / 60)
