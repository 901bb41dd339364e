"""A Heist's doors, purse, tools and ID."""

import random
from itertools import pairwise, permutations, product

import pytest

from game.rules.heist.break_in import BreakIn
from game.rules.heist.doors import ALARMS, SEEDS, SHORT, Job, Plan, offers, plan_id, read_plan_id
from game.rules.heist.progress import Act, Progress
from game.rules.heist.tools import Tool, tool_offers
from game.rules.heist.waste import costliest, misses
from game.rules.puzzle import puzzle_id, read_puzzle_id
from game.rules.refusal import Reason
from game.rules.variant import CLASSIC
from scripts.harness.burglars import Careful, Forgetful
from tests.rules.samples import refused

PLANS = [Plan(level, seed) for level, seed in product((SHORT, *ALARMS), range(40))]


def positions(plan, kind=Careful):
    player, runs = kind(random.Random(plan.seed)), [Progress(plan)]
    while not runs[-1].over:
        runs.append(runs[-1].after(player.move(runs[-1])))
    return runs


def door(lock, purse=9):
    return BreakIn.begin(Job(lock, 4, 5, 700), purse, "seed")


def test_a_seed_gives_the_same_doors_codes_and_answers_on_every_python():
    run = Progress(read_plan_id("PRN9-JGG4"))
    assert run.plan == Plan(3, 2026)
    assert [[(j.lock, j.pay, j.loot) for j in pair] for pair in offers(run.plan)] == [
        [("twins", 4, 450), ("liar", 5, 200)],
        [("plaque", 2, 600), ("rust", 5, 300)],
        [("plain", 2, 750), ("late", 5, 400)],
        [("plaque", 1, 1050), ("rust", 5, 500)],
        [("late", 3, 1200), ("plain", 4, 700)],
        [("shifty", 0, 1000)],
    ]
    told = []
    while not run.over:
        if run.tools_offered:
            run = run.after((Act.TAKE, run.tools_offered[0]))
        run = run.after((Act.ENTER, "0"))
        run = run.after((Act.GUESS, "1123"[: run.at.variant.length]))
        lock = run.at.positions[-1]
        told.append(f"{'/'.join(lock.codes)} {lock.evidence.rows[0].clue.total}")
        while run.at and not run.over:
            run = run.after((Act.GUESS, run.at.positions[-1].shut[0]))
    assert (told, run.taken, run.score) == (
        ["143/511 1", "134 1", "415 1", "3313 2", "2421 0", "6254 1"],
        ("stethoscope", "torch"),
        5850,
    )


def test_neither_door_is_better_in_every_way_and_the_last_is_shifty():
    for plan in PLANS:
        *pairs, (last,) = offers(plan)
        assert (len(pairs), last.lock) == (2 if plan.level == SHORT else 5, "shifty")
        for one, other in (order for pair in pairs for order in permutations(pair)):
            assert one.lock not in (other.lock, "shifty")
            assert (one.pay - one.usual > other.pay - other.usual) == (one.loot < other.loot)
        assert pairs[0][0].variant(0).size <= 125


def test_each_level_has_a_thinner_purse_and_no_smaller_door():
    for easier, harder in pairwise(ALARMS.values()):
        assert harder.purse < easier.purse
        assert all(a <= b for a, b in zip(easier.sizes, harder.sizes, strict=True))
        assert harder.sizes != easier.sizes


def test_two_tools_are_picked_from_four():
    for plan in PLANS:
        first, second = tool_offers(plan).values()
        assert {*first, *second} == set(Tool)


@pytest.mark.parametrize("kind", [Careful, Forgetful])
def test_the_purse_and_score_add_up_move_by_move(kind):
    endings = set()
    for plan in PLANS[::7]:
        runs, purse, loot = positions(plan, kind), plan.alarm.purse, 0
        for before, after in pairwise(runs):
            if before.at and before.at.spent < after.break_ins[-1].spent:
                purse -= 1
            if "sack" in before.tools and "sack" not in after.tools:
                purse -= 2
            if after.cracked > before.cracked:
                break_in = after.break_ins[-1]
                factor = (2 if "sack" in break_in.tools else 1) / (
                    2 if "drill" in break_in.tools else 1
                )
                purse, loot = purse + break_in.job.pay, loot + break_in.job.loot * factor
            assert (after.purse, after.loot) == (purse, loot)
            assert after.over == (after.cracked == after.doors or purse == 0)
        assert after.score == loot + 100 * purse * after.won
        endings.add(after.won)
        with refused(Reason.GAME_OVER):
            after.after((Act.GUESS, "111"))
    assert endings == {True, False}


def test_the_last_guess_can_still_crack_a_door_and_be_paid():
    break_in = door("plain", purse=1)
    assert break_in.guess(break_in.positions[0].codes[0]).purse == 5


def test_no_move_is_taken_out_of_turn():
    runs = positions(Plan(1, 0))
    picking = next(run for run in runs if run.tools_offered)
    other = next(tool for tool in Tool if tool not in picking.tools_offered)
    for run, move in (
        (runs[0], (Act.GUESS, "111")),
        (runs[1], (Act.ENTER, "1")),
        (runs[1], (Act.USE, "torch:1")),
        (picking, (Act.ENTER, "0")),
        (picking, (Act.TAKE, other)),
    ):
        with refused(Reason.OUT_OF_TURN):
            run.after(move)


def test_what_a_tool_tells_becomes_evidence_and_costs_no_guess():
    break_in = door("liar")
    code = break_in.positions[0].codes[0]
    heard = break_in.use(Tool.STETHOSCOPE, "3").use(Tool.TORCH, "6")
    told = [str(plaque) for plaque in heard.positions[-1].evidence.plaques]
    assert told == [f"slot:{code[2]}3", f"count:6{code.count('6')}"]
    assert heard.purse == 9
    assert heard.lock.fitting(heard.positions[-1].evidence)[0].bit_count() < 216


def test_a_tool_turns_to_the_twin_that_is_still_shut():
    break_in = door("twins")
    first, second = break_in.positions[0].codes
    (plaque,) = break_in.guess(first).use(Tool.STETHOSCOPE, "1").positions[-1].evidence.plaques
    assert (plaque.twin, plaque.symbols) == (True, second[0])


def test_a_drill_takes_out_a_trick_only_before_anything_else():
    drilled = door("twins").use(Tool.DRILL, "")
    assert (drilled.variant.lock, len(drilled.positions[0].codes), drilled.loot) == (
        "plain",
        1,
        350,
    )
    with refused(Reason.NOTHING_TO_DRILL):
        door("plaque").use(Tool.DRILL, "")
    for begun in (door("rust").guess("1111"), door("rust").use(Tool.TORCH, "1")):
        with refused(Reason.TOO_LATE_TO_DRILL):
            begun.use(Tool.DRILL, "")


def test_the_sack_costs_two_guesses_and_never_the_last():
    sacked = door("rust", purse=4).guess("1111").use(Tool.SACK, "")
    assert (sacked.purse, sacked.spent, sacked.loot) == (1, 1, 1400)
    with refused(Reason.SACK_TOO_DEAR):
        door("rust", purse=3).guess("1111").use(Tool.SACK, "")


def test_the_door_that_cost_the_run_is_the_one_with_the_wasted_guesses():
    run = next(run for run in positions(Plan(1, 1)) if run.at and len(run.break_ins) == 2)
    wrong = next(code for code in ("111", "222", "333") if code not in run.at.positions[-1].codes)
    while not run.over:
        run = run.after((Act.GUESS, wrong))
    assert costliest(run) == 1
    assert misses(run.at) >= run.at.spent - 1


def test_an_id_gives_its_plan_and_a_bad_one_its_reason():
    for plan in (Plan(SHORT, 0), Plan(5, SEEDS - 1)):
        assert read_plan_id(plan_id(plan).lower()) == plan
    for text, reason in (
        ("ABC", Reason.ID_LENGTH),
        ("ABCD-EFGH", Reason.ID_WRONG),
        (plan_id(Plan(6, 1)), Reason.ID_WRONG),
        (puzzle_id(CLASSIC, "1234"), Reason.ID_OF_A_PUZZLE),
    ):
        with refused(reason):
            read_plan_id(text)
    with refused(Reason.ID_OF_A_HEIST):
        read_puzzle_id(plan_id(Plan(1, 1)))
