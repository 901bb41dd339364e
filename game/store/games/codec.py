"""What the kinds of game share in being stored as JSON. Loading raises at a wrong value."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from game.rules.draft import GAP, Draft
from game.rules.notes import ABSENT, MANY, PRESENT, Cell, Notes
from game.rules.variant import Variant

_MOST_ROWS = 100
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def plain_name(name: str) -> str:
    """Without control characters or lone surrogates, which no font or terminal takes."""
    return _UNPRINTABLE.sub("?", name)


def checked_text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def checked_number(value: object, choices: range | tuple[int, ...]) -> int:
    if not isinstance(value, int) or value not in choices:
        raise ValueError(value)
    return value


def dump_flags(thing: object, names: Iterable[str]) -> list[str]:
    """The names of those of its fields that are true."""
    return [name for name in names if getattr(thing, name)]


def load_flags(stored: Any, names: Iterable[str]) -> dict[str, Any]:
    return {name: name in stored for name in names}


def _dump_notes(notes: Notes) -> list[object]:
    return [sorted(notes.barred), sorted(notes.sure), sorted(notes.counts), notes.suspect]


def dump_draft(draft: Draft) -> list[object]:
    what_if = None if draft.what_if is None else _dump_notes(draft.what_if)
    twins = [draft.twin, _dump_notes(draft.aside)] if draft.twin or draft.aside else None
    return [draft.slots, _dump_notes(draft.notes), what_if, draft.chosen, twins]


def _cells(variant: Variant, cells: Any) -> frozenset[Cell]:
    return frozenset(
        (
            checked_number(slot, range(variant.length)),
            variant.alphabet[variant.alphabet.index(symbol)],
        )
        for slot, symbol in cells
    )


def _load_notes(variant: Variant, fields: Any) -> Notes:
    barred, sure, counts, suspect = fields
    if suspect is not None:
        checked_number(suspect, range(_MOST_ROWS))
    notes = Notes(_cells(variant, barred), _cells(variant, sure), suspect=suspect)
    for symbol, (least, most) in counts:
        variant.require_symbol(symbol)
        checked_number(least, range(variant.length + 1))
        notes = notes.counted(
            symbol, (least, checked_number(most, (*range(least, variant.length), MANY)))
        )
    return notes


def _with_counts(fields: Any) -> Any:
    """Formats 1 and 2 had symbols that were crossed out or ringed, in place of counts."""
    slots, crossed, ringed, barred, sure, chosen = fields
    counts = [*((each, ABSENT) for each in crossed), *((each, PRESENT) for each in ringed)]
    return slots, (barred, sure, counts, None), None, chosen, None


def load_draft(variant: Variant, fields: Any) -> Draft:
    slots, notes, what_if, chosen, twins = fields if len(fields) == 5 else _with_counts(fields)
    for symbol in checked_text(slots).replace(GAP, ""):
        variant.require_symbol(symbol)
    checked_number(len(slots), (variant.length,))
    if chosen is not None:
        checked_number(chosen, tuple(slot for slot, symbol in enumerate(slots) if symbol == GAP))
    layer = None if what_if is None else _load_notes(variant, what_if)
    draft = Draft(variant, slots, _load_notes(variant, notes), layer, chosen)
    if twins:
        return replace(draft, twin=bool(twins[0]), aside=_load_notes(variant, twins[1]))
    return draft
