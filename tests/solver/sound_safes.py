"""What every safe must be, checked with a scorer that is not the game's."""

from game.solver.reasoning.reasoner import deduce, first_proof
from game.solver.search import run
from tests.solver.naive import every_code, groups, plaque_holds, score, shows

PLAQUE = "plaque"


def grade_of(steps):
    suppositions = sum(bool(step.cases) for step in steps)
    return min(5, 2 + suppositions) if suppositions else max(len(step.rows) for step in steps)


def broken_by(safe, code):
    """The plaque and the rows that a code does not fit, up to one more than can be spared."""
    broken = [PLAQUE] if safe.plaque and not plaque_holds(str(safe.plaque), code) else []
    for index, row in enumerate(safe.rows):
        if len(broken) == (2 if safe.liar is None else 3):
            break
        if not shows(code, row):
            broken.append(index)
    return broken


def _assert_one_lie(safe, broken):
    def fitting(dropped):
        left = {code: set(parts) - {dropped} for code, parts in broken.items()}
        return [code for code, parts in left.items() if len(parts) == 1 and PLAQUE not in parts]

    assert all(broken.values())
    assert fitting(None) == [safe.answer] and broken[safe.answer] == [safe.liar]
    assert any(shows(code, safe.rows[safe.liar]) for code in broken)
    for part in (*range(len(safe.rows)), *[PLAQUE][: bool(safe.plaque)]):
        assert len(fitting(part)) > 1


def assert_obeys_its_locks(safe):
    broken = {code: broken_by(safe, code) for code in every_code(safe.variant)}
    assert all(row.clue.exact < safe.variant.length for row in safe.rows)
    assert safe.answer not in [row.guess for row in safe.rows]
    if safe.liar is not None:
        _assert_one_lie(safe, broken)
        return
    fit = [code for code, parts in broken.items() if not parts]
    if safe.last_try:
        assert 3 <= len(fit) <= 6
        assert any(len(groups(fit, guess)) == len(fit) for guess in broken)
    else:
        assert fit == [safe.answer]
    # A row or plaque is needed if some other code fits all but that one.
    needed = {parts[0] for parts in broken.values() if len(parts) == 1}
    assert needed - {PLAQUE} == set(range(len(safe.rows)))
    assert (PLAQUE in needed) == bool(safe.plaque)


def assert_sound(safe):
    """A safe with no trick lock."""
    assert all(score(safe.answer, row.guess) == row.clue for row in safe.rows)
    assert_obeys_its_locks(safe)
    for reason in (deduce, first_proof):
        steps = run(reason(safe.evidence))
        assert (steps[-1].after.code, grade_of(steps)) == (safe.answer, safe.grade)
