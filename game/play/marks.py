"""A player's marks as the reasoner's facts, and its facts as marks."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.notes import MANY, Notes
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.steps import Step


def _claims(notes: Notes) -> Iterator[Fact]:
    for symbol, (least, most) in sorted(notes.counts):
        if least:
            yield Fact(symbol, count=least)
        if most < MANY:
            yield Fact(symbol, count=most + 1, holds=False)
    yield from (Fact(symbol, slot, holds=False) for slot, symbol in sorted(notes.barred))
    yield from (Fact(symbol, slot) for slot, symbol in sorted(notes.sure))


def marks(notes: Notes) -> tuple[Fact, ...]:
    """What the notes claim."""
    return tuple(_claims(notes))


def _marked(notes: Notes, fact: Fact) -> Notes:
    if fact.slot is None:
        least, most = notes.bounds(fact.symbol)
        if fact.holds:
            bounds = max(least, fact.count), most if most >= fact.count else MANY
        else:
            bounds = least if least < fact.count else 0, min(most, fact.count - 1)
        return notes.counted(fact.symbol, bounds)
    cell = (fact.slot, fact.symbol)
    if fact.holds:
        return notes if cell in notes.sure else notes.tick(cell)
    return notes.bar(cell) if notes.allows(*cell) else notes


def noted(notes: Notes, step: Step) -> Notes:
    """With a step's conclusions, less the marks that others make needless."""
    plain = [fact for fact in step.learned if fact.holds or fact.count == 1]
    # Crosses in single slots come last, so that none is made where a wider mark does its work.
    for fact in sorted(
        (*step.facts, *plain), key=lambda fact: fact.slot is not None and not fact.holds
    ):
        notes = _marked(notes, fact)
    suspects = step.after.suspects
    return replace(notes, suspect=suspects[0]) if len(suspects) == 1 else notes


def unmarked(notes: Notes, mark: Fact) -> Notes:
    if mark.slot is None:
        least, most = notes.bounds(mark.symbol)
        return notes.counted(mark.symbol, (0, most) if mark.holds else (least, MANY))
    cell = {(mark.slot, mark.symbol)}
    return replace(notes, barred=notes.barred - cell, sure=notes.sure - cell)
