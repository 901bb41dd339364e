"""Safes as a sheet to work on away from the game."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date

from game.rules.feedback import Clue, Veil
from game.rules.locks import last_try
from game.rules.safe import Safe
from game.rules.symbol_set import SymbolSet
from game.text import formats
from game.text.games import repeats_rule
from game.text.locks import lock_name, plaque_text, safe_rule
from game.text.safes import safe_title
from game.text.translation import tr


def _clue(clue: Clue) -> str:
    if clue.veil is Veil.RUST:
        return tr("{right} right, ? close", right=clue.exact)
    if clue.veil is Veil.FOG:
        return tr("{count} right or close", count=clue.total)
    return tr("{right} right, {close} close", right=clue.exact, close=clue.misplaced)


def _puzzle(safe: Safe) -> Iterator[str]:
    variant = safe.variant
    about = tr(
        "Grade {grade}. Symbols {first} to {last}.",
        grade=safe.grade,
        first=variant.alphabet[0],
        last=variant.alphabet[-1],
    )
    yield f"{about} {repeats_rule(variant)}"
    for lock in safe.locks:
        yield formats.sentences([lock_name(lock), _rule(lock)])
    if safe.plaque:
        # The rows are in digits, so the plaque must be too.
        yield f"    {plaque_text(replace(variant, symbols=SymbolSet.DIGITS), safe.plaque)}"
    for row in safe.rows:
        yield f"    {' '.join(row.guess)}    {_clue(row.clue)}"
    if safe.lists_codes:
        yield tr("These codes fit: {codes}.", codes=formats.sequence(last_try.codes(safe.evidence)))
    yield f"    {' '.join('_' * variant.length)}"


def paper_rule(lock: str) -> str:
    """A sheet cannot answer a last try."""
    if lock == "last-try":
        return tr("Several codes fit. Find a guess that gets a different clue from each.")
    return safe_rule(lock)


def _rule(lock: str) -> str:
    """Plain text has no pins to speak of."""
    in_text = {
        "rust": tr("A ? hides how many are close."),
        "fog": tr("Some rows give one number: right and close added together."),
    }
    return in_text.get(lock, paper_rule(lock))


def answer_words(safe: Safe) -> str:
    if safe.last_try:
        return tr(
            "{guess} is one guess that tells {codes} apart.",
            guess=last_try.good_try(safe.evidence),
            codes=formats.listed(last_try.codes(safe.evidence)),
        )
    if safe.liar is not None:
        return tr("{code}. Row {row} is the liar.", code=safe.answer, row=safe.liar + 1)
    return safe.answer


def text_sheet(safes: Mapping[int, Safe], daily: date | None) -> Iterator[str]:
    """Its lines. The form feed starts a new page, so that the answers can be kept back."""
    if not any(safe.locks for safe in safes.values()):
        yield tr("Only one code fits all the rows of a safe. Work it out.")
    yield tr("Right: in the code, and in that slot. Close: in the code, but in another slot.")
    for number, safe in safes.items():
        yield from ("", safe_title(number, None, daily), *_puzzle(safe))
    yield from ("\f", tr("Answers"))
    for number, safe in safes.items():
        yield f"{safe_title(number, None, daily)}: {answer_words(safe)}"
