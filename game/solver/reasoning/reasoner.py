"""What the game asks of the reasoner: all that follows, a short proof, or a hint."""

from collections.abc import Collection, Iterable, Sequence

from game.rules.feedback import Row
from game.rules.variant import Variant
from game.solver.reasoning.engine import Engine, Move
from game.solver.reasoning.grid import Fact, State
from game.solver.reasoning.proofs import Goal, first_moves, level, needed, short_proof
from game.solver.reasoning.rules import OBVIOUS
from game.solver.reasoning.steps import Step, steps_of
from game.solver.search import Search, Work, paced

Steps = tuple[Step, ...]


def deduce(variant: Variant, rows: Sequence[Row]) -> Search[Steps]:
    """All that the rules can work out, in order. Nothing, if no code fits the rows."""
    engine = Engine(variant, rows)
    moves, _ = yield from paced(first_moves(engine, engine.grid.start, engine.finished))
    return steps_of(engine, engine.grid.start, moves)


def _reaching(engine: Engine, start: State, goal: Goal) -> Work[list[Move]]:
    moves, reached = yield from first_moves(engine, start, goal)
    return (yield from needed(engine, start, moves, goal)) if reached else []


def first_proof(variant: Variant, rows: Sequence[Row]) -> Search[Steps]:
    """The steps of `deduce` that the code needs. It is quick to find, for weighing many safes."""
    engine = Engine(variant, rows)
    moves = yield from paced(_reaching(engine, engine.grid.start, engine.finished))
    return steps_of(engine, engine.grid.start, moves)


def prove(variant: Variant, rows: Sequence[Row]) -> Search[Steps]:
    """A short way to the only code that fits. Nothing, if the rules do not reach one."""
    engine = Engine(variant, rows)
    if engine.codes.bit_count() != 1:
        return ()
    moves = yield from paced(short_proof(engine, engine.grid.start))
    return steps_of(engine, engine.grid.start, moves)


def obvious(variant: Variant, rows: Sequence[Row]) -> Steps:
    """What can be read straight off single rows, short of the whole code."""
    engine = Engine(variant, rows)
    state, moves = engine.grid.start, []
    for count in engine.counts:
        later = engine.after(state, count)
        if count.rule in OBVIOUS and later != state and not engine.grid.solved(later):
            state = later
            moves.append(count)
    return steps_of(engine, engine.grid.start, moves)


def _unlocking(engine: Engine, start: State) -> Work[list[Move]]:
    """The hardest step of a short proof, after the steps that it rests on."""
    proof = yield from short_proof(engine, start)
    if not proof:
        return []
    *earlier, key = proof[: proof.index(max(proof, key=level)) + 1]

    def is_ready(state: State) -> bool:
        return engine.after(state, key) != state

    return [*(yield from needed(engine, start, earlier, is_ready)), key]


def next_steps(
    variant: Variant, rows: Sequence[Row], marks: Collection[Fact] = ()
) -> Search[Steps]:
    """The way on from those of the marks that the rows prove. Nothing, if the rules find no more.

    With one code left it leads to the step that unlocks the rest; with more it is the easiest step.
    """
    engine = Engine(variant, rows)
    start = engine.grid.knowing(mark for mark in marks if engine.agreeing(mark) == engine.codes)
    if engine.codes.bit_count() == 1:
        moves = yield from paced(_unlocking(engine, start))
    else:
        moves = yield from paced(_reaching(engine, start, lambda state: state != start))
    return steps_of(engine, start, moves)


def wrong_mark(variant: Variant, rows: Sequence[Row], marks: Iterable[Fact]) -> Fact | None:
    """The first mark that is true of no code that fits. One that is only a hunch is let be."""
    engine = Engine(variant, rows)
    return next((mark for mark in marks if engine.codes and not engine.agreeing(mark)), None)
