"""Rows and codes as people type them, for the commands that study a game played anywhere."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import replace

from game.cli.usage import UsageError
from game.rules.feedback import Clue, Row, Veil
from game.rules.refusal import RefusalError
from game.rules.variant import CUSTOM_GUESSES, CUSTOM_LENGTHS, DIGITS, VARIANTS, Code, Variant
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
# Solid pins only, and the total only.
_VEILED = re.compile(r"([0-9])\s*([st])")
_MOST_CODES = 262_144


def add_variant(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", required=True, choices=VARIANTS, type=str.lower)


def add_shape(parser: argparse.ArgumentParser) -> None:
    """A variant by its name, or any shape of code."""
    parser.add_argument("--variant", choices=VARIANTS, type=str.lower)
    parser.add_argument(
        "--length", type=int, metavar="N", help="instead of --variant: 3 to 6 slots"
    )
    parser.add_argument("--symbols", metavar="CHARS", help="with --length: digits, such as 0123456")
    parser.add_argument("--no-repeats", action="store_true", help="with --length: no digit twice")


def read_shape(args: argparse.Namespace) -> Variant:
    given = args.length is not None, args.symbols is not None
    if args.variant:
        if any(given) or args.no_repeats:
            raise UsageError("give either --variant, or --length and --symbols, but not both")
        return VARIANTS[args.variant]
    if not all(given):
        raise UsageError("give --variant, or both --length and --symbols")
    length, symbols = args.length, args.symbols.translate(_NARROW)
    if length not in CUSTOM_LENGTHS:
        raise UsageError(f"--length is from 3 to 6, not {length}", example="")
    if not re.fullmatch("[0-9]{2,10}", symbols) or len(set(symbols)) < len(symbols):
        raise UsageError("--symbols takes 2 to 10 different digits, such as 0123456789", example="")
    if args.no_repeats and len(symbols) < length:
        raise UsageError(f"{len(symbols)} symbols cannot fill {length} slots with no repeats", "")
    variant = replace(
        DIGITS,
        name="custom",
        length=length,
        alphabet="".join(sorted(symbols)),
        repeats=not args.no_repeats,
        limit=CUSTOM_GUESSES[-1],
        shapes=False,
    )
    if variant.size > _MOST_CODES:
        cause = f"that shape has {variant.size:,} codes, and the most is {_MOST_CODES:,}"
        raise UsageError(cause, example="")
    return variant


def add_rows(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="GUESS=EXACT,MISPLACED",
        help="the rows so far, such as 1122=1,0 or 7810=1A3B",
    )


def example_code(variant: Variant) -> Code:
    return (variant.alphabet * variant.length)[: variant.length]


def parse_code(variant: Variant, name: str, text: str) -> Code:
    """`name` says which argument it is, if it has to be refused."""
    try:
        return variant.parse(text.translate(_NARROW))
    except RefusalError as error:
        message = f"{name} {text!r}: {refusal_text(error)} Example: {example_code(variant)}"
        raise UsageError(message, example="") from None


def parse_rows(variant: Variant, words: Sequence[str], *, veils: bool = False) -> list[Row]:
    """The words are read as one text, so it does not matter where the shell split them."""
    text = " ".join(words).translate(_NARROW).strip()
    rows: list[Row] = []
    while text:
        found = _ROW.match(text)
        try:
            if not found:
                raise ValueError("Write it as GUESS=EXACT,MISPLACED.")
            rows.append(Row(_guess(variant, found["guess"]), _clue(variant, found, veils)))
        except (RefusalError, ValueError) as error:
            typed = found[0].rstrip(" ,;") if found else text
            example = f"{example_code(variant)}=1,2"
            cause = refusal_text(error) if isinstance(error, RefusalError) else error
            message = f"row {len(rows) + 1}, {typed!r}: {cause} Example: {example}"
            raise UsageError(message, example="") from None
        text = text[found.end() :]
    return rows


def _guess(variant: Variant, text: str) -> Code:
    """The game's own refusal names a range, which would mislead where the symbols have gaps."""
    if variant.alphabet not in DIGITS.alphabet and set(text) & set(DIGITS.alphabet) - set(
        variant.alphabet
    ):
        raise ValueError(f"The symbols are {variant.alphabet}.")
    return variant.parse(text)


def _clue(variant: Variant, found: re.Match[str], veils: bool) -> Clue:
    veil = Veil.NONE
    if veiled := _VEILED.fullmatch((found["lettered"] or "").lower()):
        if not veils:
            raise ValueError("Only explain takes a rusted or fogged row.")
        count, rusted = int(veiled[1]), veiled[2] == "s"
        exact, misplaced, veil = (count, 0, Veil.RUST) if rusted else (0, count, Veil.FOG)
    elif found["lettered"]:
        exact, misplaced = _lettered(found["lettered"].lower())
    else:
        exact, misplaced = int(found["exact"]), int(found["misplaced"])
    if exact + misplaced > variant.length:
        raise ValueError(f"Exact and misplaced add up to {variant.length} at most.")
    return Clue(exact, misplaced, veil)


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
