"""What every safe must be, checked with a scorer that is not the game's."""

from game.solver.reasoning.reasoner import deduce, first_proof
from game.solver.search import run
from tests.solver.naive import every_code, score


def grade_of(steps):
    suppositions = sum(bool(step.cases) for step in steps)
    return min(5, 2 + suppositions) if suppositions else max(len(step.rows) for step in steps)


def broken_rows(safe, code):
    """The rows that a code does not fit, up to the second."""
    broken = []
    for index, row in enumerate(safe.rows):
        if score.__wrapped__(code, row.guess) != row.clue:
            broken.append(index)
            if len(broken) == 2:
                break
    return broken


def assert_sound(safe):
    broken = {code: broken_rows(safe, code) for code in every_code(safe.variant)}
    assert [code for code, rows in broken.items() if not rows] == [safe.answer]
    # A row is needed if some other code fits all but that one.
    assert {rows[0] for rows in broken.values() if len(rows) == 1} == set(range(len(safe.rows)))
    for reason in (deduce, first_proof):
        steps = run(reason(safe.evidence))
        assert (steps[-1].after.code, grade_of(steps)) == (safe.answer, safe.grade)
