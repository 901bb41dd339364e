"""The notes grid, in words."""

from collections.abc import Callable

from game.rules.draft import Draft
from game.rules.variant import Variant
from game.text.symbols import code_words, symbol_name
from game.text.translation import tr


def symbol_note(draft: Draft, symbol: str) -> str:
    name = symbol_name(draft.variant, symbol)
    if symbol in draft.notes.crossed:
        return tr("{symbol}: not in the code", symbol=name)
    if symbol in draft.notes.ringed:
        return tr("{symbol}: in the code", symbol=name)
    return tr("{symbol}: not marked", symbol=name)


def cell_note(draft: Draft, slot: int, symbol: str) -> str:
    places = {"slot": slot + 1, "symbol": symbol_name(draft.variant, symbol)}
    if (slot, symbol) in draft.notes.sure:
        return tr("Slot {slot}, {symbol}: yes", **places)
    if draft.notes.allows(slot, symbol):
        return tr("Slot {slot}, {symbol}: maybe", **places)
    return tr("Slot {slot}, {symbol}: no", **places)


def slot_options(variant: Variant, options: Callable[[int], str]) -> list[str]:
    """A grid that is only looked at, a slot to a sentence."""
    return [
        tr(
            "Slot {slot} can still be: {symbols}.",
            slot=slot + 1,
            symbols=code_words(variant, options(slot)),
        )
        for slot in range(variant.length)
    ]
