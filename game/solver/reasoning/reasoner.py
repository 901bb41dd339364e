"""What the game asks of the reasoner: all that follows, a short proof, or a hint."""

from collections.abc import Collection, Iterable

from game.rules.evidence import Evidence
from game.rules.locks import last_try
from game.rules.safe import Safe
from game.solver.reasoning import tries
from game.solver.reasoning.engine import Engine
from game.solver.reasoning.grid import Fact, State
from game.solver.reasoning.moves import Move
from game.solver.reasoning.proofs import Goal, first_moves, level, needed, short_proof
from game.solver.reasoning.rules import OBVIOUS, Rule
from game.solver.reasoning.steps import Step, steps_of
from game.solver.search import Search, Work, paced

Steps = tuple[Step, ...]


def deduce(evidence: Evidence) -> Search[Steps]:
    """All that the rules can work out, in order. Nothing, if no code fits."""
    engine = Engine(evidence)
    moves, _ = yield from paced(first_moves(engine, engine.start, engine.finished))
    return steps_of(engine, engine.start, moves)


def _reaching(engine: Engine, start: State, goal: Goal) -> Work[list[Move]]:
    moves, reached = yield from first_moves(engine, start, goal)
    return (yield from needed(engine, start, moves, goal)) if reached else []


def first_proof(evidence: Evidence) -> Search[Steps]:
    """The steps of `deduce` that the code needs. It is quick to find, for weighing many safes."""
    engine = Engine(evidence)
    moves = yield from paced(_reaching(engine, engine.start, engine.finished))
    return steps_of(engine, engine.start, moves)


def prove(evidence: Evidence) -> Search[Steps]:
    """A short way to the only code that fits. Nothing, if the rules do not reach one."""
    engine = Engine(evidence)
    if engine.codes.bit_count() != 1:
        return ()
    moves = yield from paced(short_proof(engine, engine.start))
    return steps_of(engine, engine.start, moves)


def list_codes(evidence: Evidence, marks: Iterable[Fact] = ()) -> Search[Steps]:
    """The way to the few codes that a last try must tell apart."""
    engine = Engine(evidence)
    start = end = engine.knowing(marks)
    moves: list[Move] = []
    while move := (yield from paced(engine.easiest(end))):
        moves.append(move)
        end = engine.after(end, move)

    fewest = engine.knowledge(end).allowed

    def as_few(state: State) -> bool:
        wider = state[1] & ~end[1] & engine.grid.places
        return not wider and engine.knowledge(state).allowed == fewest

    steps = steps_of(engine, start, (yield from paced(needed(engine, start, moves, as_few))))
    return *steps, tries.listing(evidence, steps[-1].after if steps else engine.knowledge(start))


def prove_safe(safe: Safe) -> Search[Steps]:
    """All that Show me how shows. Under last-try it goes on to a good try, and its outcome."""
    evidence = safe.evidence
    if not safe.last_try:
        return (yield from prove(evidence))
    listed = () if safe.lists_codes else (yield from list_codes(evidence))
    hopeful = (tries.trying(evidence, code) for code in last_try.codes(evidence))
    bad = [step for step in hopeful if step.rule is Rule.TOO_ALIKE]
    guess = last_try.good_try(evidence)
    outcome = tries.naming(evidence, last_try.answered(evidence, guess))
    return *listed, *bad[:1], tries.trying(evidence, guess), outcome


def obvious(evidence: Evidence) -> Steps:
    """What can be read straight off a row or a plaque, short of the whole code."""
    engine = Engine(evidence)
    state, moves = engine.start, []
    for count in engine.counts:
        later = engine.after(state, count)
        if count.rule in OBVIOUS and later != state and not engine.grid.solved(later):
            state = later
            moves.append(count)
    return steps_of(engine, engine.start, moves)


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
    evidence: Evidence, marks: Iterable[Fact] = (), honest: Collection[int] = ()
) -> Search[Steps]:
    """The way on, from those marks and `honest` rows that are right. Nothing, if none is found.

    With one code left it leads to the step that unlocks the rest; with more it is the easiest step.
    """
    engine = Engine(evidence)
    start = engine.knowing(marks, honest)
    if engine.codes.bit_count() == 1:
        moves = yield from paced(_unlocking(engine, start))
    else:
        moves = yield from paced(_reaching(engine, start, lambda state: state != start))
    return steps_of(engine, start, moves)


def wrong_mark(evidence: Evidence, marks: Iterable[Fact]) -> Fact | None:
    """The first mark that is true of no code that fits. One that is only a hunch is let be."""
    engine = Engine(evidence)
    return next((mark for mark in marks if engine.codes and not engine.agreeing(mark)), None)


def mark_too_many(evidence: Evidence, marks: Iterable[Fact]) -> Fact | None:
    """The first mark that, with those before it, leaves no code."""
    engine = Engine(evidence)
    codes = engine.codes
    for mark in marks if codes else ():
        if not (codes := codes & engine.agreeing(mark)):
            return mark
    return None
