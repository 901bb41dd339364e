"""The parts of a board, in words."""

from game.rules.draft import GAP, Draft
from game.rules.variant import Variant
from game.text import formats
from game.text.symbols import symbol_name, wording
from game.text.translation import tr


def slot_words(draft: Draft, slot: int) -> str:
    symbol = draft.slots[slot]
    if symbol == GAP:
        return tr("Slot {slot}: empty", slot=slot + 1)
    name = symbol_name(draft.variant, symbol)
    return tr("Slot {slot}: {symbol}", slot=slot + 1, symbol=name)


def key_words(draft: Draft, symbol: str) -> str:
    """The button that places a symbol, with the player's note on it."""
    name = wording(draft.variant).key(symbol)
    if symbol in draft.notes.crossed:
        return tr("{symbol}, crossed out", symbol=name)
    return tr("{symbol}, ringed", symbol=name) if symbol in draft.notes.ringed else name


def mark_meanings(variant: Variant) -> tuple[str, ...]:
    """The shortest `clue_meanings`, which need their marks beside them."""
    placed = tr("right place"), tr("wrong place")
    return (*placed, tr("not in the number")) if variant.shapes else placed


def clue_meanings(variant: Variant, *, brief: bool) -> tuple[str, ...]:
    """Of a solid and a hollow pin, or of a square, a diamond and a circle."""
    if brief and variant.shapes:
        return mark_meanings(variant)
    if brief:
        # Translators: the key to the two kinds of pin. Keep it short.
        return tr("solid: right place"), tr("hollow: wrong place")
    if variant.shapes:
        return (
            tr("right digit, right place"),
            tr("right digit, wrong place"),
            tr("not in the number"),
        )
    return tr("right symbol, right place"), tr("right symbol, wrong place")


def draft_words(draft: Draft) -> str:
    """A row that is being built, slot by slot."""
    slots = [slot_words(draft, slot) for slot in range(len(draft.slots))]
    return tr("Your row so far: {slots}.", slots=formats.sequence(slots))
