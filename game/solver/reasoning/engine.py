"""Makes moves on what is known, and follows the rules as far as they go."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from operator import and_

from game.rules.bits import indices
from game.rules.evidence import Evidence, fitting
from game.rules.space import space
from game.solver.reasoning.grid import Fact, Knowledge, State, grid_of
from game.solver.reasoning.moves import Accusation, Chain, Move, Split
from game.solver.reasoning.plaques import plaque_counts
from game.solver.reasoning.rules import Count, Rule, counts_of
from game.solver.search import Work

# What testing one count and what applying it cost, in the units of `Work`.
TEST = 0.4
APPLY = 12


class Engine:
    """Reasons about some evidence, which some code must fit.

    Where a row lies, a state has a further cell for each row, which is open while it is a suspect.
    No rule reads a suspect.
    """

    def __init__(self, evidence: Evidence) -> None:
        self.rows = rows = evidence.rows
        self.grid = grid = grid_of(evidence.variant)
        self.codes = evidence.fitting()
        self.fitting_all = (
            replace(evidence, lying=False).fitting() if evidence.lying else self.codes
        )
        stated = [count for plaque in evidence.plaques for count in plaque_counts(grid, plaque)]
        self.counts = counts_of(grid, rows, stated)
        self._lying, self._first_row = evidence.lying, grid.size
        suspects = self._row_cells(range(len(rows))) if evidence.lying else 0
        self.start: State = (grid.start[0], grid.start[1] | suspects)

    def _row_cells(self, rows: Iterable[int]) -> int:
        return sum(1 << self._first_row + row for row in rows)

    def suspects(self, state: State) -> tuple[int, ...]:
        return tuple(indices(state[1] >> self._first_row))

    @cached_property
    def liars(self) -> frozenset[int]:
        """The rows that some code which fits would make the liar."""
        rows = enumerate(self.rows)
        return frozenset(i for i, row in rows if self.codes & ~fitting(self.grid.variant, row))

    def trusting(self, state: State, rows: Iterable[int]) -> State:
        return state[0], state[1] & ~self._row_cells(rows)

    def may_read(self, state: State, rows: Sequence[int]) -> bool:
        return not (self._lying and state[1] & self._row_cells(rows))

    def knowledge(self, state: State) -> Knowledge:
        return Knowledge(self.grid.variant, state, self.suspects(state))

    def knowing(self, marks: Iterable[Fact], honest: Collection[int] = ()) -> State:
        """The state with those marks and honest rows that the evidence bears out."""
        sure, maybe = self.grid.knowing(m for m in marks if self.agreeing(m) == self.codes)
        suspects = self.start[1] & ~self.grid.start[1]
        return self.trusting((sure, maybe | suspects), set(honest) - self.liars)

    def finished(self, state: State) -> bool:
        return self.grid.solved(state) and (state[1] >> self._first_row).bit_count() < 2

    def agreeing(self, fact: Fact) -> int:
        """The codes that fit and of which the fact is true."""
        table = space(self.grid.variant)
        if fact.slot is None:
            having = table.copies(fact.symbol)[fact.count]
        else:
            having = table.at[fact.slot][fact.symbol]
        return self.codes & (having if fact.holds else ~having)

    def possible(self, cells: int) -> bool:
        """Whether some code that fits makes all these cells true."""
        return bool(reduce(and_, map(self.agreeing, self.grid.facts(cells))))

    def concludes(self, state: State, count: Count) -> tuple[int, int]:
        """The cells that must be true, and false. A plaque ties slots for all symbols at once."""
        true, false = count.concludes(state, count.slack(state))
        if count.plaque and count.rule is Rule.PLAQUE_SLOTS and (true or false):
            for other in self.counts:
                if other.rule is count.rule and other.plaque == count.plaque:
                    also_true, also_false = other.concludes(state, other.slack(state))
                    true, false = true | also_true, false | also_false
        return true, false & ~true

    def after(self, state: State, move: Move) -> State:
        """The state once a move is made; the same state if the move does not apply there."""
        grid = self.grid
        if isinstance(move, Count):
            true, false = self.concludes(state, move)
            applies = (true or false) and self.may_read(state, move.rows)
            return grid.learn(state, true, false) if applies else state
        if isinstance(move, Split):
            return self._after_split(state, move)
        if isinstance(move, Accusation):
            cleared = set(self.suspects(state)) - move.suspects
            holds = cleared and self._fails(self.trusting(state, move.suspects), move.chain)
            return self.trusting(state, cleared) if holds else state
        if move.cell & grid.unknown(state):
            supposing = grid.assume(state, move.cell, move.supposed)
            if self._fails(supposing, move.chain):
                return grid.assume(state, move.cell, not move.supposed)
        return state

    def _after_split(self, state: State, split: Split) -> State:
        choice, chains = split.choice, dict(split.failing)
        others = set(choice.answers(self.grid, state)) - {split.kept}
        if others and others <= chains.keys() and self.may_read(state, choice.rows):
            cases = ((choice.assume(self.grid, state, other), chains[other]) for other in others)
            if all(self._fails(*case) for case in cases):
                return self.grid.learn(state, split.kept, choice.cells & ~split.kept)
        return state

    def _fails(self, state: State, chain: Sequence[Move]) -> bool:
        for move in chain[:-1]:
            state = self.after(state, move)
        return self.breaks(state, chain[-1])

    def breaks(self, state: State, move: Move) -> bool:
        """Whether it is a count that the state cannot meet."""
        return isinstance(move, Count) and move.slack(state) < 0 and self.may_read(state, move.rows)

    def easiest(self, state: State) -> Work[Count | None]:
        """The easiest count that says something new."""
        yield TEST * len(self.counts) + APPLY
        # A count with slack to spare is the weaker step, so it waits for the others of its kind.
        ready = [
            (len(count.rows) > 1, slack > 0, place)
            for place, count in enumerate(self.counts)
            if any(count.concludes(state, slack := count.slack(state)))
            and self.may_read(state, count.rows)
        ]
        return self.counts[min(ready)[-1]] if ready else None

    def tiers(self, state: State, counts: Sequence[Count]) -> list[list[Count]]:
        """Those that may be used: first the ones that read one row or none, then the rest."""
        usable = [c for c in counts if self.may_read(state, c.rows)] if self._lying else counts
        return [[c for c in usable if len(c.rows) < 2], [c for c in usable if len(c.rows) == 2]]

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

    def shortened(self, state: State, chain: Sequence[Move]) -> Work[Chain]:
        """The chain without any move that it can do without."""
        states = [state]
        for move in chain[:-2]:
            states.append(self.after(states[-1], move))
        kept = [chain[-1]]
        for place in reversed(range(len(chain) - 1)):
            if not self._fails(states[place], kept):
                kept.insert(0, chain[place])
            yield APPLY * len(kept)
        return tuple(kept)

    def failure(self, state: State) -> Work[Chain | None]:
        """A chain from a false supposition, if the rules alone find one."""
        _, used, failed = yield from self.follow(state, self.tiers(state, self.counts))
        return (yield from self.shortened(state, used)) if failed else None
