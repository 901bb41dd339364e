"""What the game asks of the reasoner: all that follows, a short proof, or the next step."""

from collections.abc import Callable, Collection, Iterable, Sequence

from game.rules.feedback import Row
from game.rules.variant import Variant
from game.solver.reasoning.engine import Engine, Move
from game.solver.reasoning.grid import Fact, State
from game.solver.reasoning.steps import Step, steps_of
from game.solver.search import Search, Work, paced

_Goal = Callable[[State], bool]
_REPLAY = 20


def _moves(engine: Engine, state: State, goal: _Goal) -> Work[tuple[list[Move], bool]]:
    """The moves up to the goal or up to the last that can be made, and whether it was reached."""
    moves: list[Move] = []
    while not goal(state):
        move = yield from engine.next_move(state)
        if move is None:
            return moves, False
        moves.append(move)
        state = engine.after(state, move)
    return moves, True


def needed(engine: Engine, start: State, moves: Sequence[Move], goal: _Goal) -> Work[list[Move]]:
    """The moves without those that the goal can do without."""
    states = [start]
    for move in moves[:-1]:
        states.append(engine.after(states[-1], move))
    kept: list[Move] = []
    for place in reversed(range(len(moves))):
        state, useful = states[place], []
        for move in kept:
            if not goal(state) and (later := engine.after(state, move)) != state:
                state = later
                useful.append(move)
        kept = useful if goal(state) else [moves[place], *kept]
        yield _REPLAY * len(kept)
    return kept


def deduce(variant: Variant, rows: Sequence[Row]) -> Search[tuple[Step, ...]]:
    """All that the rules can work out, in order. Nothing, if no code fits the rows."""

    def work() -> Work[tuple[Step, ...]]:
        engine = Engine(variant, rows)
        moves, _ = yield from _moves(engine, engine.grid.start, engine.grid.solved)
        return steps_of(engine, engine.grid.start, moves)

    return paced(work())


def prove(variant: Variant, rows: Sequence[Row]) -> Search[tuple[Step, ...]]:
    """Just the steps that are needed to reach the code. Nothing, if they do not reach it."""
    engine = Engine(variant, rows)
    if engine.codes.bit_count() != 1:
        return ()
    return (yield from paced(_reaching(engine, engine.grid.start, engine.grid.solved)))


def _reaching(engine: Engine, start: State, goal: _Goal) -> Work[tuple[Step, ...]]:
    moves, reached = yield from _moves(engine, start, goal)
    if not reached:
        return ()
    return steps_of(engine, start, (yield from needed(engine, start, moves, goal)))


def next_steps(
    variant: Variant, rows: Sequence[Row], marks: Collection[Fact] = ()
) -> Search[tuple[Step, ...]]:
    """The easiest way to something that can be marked in the notes and is not among `marks`.

    That is one step, but for any counts of a symbol that must come first, as notes cannot hold
    them. Marks that the rows prove are built on. Nothing, if the rules find no more.
    """
    engine = Engine(variant, rows)
    grid = engine.grid
    proved = [mark for mark in marks if engine.agreeing(mark) == engine.codes]
    true, false = ({grid.cell(m) for m in proved if m.holds is side} for side in (True, False))
    start = grid.learn(grid.start, sum(true), sum(false))

    def is_news(state: State) -> bool:
        return bool((state[0] ^ start[0] | state[1] ^ start[1]) & grid.markable)

    return paced(_reaching(engine, start, is_news))


def wrong_mark(variant: Variant, rows: Sequence[Row], marks: Iterable[Fact]) -> Fact | None:
    """The first mark that is true of no code that fits. One that is only a hunch is let be."""
    engine = Engine(variant, rows)
    return next((mark for mark in marks if engine.codes and not engine.agreeing(mark)), None)
