"""Makes safes: random rows with none to spare, kept if the reasoner gives them the right grade."""

import random
from collections.abc import Sequence
from functools import reduce
from operator import and_

from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.safe import GRADES, Safe
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.reasoning.engine import Engine
from game.solver.reasoning.moves import Move
from game.solver.reasoning.proofs import needed
from game.solver.reasoning.rules import Count
from game.solver.reasoning.suppositions import next_move
from game.solver.search import Search, Work, paced

_MOST_TRIES = 400
# Past this many, a safe is only tedious.
_MOST_SUPPOSITIONS = 7
# Each row is the plainest (above 0) or the least plain (below) of this many guesses.
_LEANING = {1: 3, 2: 1, 3: 1, 4: -3, 5: -5}
_DRAW = 15


def _plainness(row: Row) -> float:
    """How readily a row gives something away by itself."""
    length, clue = len(row.guess), row.clue
    whole = clue.total in (0, length)
    return 2 * whole + (not clue.exact) + (not clue.misplaced) + (length - len(set(row.guess))) / 2


def _rows(variant: Variant, answer: Code, leaning: int, rng: random.Random) -> Work[list[Row]]:
    """Rows that only the answer fits, and of which none can be dropped."""
    table = space(variant)
    codes, fitting = table.everything, dict[Row, int]()
    while codes.bit_count() > 1:
        guesses = [variant.draw(rng) for _ in range(abs(leaning))]
        rows = [Row(guess, feedback(answer, guess)) for guess in guesses]
        row = (max if leaning > 0 else min)(rows, key=_plainness)
        if row.guess != answer:
            fitting[row] = table.fitting(row)
            codes &= fitting[row]
        yield _DRAW * len(rows) + 80 * table.step
    for row in list(fitting):
        others = (fits for other, fits in fitting.items() if other != row)
        if reduce(and_, others, table.everything) == codes:
            del fitting[row]
    return list(fitting)


def _grade(moves: Sequence[Move]) -> int:
    if suppositions := sum(not isinstance(move, Count) for move in moves):
        return min(GRADES[-1], 2 + suppositions)
    return max(1, *(len(move.rows) for move in moves if isinstance(move, Count)))


def graded(evidence: Evidence, most: int) -> Work[int | None]:
    """None if it is harder than `most`, or if the reasoner wasted a step that raised the grade."""
    engine = Engine(evidence)
    state, moves = engine.start, list[Move]()
    left = _MOST_SUPPOSITIONS if most == GRADES[-1] else most - 2
    # A safe that must be begun with a supposition gives a player no foothold. A liar's is
    # the rows that disagree.
    while not engine.finished(state):
        supposing = (moves or evidence.lying) and left > 0
        move = yield from next_move(engine, state) if supposing else engine.easiest(state)
        if move is None:
            return None
        moves.append(move)
        left -= not isinstance(move, Count)
        state = engine.after(state, move)
    if (grade := _grade(moves)) > most:
        return None
    # Only a second supposition can turn out to have made the first needless.
    if grade > 3:
        moves = yield from needed(engine, engine.start, moves, engine.finished)
    return grade if _grade(moves) == grade else None


def _safe(variant: Variant, grade: int, rng: random.Random) -> Work[Safe]:
    best, tries = None, 0
    while best is None or (best.grade < grade and tries < _MOST_TRIES):
        answer, tries = variant.draw(rng), tries + 1
        rows = yield from _rows(variant, answer, _LEANING[grade], rng)
        found = (
            (yield from graded(Evidence(variant, tuple(rows)), grade)) if len(rows) > 1 else None
        )
        if found and (best is None or found > best.grade):
            best = Safe(variant, tuple(rows), answer, found)
    return best


def make_safe(variant: Variant, grade: int, rng: random.Random) -> Search[Safe]:
    """A fresh safe. Where the variant is too small for the grade, the hardest that was found."""
    return paced(_safe(variant, grade, rng))
