"""Where no rule applies: suppose something false, and follow it until a count fails."""

from collections.abc import Iterator
from itertools import product
from operator import itemgetter

from game.rules.bits import indices
from game.solver.reasoning.engine import Engine
from game.solver.reasoning.grid import State
from game.solver.reasoning.moves import Accusation, Chain, Move, Refutation, counts_in
from game.solver.search import Work

# How many suppositions are refuted, and how many of those cut to their shortest and compared.
_REFUTED = 12
_COMPARED = 6
# Nobody asks "what if there were three stars?".
_MOST_SUPPOSED = 2


def next_move(engine: Engine, state: State) -> Work[Move | None]:
    """The easiest rule that says something new, or else a supposition."""
    if not engine.codes or engine.finished(state):
        return None
    return (
        (yield from engine.easiest(state))
        or min((yield from accusations(engine, state)), key=_weight, default=None)
        or (yield from _refutation(engine, state))
    )


def _length(chain: Chain) -> int:
    return sum(max(1, len(count.rows)) for count in counts_in(*chain))


def _weight(accusation: Accusation) -> int:
    return _length(accusation.chain) + 2 * len(accusation.suspects)


def _groups(engine: Engine, state: State) -> Iterator[frozenset[int]]:
    """Sets of suspects that hold the liar, and so cannot all be true."""
    suspects, liars = frozenset(engine.suspects(state)), engine.liars
    if suspects > liars:
        yield from (liars, suspects)
        for other in sorted(suspects - liars):
            yield from (liars | {other}, suspects - {other})


def _accusing(engine: Engine, state: State, chain: Chain) -> Accusation | None:
    suspects = frozenset(engine.suspects(state))
    read = suspects & {row for count in counts_in(*chain) for row in count.rows}
    return Accusation(read, chain) if read < suspects else None


def accusations(engine: Engine, state: State) -> Work[list[Accusation]]:
    """The ways of clearing some of the rows that may lie."""
    found = []
    for group in dict.fromkeys(_groups(engine, state)):
        chain = yield from engine.failure(engine.trusting(state, group))
        if chain and (accusation := _accusing(engine, state, chain)):
            found.append(accusation)
    return list(dict.fromkeys(found))


def _false_cells(engine: Engine, state: State) -> Iterator[tuple[int, bool]]:
    """What some code makes true cannot be refuted, so it is not worth trying."""
    for index in indices(engine.grid.unknown(state)):
        (fact,) = engine.grid.facts(1 << index)
        agreeing = engine.agreeing(fact)
        if fact.count <= _MOST_SUPPOSED and agreeing in (0, engine.codes):
            yield 1 << index, not agreeing


def _refutation(engine: Engine, state: State) -> Work[Refutation | None]:
    """One that opens the code if there is one, and the shortest chain for what it gains."""
    grid = engine.grid
    unknown = grid.unknown(state)
    tiers = engine.tiers(state, [c for c in engine.counts if (c.plus | c.minus) & unknown])
    options = []
    for cell, supposed in _false_cells(engine, state):
        end, _, _ = yield from engine.follow(grid.assume(state, cell, not supposed), tiers)
        gain = (unknown & grid.markable & (end[0] | ~end[1])).bit_count()
        options.append((not grid.solved(end), gain, cell, supposed))
    found: list[tuple[bool, int, Refutation]] = []
    for stuck, gain, cell, supposed in sorted(options, key=lambda each: (each[0], -each[1])):
        if len(found) == _REFUTED or (stuck and found and not found[0][0]):
            break
        _, chain, failed = yield from engine.follow(grid.assume(state, cell, supposed), tiers)
        if failed:
            found.append((stuck, gain, Refutation(cell, supposed, tuple(chain))))
    found.sort(key=_effort)
    best = []
    for stuck, gain, long in found[:_COMPARED]:
        short = yield from engine.shortened(
            grid.assume(state, long.cell, long.supposed), long.chain
        )
        best.append((stuck, gain, Refutation(long.cell, long.supposed, short)))
    return min(best, key=_effort)[-1] if best else None


def _effort(option: tuple[bool, int, Refutation]) -> tuple[bool, bool, float, bool]:
    stuck, gain, refutation = option
    # It is easier to suppose that something is there than that it is not.
    return stuck, not gain, _length(refutation.chain) ** 2 / max(1, gain), not refutation.supposed


def _nested_failure(engine: Engine, start: State) -> Work[Chain]:
    """A chain that may suppose in its turn, and so always ends in failure if the state is false."""
    grid, state, moves = engine.grid, start, list[Move]()
    while True:
        tiers = engine.tiers(state, engine.counts)
        state, used, failed = yield from engine.follow(state, tiers)
        moves += used
        if failed:
            return (yield from engine.shortened(start, moves))
        cells = [1 << index for index in indices(grid.unknown(state) & grid.markable)]
        ranked = []
        for cell, supposed in product(cells, (True, False)):
            if chain := (yield from engine.failure(grid.assume(state, cell, supposed))):
                end, _, failed = yield from engine.follow(
                    grid.assume(state, cell, not supposed), tiers
                )
                left = 0 if failed else grid.unknown(end).bit_count()
                ranked.append((left + _length(chain), Refutation(cell, supposed, chain)))
        if ranked:
            _, move = min(ranked, key=itemgetter(0))
        else:
            chain = yield from _nested_failure(engine, grid.assume(state, cells[0], True))
            move = Refutation(cells[0], True, chain)
        moves.append(move)
        state = engine.after(state, move)


def nested_accusation(engine: Engine, state: State) -> Work[Accusation | None]:
    """The code alone fits all rows but one, so no code fits all rows but an honest one."""
    suspects, found = frozenset(engine.suspects(state)), []
    # No rule says that a row must be wrong, so none rules out a code that fits them all.
    if engine.codes.bit_count() == 1 and not engine.fitting_all:
        for honest in sorted(suspects - engine.liars)[:_COMPARED]:
            chain = yield from _nested_failure(engine, engine.trusting(state, suspects - {honest}))
            found.append(_accusing(engine, state, chain))
    return min(filter(None, found), key=_weight, default=None)


def last_resort(engine: Engine, state: State) -> Work[Move | None]:
    """Suppositions within a supposition. No safe of the game's needs them; other puzzles may."""
    suspects = engine.suspects(state)
    if len(suspects) > 1:
        return (yield from nested_accusation(engine, state))
    if engine.codes.bit_count() != 1 or (suspects and engine.fitting_all):
        return None
    for cell, supposed in _false_cells(engine, state):
        chain = yield from _nested_failure(engine, engine.grid.assume(state, cell, supposed))
        return Refutation(cell, supposed, chain)
    return None
