"""Rows and codes as people type them, for the commands that study a game played anywhere."""

import argparse
import re
from collections.abc import Sequence

from game.cli.usage import UsageError
from game.rules.feedback import Clue, Row
from game.rules.refusal import RefusalError
from game.rules.variant import VARIANTS, Code, Variant
from game.text.refusals import refusal_text

# What a Chinese or Japanese keyboard gives for ASCII. NFKC would also read "²" as 2.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0x3001: 0x2C}
_ROW = re.compile(
    r"""(?P<guess>[^=]*) = \s* (?:
        (?P<exact>[0-9]{1,3}) \s*,\s* (?P<misplaced>[0-9]{1,3})
      | (?P<lettered> [0-9]\s*[a-z] (?:[\s,]*[0-9]\s*[a-z])? )
    ) (?:[\s,;]+|$)""",
    re.VERBOSE | re.IGNORECASE,
)
_COUNT = re.compile(r"([0-9])\s*([a-z])")
# The letters for exact and for misplaced: 1A2B, black and white, bulls and cows.
_NOTATIONS = (("a", "b"), ("b", "w"), ("b", "c"))


def add_variant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", required=True, choices=VARIANTS, type=str.lower)


def add_rows(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="GUESS=EXACT,MISPLACED",
        help="the rows so far, such as 1122=1,0 or 7810=1A3B",
    )


def example_code(variant: Variant) -> Code:
    return (variant.alphabet * variant.length)[: variant.length]


def row_text(row: Row) -> str:
    return f"{row.guess}={row.clue.exact},{row.clue.misplaced}"


def parse_code(variant: Variant, name: str, text: str) -> Code:
    """`name` says which argument it is, if it has to be refused."""
    try:
        return variant.parse(text.translate(_NARROW))
    except RefusalError as error:
        message = f"{name} {text!r}: {refusal_text(error)} Example: {example_code(variant)}"
        raise UsageError(message, example="") from None


def parse_rows(variant: Variant, words: Sequence[str]) -> list[Row]:
    """The words are read as one text, so it does not matter where the shell split them."""
    text = " ".join(words).translate(_NARROW).strip()
    rows: list[Row] = []
    while text:
        found = _ROW.match(text)
        try:
            if not found:
                raise ValueError("Write it as GUESS=EXACT,MISPLACED.")
            rows.append(Row(variant.parse(found["guess"]), _clue(variant, found)))
        except (RefusalError, ValueError) as error:
            typed = found[0].rstrip(" ,;") if found else text
            example = f"{example_code(variant)}=1,2"
            cause = refusal_text(error) if isinstance(error, RefusalError) else error
            message = f"row {len(rows) + 1}, {typed!r}: {cause} Example: {example}"
            raise UsageError(message, example="") from None
        text = text[found.end() :]
    return rows


def _clue(variant: Variant, found: re.Match[str]) -> Clue:
    if found["lettered"]:
        exact, misplaced = _lettered(found["lettered"].lower())
    else:
        exact, misplaced = int(found["exact"]), int(found["misplaced"])
    if exact + misplaced > variant.length:
        raise ValueError(f"Exact and misplaced add up to {variant.length} at most.")
    return Clue(exact, misplaced)


def _lettered(text: str) -> tuple[int, int]:
    parts: list[tuple[str, str]] = _COUNT.findall(text)
    counts = {letter: int(count) for count, letter in parts}
    readings = {
        (counts.get(exact, 0), counts.get(misplaced, 0))
        for exact, misplaced in _NOTATIONS
        if len(counts) == len(parts) and set(counts) <= {exact, misplaced}
    }
    if not readings:
        raise ValueError("A clue in letters is written 1A2B, 1B2W or 1B2C.")
    if len(readings) > 1:
        raise ValueError("B alone could be exact or misplaced: give both counts.")
    return readings.pop()
