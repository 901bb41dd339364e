from dataclasses import replace
from datetime import date

import pytest

from game.rules.draft import Draft
from game.rules.refusal import Reason
from game.rules.rush import Answer, Run, scheduled
from game.rules.safe import Safe
from game.rules.variant import CLASSIC
from tests.rules.samples import refused
from tests.solver.naive import against


def run_of(marks, grade=1):
    safe = Safe(CLASSIC, against("1246", ("6111", "5163", "5522")), "1246", grade)
    answers = tuple(Answer(safe, "1246" if mark == "+" else "1111") for mark in marks)
    return Run("id", date(2026, 12, 25), safe, Draft(CLASSIC, "1246"), answers)


@pytest.mark.parametrize(
    ("marks", "grade", "score", "combo"),
    [
        ("++", 1, 200, 1),
        ("+++", 1, 300, 2),
        ("++++", 3, 1500, 2),
        ("++++-+", 1, 600, 1),
        ("+" * 14, 1, 300 + 600 + 900 + 5 * 400, 4),
    ],
)
def test_the_combo_rises_with_every_three_in_a_row_and_a_miss_ends_it(marks, grade, score, combo):
    run = run_of(marks, grade)
    assert (run.score, run.combo) == (score, combo)


def test_each_miss_costs_ten_of_the_180_seconds():
    run = run_of("+--").after(15_999)
    assert (run.seconds_left, run.over) == (1, False)
    assert (run.after(500).steps, run.after(500).ranked) == (16_000, True)
    with refused(Reason.GAME_OVER):
        run.after(1).answer()


def test_only_a_fair_run_that_scored_and_ran_out_of_time_is_ranked():
    ended = run_of("+").after(18_000)
    assert (ended.ranked, ended.score) == (True, 100)
    others = [run_of("+"), run_of("-").after(18_000), replace(ended, restored=True)]
    assert not any(run.ranked for run in [*others, replace(ended, gave_up=True)])


def test_after_a_miss_the_combo_takes_three_more_in_a_row():
    assert [run_of(f"+++-{'+' * count}").combo for count in range(4)] == [1, 1, 1, 2]


def test_the_schedule_starts_on_three_slots_and_climbs_to_the_top_grade():
    tiers = [scheduled(opened) for opened in range(30)]
    assert tiers[0].variant.length == 3
    assert [tier.grade for tier in tiers] == sorted(tier.grade for tier in tiers)
    assert {tier.grade for tier in tiers} == {1, 2, 3, 4, 5}
