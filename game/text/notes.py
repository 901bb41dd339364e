"""The notes, in words."""

from game.rules.notes import ABSENT, MANY, PRESENT, UNCOUNTED, Bounds, Notes
from game.rules.variant import Variant
from game.text import formats
from game.text.symbols import code_words, symbol_name
from game.text.translation import tr


def count_figure(bounds: Bounds) -> str:
    """As it is written beside a symbol."""
    least, most = bounds
    if bounds == UNCOUNTED:
        return "?"
    if least == most:
        return str(least)
    return formats.code(f"{least}+" if most == MANY else f"{least}-{most}")


def symbol_note(variant: Variant, notes: Notes, symbol: str) -> str:
    name, bounds = symbol_name(variant, symbol), notes.bounds(symbol)
    least, most = bounds
    if bounds == UNCOUNTED:
        return tr("{symbol}: not marked", symbol=name)
    if bounds == ABSENT:
        return tr("{symbol}: not in the code", symbol=name)
    if bounds == PRESENT:
        return tr("{symbol}: in the code", symbol=name)
    if least == most:
        # Translators: how many of that symbol the code has.
        return tr("{symbol}: exactly {number}", symbol=name, number=least)
    if most == MANY:
        return tr("{symbol}: {number} or more", symbol=name, number=least)
    if not least:
        return tr("{symbol}: at most {number}", symbol=name, number=most)
    return tr("{symbol}: {least} to {most}", symbol=name, least=least, most=most)


def place_words(variant: Variant, notes: Notes, place: tuple[int | None, str]) -> str:
    """One cell: of a slot, or with None of the counts."""
    slot, symbol = place
    if slot is None:
        return symbol_note(variant, notes, symbol)
    places = {"slot": slot + 1, "symbol": symbol_name(variant, symbol)}
    if (slot, symbol) in notes.sure:
        return tr("Slot {slot}, {symbol}: yes", **places)
    if notes.allows(slot, symbol):
        return tr("Slot {slot}, {symbol}: maybe", **places)
    return tr("Slot {slot}, {symbol}: no", **places)


def _slot_note(variant: Variant, notes: Notes, slot: int) -> str:
    """What is left or what is crossed out, whichever is shorter to say."""
    left = notes.options(slot, variant.alphabet)
    barred = "".join(s for s in variant.alphabet if s not in left + notes.crossed)
    if len(left) == 1:
        return tr("Slot {slot}: {symbol}", slot=slot + 1, symbol=symbol_name(variant, left))
    if left and len(left) <= len(barred):
        symbols = code_words(variant, left)
        return tr("Slot {slot} can still be: {symbols}.", slot=slot + 1, symbols=symbols)
    if not barred:
        return ""
    return tr("Not in slot {slot}: {symbols}.", slot=slot + 1, symbols=code_words(variant, barred))


def notes_words(variant: Variant, notes: Notes) -> str:
    """Every mark, in a few sentences."""
    if not notes:
        return tr("Nothing is marked.")
    said = []
    if notes.crossed:
        said.append(tr("Not in the code: {symbols}.", symbols=code_words(variant, notes.crossed)))
    said += [symbol_note(variant, notes, s) for s, bounds in sorted(notes.counts) if bounds[1]]
    said += [_slot_note(variant, notes, slot) for slot in range(variant.length)]
    if notes.suspect is not None:
        said.append(suspect_words(notes.suspect))
    return formats.sentences(said)


def suspect_words(row: int | None) -> str:
    if row is None:
        return tr("No row is stamped.")
    return tr("Row {row} is stamped as the liar.", row=row + 1)
