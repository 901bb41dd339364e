"""`codebreaker analyze`: advice on a game played anywhere."""

import argparse
import json

from game.cli.rows import add_rows, add_shape, parse_rows, read_shape
from game.cli.usage import complain
from game.rules.feedback import row_text
from game.rules.symbol_set import SymbolSet
from game.rules.variant import VARIANTS, Variant
from game.solver import codes, search
from game.solver.advice import advise
from game.text.symbols import plain
from game.text.translation import tr

_MOST_LISTED = 12
_NO_CODE_FITS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    add_shape(parser)
    add_rows(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _shape(variant: Variant) -> tuple[int, str, bool]:
    return variant.length, variant.alphabet, variant.repeats


def run(args: argparse.Namespace) -> int:
    given = read_shape(args)
    # A variant of the same shape has a stored strategy, and so better advice.
    alike = (v for v in VARIANTS.values() if _shape(v) == _shape(given))
    variant = next(alike, given)
    numbers = variant.symbols is SymbolSet.DIGITS
    noun = "number" if numbers else "code"
    rows = parse_rows(variant, args.rows)
    counts = codes.counts(variant, rows)
    advice = search.run(advise(variant, rows))
    if advice is None:
        place = counts.index(0)
        row = row_text(rows[place - 1])
        complain(f"no {noun} fits once row {place} ({row}) is added")
        if args.json:
            print(json.dumps({"remaining": 0, "best": None, "optimal": False, "row": place}))
        return _NO_CODE_FITS

    possible = codes.possible(variant, rows, _MOST_LISTED)
    if args.json:
        report = {"remaining": advice.remaining, "best": advice.guess, "optimal": advice.optimal}
        print(json.dumps(report | {"counts": counts, "possible": possible}))
        return 0
    for place, row_played in enumerate(rows, 1):
        # Translators: {played} is a guess with its pins, and {count} the codes that are left.
        line = tr(
            "Row {row}: {played} leaves {count}",
            row=place,
            played=row_text(row_played),
            count=counts[place],
        )
        print(plain(line))
    listing = f" ({' '.join(possible)})" if advice.remaining <= _MOST_LISTED else ""
    if numbers:
        left = tr("Possible numbers: {count}", count=advice.remaining)
    else:
        left = tr("Possible codes: {count}", count=advice.remaining)
    if advice.optimal:
        best = tr("Best guess: {guess} (optimal)", guess=advice.guess)
    else:
        best = tr("Best guess: {guess} (best found)", guess=advice.guess)
    print(plain(f"{left}{listing}\n{best}"))
    return 0
