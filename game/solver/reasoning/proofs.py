"""Searches for a short proof.

The easiest rules that reach the code are found first. If they need cases, a few plans of cases
are compared. Then the steps between are chosen afresh. Work is counted and never timed, so every
machine finds the same proof.
"""

from collections.abc import Callable, Sequence
from math import log2

from game.solver.reasoning.cases import MOST_CASES, Choice, choices_of
from game.solver.reasoning.engine import APPLY, TEST, Engine
from game.solver.reasoning.grid import State
from game.solver.reasoning.moves import Chain, Move, Refutation, Split, counts_in
from game.solver.reasoning.rules import LEVEL, Count, Rule
from game.solver.reasoning.suppositions import accusations, last_resort, next_move
from game.solver.search import Work, within

Goal = Callable[[State], bool]

# Effort is reckoned in words read, roughly.
_STEP, _SECOND_ROW, _SUBTLE, _PRESS, _WHAT_IF = 10, 7, 4, 3, 5
# How many plans of cases, and how many runs of steps, are kept at each depth.
_PLANS, _RUNS = 3, 10
# The effort that halving the possibilities is taken to be worth.
_BIT = 9
_PLANNING_BUDGET = 220_000


def needed(engine: Engine, start: State, moves: Sequence[Move], goal: Goal) -> Work[list[Move]]:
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
        yield sum(map(_work, kept))
    return kept


def first_moves(engine: Engine, state: State, goal: Goal) -> Work[tuple[list[Move], bool]]:
    """The easiest move each time, until the goal or until none is left, and if it was reached."""
    moves: list[Move] = []
    while not goal(state):
        move = (yield from next_move(engine, state)) or (yield from last_resort(engine, state))
        if move is None:
            return moves, False
        moves.append(move)
        state = engine.after(state, move)
    return moves, True


def level(move: Move) -> int:
    return LEVEL[move.rule if isinstance(move, Count) else Rule.CASES]


def _work(move: Move) -> float:
    return APPLY * sum(1 for _ in counts_in(move))


def _reading(moves: Sequence[Move]) -> int:
    return sum(_STEP + _SECOND_ROW * (len(count.rows) > 1) for count in counts_in(*moves))


def _effort(state: State, move: Move) -> int:
    if isinstance(move, Count):
        return _PRESS + _reading([move]) + _SUBTLE * (move.slack(state) > 0)
    return _PRESS + _STEP + _reading([move]) + _WHAT_IF * isinstance(move, Refutation)


class _Search:
    def __init__(self, engine: Engine, start: State) -> None:
        self._engine, self._grid, self._start = engine, engine.grid, start
        self._goal = engine.finished
        self._chains: dict[State, Chain | None] = {}
        self._plans: list[list[Move]] = []

    def _total(self, moves: Sequence[Move]) -> int:
        state, effort = self._start, 0
        for move in moves:
            effort += _effort(state, move)
            state = self._engine.after(state, move)
        return effort

    def _doubt(self, state: State) -> float:
        """About how many bits of the code are still unknown."""
        places = sum(log2((state[1] & slot).bit_count()) for slot in self._grid.slots)
        counts = (self._grid.unknown(state) & self._grid.counts).bit_count()
        return places + counts / 4 + 2 * len(self._engine.suspects(state))

    def _chain(self, state: State) -> Work[Chain | None]:
        """A short way from a false supposition to a count that fails."""
        if state not in self._chains:
            engine = self._engine
            found = [chain] if (chain := (yield from engine.failure(state))) else []
            if found and len(found[0]) > 2:
                counts = [count for count in engine.counts if engine.may_read(state, count.rows)]
                for first in counts:
                    if (later := engine.after(state, first)) != state:
                        found += [(first, last) for last in counts if last.slack(later) < 0]
                        yield APPLY + TEST * len(counts)
            self._chains[state] = min(found, key=_reading, default=None)
        return self._chains[state]

    def _split(self, state: State, choice: Choice) -> Work[Split | None]:
        answers = choice.answers(self._grid, state)
        true = [answer for answer in answers if self._engine.possible(answer)]
        if len(true) != 1 or not 1 < len(answers) <= MOST_CASES:
            return None
        failing = []
        for answer in answers:
            if answer not in true:
                chain = yield from self._chain(choice.assume(self._grid, state, answer))
                if chain is None:
                    return None
                failing.append((answer, chain))
        return Split(choice, true[0], tuple(failing))

    def _ways_on(self, state: State) -> Work[list[Move]]:
        """The cases that can be settled where the rules are stuck, and one "what if?"."""
        ways: list[Move | None] = [(yield from next_move(self._engine, state))]
        ways += yield from accusations(self._engine, state)
        for choice in choices_of(self._grid, self._engine.rows):
            if self._engine.may_read(state, choice.rows):
                ways.append((yield from self._split(state, choice)))
        if not any(ways):
            ways.append((yield from last_resort(self._engine, state)))
        return [way for way in dict.fromkeys(ways) if way]

    def _plan(self, stuck: State, opening: list[Move]) -> Work[None]:
        """Gather proofs that go on by cases each time that the rules are stuck."""
        engine = self._engine
        layer = {stuck: (0, opening)}
        while layer:
            reached: dict[State, tuple[int, list[Move]]] = {}
            for state, (effort, moves) in layer.items():
                for way in (yield from self._ways_on(state)):
                    later = engine.after(state, way)
                    end, used, _ = yield from engine.follow(
                        later, engine.tiers(later, engine.counts)
                    )
                    plan, spent = [*moves, way, *used], effort + _effort(state, way)
                    if self._goal(end):
                        self._plans.append((yield from self._pruned(plan)))
                    elif end not in reached or spent < reached[end][0]:
                        reached[end] = spent, plan
            best = sorted(reached, key=lambda end: reached[end][0] + _BIT * self._doubt(end))
            layer = {end: reached[end] for end in best[:_PLANS]}

    def _pruned(self, moves: Sequence[Move]) -> Work[list[Move]]:
        return needed(self._engine, self._start, moves, self._goal)

    def _rerouted(self, counts: Sequence[Count], proof: list[Move]) -> Work[list[Move]]:
        """The best proof that a beam finds among the counts and this proof's own cases."""
        pool = [*counts, *(move for move in proof if not isinstance(move, Count))]
        proofs, most = [proof], self._total(proof)
        layer = {self._start: (0, list[Move]())}
        while layer:
            reached: dict[State, tuple[int, list[Move]]] = {}
            for state, (effort, moves) in layer.items():
                for move in pool:
                    if (later := self._engine.after(state, move)) != state:
                        spent = effort + _effort(state, move)
                        if later not in reached or spent < reached[later][0]:
                            reached[later] = spent, [*moves, move]
                        yield _work(move)
                yield 2 * TEST * len(pool)
            best = sorted(reached, key=lambda end: reached[end][0] + _BIT * self._doubt(end))
            layer = {}
            for end in best[:_RUNS]:
                if self._goal(end):
                    proofs.append((yield from self._pruned(reached[end][1])))
                elif reached[end][0] < most + 2 * _STEP:
                    layer[end] = reached[end]
        return min(proofs, key=self._total)

    def _in_order(self, proof: list[Move]) -> list[Move]:
        """The same moves, with the easiest first wherever that makes the proof no longer."""
        state, ordered, left = self._start, list[Move](), sorted(proof, key=level)
        while move := next((m for m in left if self._engine.after(state, m) != state), None):
            state = self._engine.after(state, move)
            ordered.append(move)
            left.remove(move)
        return (
            ordered if self._goal(state) and self._total(ordered) <= self._total(proof) else proof
        )

    def run(self) -> Work[list[Move]]:
        engine = self._engine
        for hardest in sorted(set(LEVEL.values())):
            counts = [count for count in engine.counts if LEVEL[count.rule] <= hardest]
            stuck, used, _ = yield from engine.follow(
                self._start, engine.tiers(self._start, counts)
            )
            if self._goal(stuck):
                self._plans.append((yield from self._pruned(used)))
                break
        else:
            moves, reached = yield from first_moves(engine, stuck, self._goal)
            if reached:
                self._plans.append((yield from self._pruned([*used, *moves])))
            yield from within(_PLANNING_BUDGET, self._plan(stuck, [*used]))
        proofs = []
        for plan in sorted(self._plans, key=self._total)[:2]:
            proofs.append((yield from self._rerouted(counts, plan)))
        return self._in_order(min(proofs, key=self._total, default=[]))


def short_proof(engine: Engine, start: State) -> Work[list[Move]]:
    """Moves from the state to the one code that fits. None, if the rules do not reach it."""
    return _Search(engine, start).run()
