"""A step of reasoning as a value: its rule, what it rests on and what it concludes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.solver.reasoning.engine import Engine, Move, Refutation
from game.solver.reasoning.grid import Fact, Knowledge, State
from game.solver.reasoning.rules import ON_SOLIDS, Count, Rule


@dataclass(frozen=True)
class Evidence:
    """What to light in one row: the pegs in these slots, its solid pins, and maybe the hollow."""

    row: int
    pegs: frozenset[int]
    hollow: bool


@dataclass(frozen=True)
class Step:
    rule: Rule
    evidence: tuple[Evidence, ...]
    before: Knowledge
    after: Knowledge
    facts: tuple[Fact, ...] = ()
    """What the rule concludes. The last step of a chain has none: it is what cannot be."""
    known: tuple[Fact, ...] = ()
    """Of the things that the rule counts, those already known to be so."""
    left: tuple[Fact, ...] = ()
    """Of the things that must make up the count, those not yet ruled out."""
    spare: int = 0
    """By how much the count could still be missed; below 0 where it cannot be met."""
    supposed: Fact | None = None
    chain: tuple["Step", ...] = ()
    """What would follow if `supposed` were so."""
    imagined: bool = False
    """It is a link of such a chain, so its knowledge is make-believe."""

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(evidence.row for evidence in self.evidence)

    @property
    def learned(self) -> tuple[Fact, ...]:
        """All that is new after the step: its facts and their plain consequences."""
        return self.after.since(self.before)


def _evidence(engine: Engine, count: Count, state: State) -> Iterator[Evidence]:
    solids = count.rule in ON_SOLIDS
    # The pegs that the sentence names: those that are known, or that are left.
    compared = len(count.rows) > 1 or count.plus
    named = count.plus & state[1] | count.minus & state[1 if compared else 0]
    for index in count.rows:
        cells = [peg[0 if solids else 1] for peg in engine.grid.pegs(engine.rows[index].guess)]
        pegs = [slot for slot, cell in enumerate(cells) if cell & named]
        if not pegs:
            pegs = [slot for slot, cell in enumerate(cells) if cell & (count.plus | count.minus)]
        yield Evidence(index, frozenset(pegs or range(len(cells))), hollow=not solids)


def _counted(engine: Engine, state: State, count: Count) -> Step:
    grid, spare = engine.grid, count.slack(state)
    true, false = count.concludes(state, spare)
    return Step(
        count.rule,
        tuple(_evidence(engine, count, state)),
        Knowledge(grid.variant, state),
        Knowledge(grid.variant, engine.after(state, count)),
        facts=grid.facts(true) + grid.facts(false, holds=False),
        known=grid.facts((count.plus | count.minus) & state[0]),
        left=grid.facts(count.plus & state[1]),
        spare=spare,
    )


def _merged(chain: Sequence[Step]) -> Iterator[Evidence]:
    cited = [evidence for step in chain for evidence in step.evidence]
    for row in sorted({evidence.row for evidence in cited}):
        here = [evidence for evidence in cited if evidence.row == row]
        pegs = frozenset(slot for evidence in here for slot in evidence.pegs)
        yield Evidence(row, pegs, any(evidence.hollow for evidence in here))


def _supposed(engine: Engine, state: State, move: Refutation) -> Step:
    variant = engine.grid.variant
    (supposed,) = engine.grid.facts(move.cell, holds=move.supposed)
    chain, supposing = [], engine.assume(state, move.cell, move.supposed)
    for count in move.chain:
        step = _counted(engine, supposing, count)
        supposing = step.after.state
        if step.facts or step.spare < 0:
            chain.append(replace(step, imagined=True))
        if step.spare < 0:
            break
    return Step(
        Rule.SUPPOSE,
        tuple(_merged(chain)),
        Knowledge(variant, state),
        Knowledge(variant, engine.assume(state, move.cell, not move.supposed)),
        facts=(replace(supposed, holds=not move.supposed),),
        supposed=supposed,
        chain=tuple(chain),
    )


def steps_of(engine: Engine, state: State, moves: Iterable[Move]) -> tuple[Step, ...]:
    steps = []
    for move in moves:
        if isinstance(move, Count):
            steps.append(_counted(engine, state, move))
        else:
            steps.append(_supposed(engine, state, move))
        state = steps[-1].after.state
    return tuple(steps)
