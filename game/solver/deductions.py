"""What the rows prove, in words."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import chain

from game.rules.draft import GAP
from game.rules.feedback import Row, feedback
from game.rules.variant import Code, Variant
from game.solver.bits import at_least
from game.solver.codebook import Codebook
from game.solver.codes import fitting, narrowing
from game.solver.space import space
from game.solver.words import clue_words, code_noun, counted, listed, number
from game.text.symbols import symbol_name

_MOST_NAMED = 5


def _span(levels: Sequence[int], codes: int) -> tuple[int, int]:
    """The lowest and the highest count among the codes, given `at_least`'s levels."""
    reached = [level & codes for level in levels[1:]]
    return reached.count(codes), len(reached) - reached.count(0)


def _symbol_facts(table: Codebook, codes: int) -> Iterator[tuple[int, str]]:
    """How often each symbol occurs. A lower rank is a stronger fact."""
    variant = table.variant
    for symbol in variant.alphabet:
        name = symbol_name(variant, symbol)
        least, most = _span(table.copies(symbol), codes)
        verb = "is" if least == 1 else "are"
        if not most:
            yield 1, f"There is no {name}."
        elif not variant.repeats:
            if least and variant.length < len(variant.alphabet):
                yield 2, f"The {name} is in the {code_noun(variant)}."
        elif least == most:
            yield 2, f"There {verb} exactly {counted(least, name)}."
        elif least:
            yield 3, f"There {verb} at least {counted(least, name)}."
        elif most == 1:
            yield 6, f"There is at most one {name}."


def _slot_facts(table: Codebook, codes: int) -> Iterator[tuple[int, str]]:
    name = partial(symbol_name, table.variant)
    options = [[symbol for symbol, there in slot.items() if there & codes] for slot in table.at]
    present = sorted(set(chain(*options)))
    for slot, symbols in enumerate(options, 1):
        if len(symbols) == len(table.variant.alphabet):
            continue
        if len(symbols) <= 2:
            names = listed([f"the {name(symbol)}" for symbol in symbols], "or")
            yield (0 if len(symbols) == 1 else 4), f"Slot {slot} is {names}."
        elif barred := [f"the {name(symbol)}" for symbol in present if symbol not in symbols]:
            yield 5, f"Slot {slot} is not {listed(barred[:3], 'or')}."


def _group_facts(table: Codebook, codes: int, rows: Sequence[Row]) -> Iterator[str]:
    """How many slots hold the symbols not yet tried, or those in or out of one row."""
    variant = table.variant
    alphabet = set(variant.alphabet)
    tried = [set(row.guess) for row in reversed(rows)]
    for group in (alphabet.difference(*tried), *tried, *(alphabet - row for row in tried)):
        if not 2 <= len(group) <= min(_MOST_NAMED, len(alphabet) - 1):
            continue
        filled = (sum(slot[symbol] for symbol in group) for slot in table.at)
        levels = at_least(filled, table.everything)
        least, most = _span(levels, codes)
        if least == _span(levels, table.everything)[0]:
            continue
        names = [symbol_name(variant, symbol) for symbol in sorted(group)]
        amount = f"{'Exactly' if least == most else 'At least'} {number(least)}"
        if variant.digits:
            verb = "is" if least == 1 else "are"
            yield f"{amount} of {listed(names, 'and')} {verb} in the number."
        else:
            slots = "slot holds" if least == 1 else "slots hold"
            yield f"{amount} {slots} a {listed(names, 'or')}."


def _rules_of_thumb(variant: Variant) -> Iterator[str]:
    """What is true before any row."""
    if variant.digits:
        yield "All first guesses are equally good: any four different digits will do."
        yield "Squares and diamonds together count how many of your digits are in the number."
        return
    if variant.repeats:
        yield "A row of one symbol tells you least. Open with a mix of symbols."
    else:
        yield "No symbol repeats, so all first guesses are equally good."
    yield "Solid and hollow pins together count how many of your symbols are in the code."


def deductions(variant: Variant, rows: Sequence[Row]) -> Iterator[str]:
    """Sentences that are true of every code that fits the rows, the most useful first."""
    table, codes = space(variant), narrowing(variant, rows)[-1]
    if not (rows and codes):
        return
    facts = sorted(chain(_slot_facts(table, codes), _symbol_facts(table, codes)))
    yield from (sentence for _, sentence in facts)
    yield from _group_facts(table, codes, rows)


def hint(variant: Variant, rows: Sequence[Row], already: Collection[str] = ()) -> str:
    """The most useful deduction that is not in `already`, or else the most useful of all."""
    noun, left = code_noun(variant), narrowing(variant, rows)[-1].bit_count()
    if not left:
        return f"No {noun} fits all of these clues, so one of them must be wrong."
    tally = f"Only one {noun} fits every row." if left == 1 else f"{left:,} {noun}s fit every row."
    first = ""
    for sentence in chain(deductions(variant, rows), [tally] if rows else _rules_of_thumb(variant)):
        if sentence not in already:
            return sentence
        first = first or sentence
    return first


def misfit(variant: Variant, rows: Sequence[Row], code: Code) -> str | None:
    """Why this is not the code, as in "row 2 would have shown one solid pin"."""
    for place, row in enumerate(rows, 1):
        clue = feedback(code, row.guess)
        if clue != row.clue:
            if code == row.guess:
                return f"it was already tried in row {place}"
            return f"row {place} would have shown {clue_words(variant, clue)}"
    return None


def contradiction(variant: Variant, rows: Sequence[Row], slots: str) -> str | None:
    """A warning if no way to fill the draft's gaps fits the rows."""
    if GAP not in slots:
        reason = misfit(variant, rows, slots)
        return reason and f"This cannot be the {code_noun(variant)}: {reason}."
    if not slots.strip(GAP):
        return None
    table = space(variant)
    fillings = table.everything
    for slot, symbol in zip(table.at, slots, strict=True):
        if symbol != GAP:
            fillings &= slot[symbol]
    for place, row in enumerate(rows, 1):
        if not fillings & fitting(variant, row):
            return f"This cannot fit row {place}, however you fill the rest."
    for place, codes in enumerate(narrowing(variant, rows)[1:], 1):
        if not fillings & codes:
            return f"This cannot fit row {place} as well as the rows before it."
    return None
