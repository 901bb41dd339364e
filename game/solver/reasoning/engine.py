"""Finds what to do next: the easiest rule that says something new, or else a supposition."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_
from typing import TypeAlias

from game.rules.bits import indices
from game.rules.feedback import Row
from game.rules.space import space
from game.rules.variant import Variant
from game.solver.codes import narrowing
from game.solver.reasoning.cases import Choice, choices_of
from game.solver.reasoning.grid import Fact, Knowledge, State, grid_of
from game.solver.reasoning.rules import Count, Rule, counts_of
from game.solver.search import Work

# What testing one count and what applying it cost, in the units of `Work`.
TEST = 0.4
APPLY = 12
# How many suppositions are refuted, and how many of those cut to their shortest and compared.
_REFUTED = 12
_COMPARED = 6
# Nobody asks "what if there were three stars?".
_MOST_SUPPOSED = 2


@dataclass(frozen=True)
class Refutation:
    """Supposing that `cell` is `supposed`, the chain's counts lead to its last, which fails."""

    cell: int
    supposed: bool
    chain: tuple[Count, ...]


@dataclass(frozen=True)
class Split:
    """Every answer to the choice but `kept` has a chain of counts whose last fails."""

    choice: Choice
    kept: int
    failing: tuple[tuple[int, tuple[Count, ...]], ...]


Move: TypeAlias = Count | Refutation | Split


class Engine:
    """Reasons about one set of rows, which some code must fit, by all rules but `without`."""

    def __init__(
        self, variant: Variant, rows: Sequence[Row], without: Collection[Rule] = ()
    ) -> None:
        self.rows = tuple(rows)
        self.grid = grid_of(variant)
        self.codes = narrowing(variant, rows)[-1]
        self.counts = [count for count in counts_of(self.grid, rows) if count.rule not in without]
        self.choices = list(choices_of(self.grid, rows))

    def knowledge(self, state: State) -> Knowledge:
        return Knowledge(self.grid.variant, state)

    def finished(self, state: State) -> bool:
        return self.grid.solved(state)

    def possible(self, cells: int) -> bool:
        """Whether some code that fits makes all these cells true."""
        return bool(reduce(and_, map(self.agreeing, self.grid.facts(cells))))

    def agreeing(self, fact: Fact) -> int:
        """The codes that fit the rows and of which the fact is true."""
        table = space(self.grid.variant)
        if fact.slot is None:
            having = table.copies(fact.symbol)[fact.count]
        else:
            having = table.at[fact.slot][fact.symbol]
        return self.codes & (having if fact.holds else ~having)

    def assume(self, state: State, cell: int, holds: bool) -> State:
        return self.grid.learn(state, cell if holds else 0, 0 if holds else cell)

    def after(self, state: State, move: Move) -> State:
        """The state once a move is made; the same state if the move does not apply there."""
        if isinstance(move, Count):
            true, false = move.concludes(state, move.slack(state))
            return self.grid.learn(state, true, false) if true or false else state
        if isinstance(move, Split):
            return self._after_split(state, move)
        if move.cell & state[1] & ~state[0]:
            supposing = self.assume(state, move.cell, move.supposed)
            if self._fails(supposing, move.chain):
                return self.assume(state, move.cell, not move.supposed)
        return state

    def _after_split(self, state: State, split: Split) -> State:
        choice, chains = split.choice, dict(split.failing)
        others = set(choice.answers(self.grid, state)) - {split.kept}
        if others and others <= chains.keys():
            cases = ((choice.assume(self.grid, state, other), chains[other]) for other in others)
            if all(self._fails(*case) for case in cases):
                return self.grid.learn(state, split.kept, choice.cells & ~split.kept)
        return state

    def next_move(self, state: State, *, supposing: bool = True) -> Work[Move | None]:
        if not self.codes or self.grid.solved(state):
            return None
        yield TEST * len(self.counts) + APPLY
        # A count with slack to spare is the weaker step, so it waits for the others of its kind.
        ready = [
            (len(count.rows) > 1, slack > 0, place)
            for place, count in enumerate(self.counts)
            if any(count.concludes(state, slack := count.slack(state)))
        ]
        if ready:
            return self.counts[min(ready)[-1]]
        return (yield from self._supposition(state)) if supposing else None

    def _fails(self, state: State, chain: Sequence[Count]) -> bool:
        for count in chain[:-1]:
            state = self.after(state, count)
        return chain[-1].slack(state) < 0

    def _false_suppositions(self, state: State) -> Iterator[tuple[int, bool]]:
        """What some code makes true cannot be refuted, so it is not worth trying."""
        for index in indices(state[1] & ~state[0]):
            (fact,) = self.grid.facts(1 << index)
            agreeing = self.agreeing(fact)
            if fact.count <= _MOST_SUPPOSED and agreeing in (0, self.codes):
                yield 1 << index, not agreeing

    @staticmethod
    def tiers(counts: Sequence[Count]) -> list[list[Count]]:
        """Those that read one row or none, and then those that read two."""
        return [[c for c in counts if len(c.rows) < 2], [c for c in counts if len(c.rows) == 2]]

    def follow(
        self, state: State, tiers: Sequence[Sequence[Count]]
    ) -> Work[tuple[State, list[Count], bool]]:
        """Apply counts until none is left or one fails: the state, those used, and if one did."""
        used: list[Count] = []
        while True:
            sure, maybe = state
            unknown, ready = maybe & ~sure, []
            for tier in tiers:
                for count in tier:
                    # `slack` and `concludes`, spelled out: most of the time is spent here.
                    plus, minus = maybe & count.plus, count.minus
                    slack = plus.bit_count() - (sure & minus).bit_count() - count.least
                    if slack < 0:
                        return state, [*used, count], True
                    if not slack or count.stride:
                        plus, minus, reach = plus & unknown, minus & unknown, slack * count.stride
                        if plus & plus >> reach or minus & minus << reach:
                            ready.append(count)
                yield TEST * len(tier)
                for count in ready:
                    if (later := self.after(state, count)) != state:
                        state = later
                        used.append(count)
                        yield APPLY
                if state != (sure, maybe):
                    break
            else:
                return state, used, False

    def shortened(self, state: State, chain: Sequence[Count]) -> Work[tuple[Count, ...]]:
        """The chain without any count that it can do without."""
        states = [state]
        for count in chain[:-2]:
            states.append(self.after(states[-1], count))
        kept = [chain[-1]]
        for place in reversed(range(len(chain) - 1)):
            if not self._fails(states[place], kept):
                kept.insert(0, chain[place])
            yield APPLY * len(kept)
        return tuple(kept)

    def _supposition(self, state: State) -> Work[Refutation | None]:
        """One that opens the code if there is one, and the shortest chain for what it gains."""
        unknown = state[1] & ~state[0]
        tiers = self.tiers([c for c in self.counts if (c.plus | c.minus) & unknown])
        options = []
        for cell, supposed in self._false_suppositions(state):
            end, _, _ = yield from self.follow(self.assume(state, cell, not supposed), tiers)
            gain = (unknown & self.grid.markable & (end[0] | ~end[1])).bit_count()
            options.append((not self.grid.solved(end), gain, cell, supposed))
        found: list[tuple[bool, int, Refutation]] = []
        for stuck, gain, cell, supposed in sorted(options, key=lambda each: (each[0], -each[1])):
            if len(found) == _REFUTED or (stuck and found and not found[0][0]):
                break
            _, chain, failed = yield from self.follow(self.assume(state, cell, supposed), tiers)
            if failed:
                found.append((stuck, gain, Refutation(cell, supposed, tuple(chain))))
        found.sort(key=_effort)
        best = []
        for stuck, gain, long in found[:_COMPARED]:
            short = yield from self.shortened(
                self.assume(state, long.cell, long.supposed), long.chain
            )
            best.append((stuck, gain, Refutation(long.cell, long.supposed, short)))
        return min(best, key=_effort)[-1] if best else None


def _effort(option: tuple[bool, int, Refutation]) -> tuple[bool, bool, float, bool]:
    stuck, gain, refutation = option
    length = sum(max(1, len(count.rows)) for count in refutation.chain)
    # It is easier to suppose that something is there than that it is not.
    return stuck, not gain, length * length / max(1, gain), not refutation.supposed
