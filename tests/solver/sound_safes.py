"""What every safe must be, checked with a scorer that is not the game's."""

from functools import cache

import numpy as np

from game.solver.reasoning.reasoner import deduce, first_proof
from game.solver.search import run
from tests.solver.naive import every_code, plaque_holds, score


def grade_of(steps):
    suppositions = sum(bool(step.cases) for step in steps)
    return min(5, 2 + suppositions) if suppositions else max(len(step.rows) for step in steps)


@cache
def _tables(variant):
    """For every code: its symbol in each slot, and its copies of each symbol."""
    slots = np.array([list(map(int, code)) for code in every_code(variant)], np.int8).T.copy()
    return slots, {s: (slots == int(s)).sum(0, np.int8) for s in variant.alphabet}


def _scores(variant, guess):
    slots, copies = _tables(variant)
    exact = sum((slot == int(s)).astype(np.int8) for slot, s in zip(slots, guess, strict=True))
    return exact, sum(np.minimum(copies[symbol], guess.count(symbol)) for symbol in set(guess))


def _breaks(variant, row):
    exact, total = _scores(variant, row.guess)
    wrong = {"fog": total != row.clue.total, "rust": exact != row.clue.exact}
    return wrong.get(row.clue.veil, wrong["fog"] | wrong["rust"])


@cache
def _stated(variant, plaque):
    return np.array([not plaque or plaque_holds(str(plaque), code) for code in every_code(variant)])


def _can_be_told_apart(variant, codes):
    clues = np.sort(
        [10 * exact + total for exact, total in (_scores(variant, c) for c in codes)], 0
    )
    return np.diff(clues, axis=0).all(0).any()


def assert_obeys_its_locks(safe):
    variant, codes, lies = safe.variant, every_code(safe.variant), safe.liar is not None
    breaks = np.array([_breaks(variant, row) for row in safe.rows], np.int8)
    broken, stated = breaks.sum(0), _stated(variant, safe.plaque)
    fit = [codes[index] for index in np.flatnonzero(stated & (broken == lies))]
    assert not {row.guess for row in safe.rows} & set(fit)
    if safe.last_try:
        assert 3 <= len(fit) <= 6 and _can_be_told_apart(variant, fit)
    else:
        assert fit == [safe.answer]
    if lies:
        lie = breaks[safe.liar]
        assert not (stated & (broken == 0)).any()
        assert lie[codes.index(safe.answer)] and not lie.all()
        assert safe.rows[safe.liar].clue.exact < variant.length
    # Without any one row, or the plaque, more codes fit.
    assert all((stated & (broken - row == lies)).sum() > len(fit) for row in breaks)
    assert not safe.plaque or (broken == lies).sum() > len(fit)


def assert_sound(safe):
    """A safe with no trick lock."""
    assert all(score(safe.answer, row.guess) == row.clue for row in safe.rows)
    assert_obeys_its_locks(safe)
    for reason in (deduce, first_proof):
        steps = run(reason(safe.evidence))
        assert (steps[-1].after.code, grade_of(steps)) == (safe.answer, safe.grade)
