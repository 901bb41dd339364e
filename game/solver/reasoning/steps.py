"""A step of reasoning as a value: what to light, what it concludes, and the cases it weighs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.rules.draft import GAP
from game.rules.feedback import Clue, Row
from game.rules.plaque import Plaque
from game.rules.variant import Code
from game.solver.reasoning.cases import Ask
from game.solver.reasoning.engine import Engine
from game.solver.reasoning.grid import Fact, Knowledge, State
from game.solver.reasoning.moves import Accusation, Chain, Move, Refutation, Split
from game.solver.reasoning.rules import ON_SOLIDS, Count, Rule


@dataclass(frozen=True)
class Lit:
    """What to light in one row: the pegs in these slots, and these pins, the solid ones first."""

    row: int
    played: Row
    pegs: frozenset[int]
    pins: frozenset[int]


@dataclass(frozen=True)
class Case:
    """What is `supposed`, and how much is known once it is."""

    supposed: tuple[Fact, ...]
    start: Knowledge
    holds: bool
    chain: tuple["Step", ...] = ()
    """What would follow, down to what cannot be. A case that holds has none."""
    clue: Clue | None = None
    """What the step's `guess` would be told."""
    trusted: tuple[int, ...] = ()
    """The rows that it supposes to be true, where one lies."""

    @property
    def slots(self) -> str:
        """The symbols that it puts in slots, with gaps between."""
        placed = {fact.slot: fact.symbol for fact in self.supposed if fact.holds}
        return "".join(placed.get(slot, GAP) for slot in range(self.start.variant.length))


@dataclass(frozen=True)
class Step:
    """All that one press shows."""

    rule: Rule
    evidence: tuple[Lit, ...]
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
    ask: Ask | None = None
    cases: tuple[Case, ...] = ()
    """The answers to what it asks; or for a "what if?", the one case that fails."""
    imagined: bool = False
    """It is a link of a case's chain, so its knowledge is make-believe."""
    plaque: Plaque | None = None
    """The plaque that it reads."""
    guess: Code = ""
    """The last try that its cases are given."""

    @property
    def rows(self) -> tuple[int, ...]:
        """Every row that it or its cases read."""
        links = (link for case in self.cases for link in case.chain)
        lit = {evidence.row for evidence in self.evidence}
        return tuple(sorted(lit.union(*(link.rows for link in links))))

    @property
    def spent(self) -> frozenset[tuple[int, int]]:
        """The pegs, by row and slot, that it passes over as known to earn none of its pins."""
        solids = self.rule in (Rule.SOLIDS_FORCED, Rule.SOLIDS_COMPARED) or self.ask is Ask.IN_PLACE
        known = self.before
        return frozenset(
            (seen.row, slot)
            for seen in self.evidence
            for slot, symbol in enumerate(seen.played.guess)
            if not known.bounds(symbol)[1] or (solids and symbol not in known.options(slot))
        )

    @property
    def counted(self) -> tuple[Fact, ...]:
        """What it reads in the notes, where no lit peg shows that."""
        if self.rule in (Rule.MISSING_FORCED, Rule.ADDED_FORCED):
            return self.left
        off_the_rows = not self.evidence or self.rule in (Rule.MISSING_FOUND, Rule.ADDED_FOUND)
        return self.known if off_the_rows else ()

    @property
    def unplaced(self) -> str:
        """The symbol for which it finds too few slots, if that is what cannot be."""
        return self.known[0].symbol if self.rule is Rule.ONLY_PLACE and self.spare < 0 else ""

    @property
    def learned(self) -> tuple[Fact, ...]:
        """All that is new after the step: its facts and their plain consequences."""
        return self.after.since(self.before)


def _lit(engine: Engine, index: int, cells: Iterable[int], *, solids: bool) -> Lit:
    """The row's pegs that have a cell in the first of these sets to hold any, or else all."""
    row = engine.rows[index]
    own = [peg[0 if solids else 1] for peg in engine.grid.pegs(row.guess)]
    pegs = ({slot for slot, cell in enumerate(own) if cell & some} for some in cells)
    pins = range(row.clue.exact if solids else row.clue.total)
    return Lit(index, row, frozenset(next(filter(None, pegs), range(len(own)))), frozenset(pins))


def _evidence(engine: Engine, count: Count, state: State) -> Iterator[Lit]:
    # The pegs that the caption means: those that are left, or that are known.
    compared = (len(count.rows) > 1 or count.plus) and count.slack(state) >= 0
    meant = count.plus & state[1] | count.minus & state[1 if compared else 0]
    for index in count.rows:
        yield _lit(engine, index, (meant, count.plus | count.minus), solids=count.rule in ON_SOLIDS)


def _counted(engine: Engine, state: State, count: Count) -> Step:
    grid, spare = engine.grid, count.slack(state)
    true, false = engine.concludes(state, count)
    return Step(
        count.rule,
        tuple(_evidence(engine, count, state)),
        engine.knowledge(state),
        engine.knowledge(engine.after(state, count)),
        facts=grid.facts(true) + grid.facts(false, holds=False),
        known=grid.facts((count.plus | count.minus) & state[0]),
        left=grid.facts(count.plus & state[1]),
        spare=spare,
        plaque=count.plaque,
    )


def _case(engine: Engine, supposed: tuple[Fact, ...], start: State, links: Chain) -> Case:
    chain, state = [], start
    for move in links:
        fails = engine.breaks(state, move)
        if fails or engine.after(state, move) != state:
            chain.append(replace(_step(engine, state, move), imagined=True))
            state = chain[-1].after.state
        if fails:
            break
    return Case(supposed, engine.knowledge(start), not chain, tuple(chain))


def _supposed(engine: Engine, state: State, move: Refutation) -> Step:
    supposed = engine.grid.facts(move.cell, holds=move.supposed)
    case = _case(engine, supposed, engine.grid.assume(state, move.cell, move.supposed), move.chain)
    return Step(
        Rule.SUPPOSE,
        case.chain[-1].evidence,
        engine.knowledge(state),
        engine.knowledge(engine.after(state, move)),
        facts=engine.grid.facts(move.cell, holds=not move.supposed),
        cases=(case,),
    )


def _weighed(engine: Engine, state: State, split: Split) -> Step:
    grid, choice, chains = engine.grid, split.choice, dict(split.failing)
    unknown = grid.unknown(state)
    cases = [
        _case(
            engine,
            grid.facts(answer & unknown),
            choice.assume(grid, state, answer),
            chains.get(answer, ()),
        )
        for answer in choice.answers(grid, state)
    ]
    solids = choice.ask is Ask.IN_PLACE
    return Step(
        Rule.CASES,
        tuple(_lit(engine, row, [choice.cells & unknown], solids=solids) for row in choice.rows),
        engine.knowledge(state),
        engine.knowledge(engine.after(state, split)),
        facts=grid.facts(split.kept & unknown),
        known=grid.facts(choice.cells & state[0]),
        ask=choice.ask,
        cases=tuple(sorted(cases, key=lambda case: case.holds)),
    )


def _accused(engine: Engine, state: State, move: Accusation) -> Step:
    rows = tuple(sorted(move.suspects.intersection(engine.suspects(state))))
    case = _case(engine, (), engine.trusting(state, rows), move.chain)
    return Step(
        Rule.LIAR,
        tuple(_lit(engine, row, (), solids=False) for row in rows),
        engine.knowledge(state),
        engine.knowledge(engine.after(state, move)),
        cases=(replace(case, trusted=rows),),
    )


def _step(engine: Engine, state: State, move: Move) -> Step:
    match move:
        case Count():
            return _counted(engine, state, move)
        case Refutation():
            return _supposed(engine, state, move)
        case Split():
            return _weighed(engine, state, move)
    return _accused(engine, state, move)


def steps_of(engine: Engine, state: State, moves: Iterable[Move]) -> tuple[Step, ...]:
    steps = []
    for move in moves:
        steps.append(_step(engine, state, move))
        state = steps[-1].after.state
    return tuple(steps)
