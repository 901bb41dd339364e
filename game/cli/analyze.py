"""`codebreaker analyze`: advice on a game played anywhere."""

import argparse
import json
import re
import sys

from game.cli.usage import UsageError
from game.rules.feedback import Clue, Row
from game.rules.refusal import RefusalError
from game.rules.variant import VARIANTS, Variant
from game.solver import codes, search
from game.solver.advice import advise
from game.solver.words import code_noun
from game.text.refusals import refusal_text

_ROW = re.compile(r"([^=]*)=\s*([0-9]{1,3})\s*,\s*([0-9]{1,3})\s*")
_MOST_LISTED = 12
_NO_CODE_FITS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", required=True, choices=VARIANTS, type=str.lower)
    parser.add_argument(
        "rows",
        nargs="*",
        metavar="GUESS=EXACT,MISPLACED",
        help="the rows so far, such as 1122=1,0",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _parse_row(variant: Variant, place: int, text: str) -> Row:
    parts = _ROW.fullmatch(text)
    if not parts:
        raise UsageError(f"row {place}, {text!r}: write it as GUESS=EXACT,MISPLACED")
    try:
        row = Row(variant.parse(parts[1]), Clue(int(parts[2]), int(parts[3])))
    except RefusalError as error:
        raise UsageError(f"row {place}, {text!r}: {refusal_text(error)}") from None
    if row.clue.total > variant.length:
        raise UsageError(
            f"row {place}, {text!r}: exact and misplaced add up to {variant.length} at most"
        )
    return row


def _row_text(row: Row) -> str:
    return f"{row.guess}={row.clue.exact},{row.clue.misplaced}"


def run(args: argparse.Namespace) -> int:
    variant = VARIANTS[args.variant]
    noun = code_noun(variant)
    rows = [_parse_row(variant, place, text) for place, text in enumerate(args.rows, 1)]
    counts = codes.counts(variant, rows)
    advice = search.run(advise(variant, rows))
    if advice is None:
        place = counts.index(0)
        row = _row_text(rows[place - 1])
        print(f"codebreaker: no {noun} fits once row {place} ({row}) is added", file=sys.stderr)
        if args.json:
            print(json.dumps({"remaining": 0, "best": None, "optimal": False, "row": place}))
        return _NO_CODE_FITS

    possible = codes.possible(variant, rows, _MOST_LISTED)
    if args.json:
        report = {"remaining": advice.remaining, "best": advice.guess, "optimal": advice.optimal}
        print(json.dumps(report | {"counts": counts, "possible": possible}))
        return 0
    for place, row_played in enumerate(rows, 1):
        print(f"Row {place}: {_row_text(row_played)} leaves {counts[place]:,}")
    listing = f" ({' '.join(possible)})" if advice.remaining <= _MOST_LISTED else ""
    print(f"Possible {noun}s: {advice.remaining:,}{listing}")
    print(f"Best guess: {advice.guess} ({'optimal' if advice.optimal else 'best found'})")
    return 0
