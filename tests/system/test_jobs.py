import time
from itertools import count

import pytest

from game.system.jobs import Worker


@pytest.fixture(autouse=True)
def a_millisecond_a_step(monkeypatch):
    monkeypatch.setattr(time, "perf_counter_ns", count(step=1_000_000).__next__)


def _search(steps, result):
    for step in range(steps):
        yield step / steps
    return result


def test_a_search_takes_most_of_each_frame_and_reports_once():
    worker, results, progress = Worker(), [], []
    worker.start(_search(100, "found"), results.append)
    while not worker.work():
        progress.append(worker.progress)
    assert 100 // 17 <= len(progress) <= 100 // 12
    assert progress == sorted(set(progress))
    assert (worker.work(), worker.busy, results) == (False, False, ["found"])


def test_a_search_that_is_cancelled_or_replaced_never_reports():
    worker, results = Worker(), []
    worker.start(_search(1, "cancelled"), results.append)
    worker.cancel()
    worker.work()
    worker.start(_search(1, "replaced"), results.append)
    worker.start(_search(1, "last"), results.append)
    worker.work()
    assert results == ["last"]


def test_a_report_may_start_the_next_search():
    worker, results = Worker(), []
    worker.start(_search(1, "first"), lambda _: worker.start(_search(1, "next"), results.append))
    while worker.busy:
        worker.work()
    assert results == ["next"]


@pytest.mark.parametrize(("drawing", "steps"), [(1, 14), (8, 7), (40, 3)])
def test_a_search_gets_what_drawing_leaves_of_a_frame_and_never_nothing(drawing, steps):
    worker = Worker()
    worker.start(_search(1000, None), print)
    for _ in range(20):
        worker.work()
        for _ in range(drawing):
            time.perf_counter_ns()
    assert 1000 * worker.progress / 20 == pytest.approx(steps, abs=1)
