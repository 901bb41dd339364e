"""`codebreaker solve`: the computer's guesses for one secret, or for all."""

import argparse
from collections.abc import Sequence

from game.cli.rows import add_variant, parse_code
from game.cli.usage import UsageError
from game.rules.feedback import Row
from game.rules.variant import VARIANTS, Code
from game.solver import codes, search, strategies
from game.solver.position import Position


def configure(parser: argparse.ArgumentParser) -> None:
    add_variant(parser)
    parser.add_argument("secret", nargs="?", metavar="SECRET", help="the code to crack")
    parser.add_argument("--all", action="store_true", help="crack every code, in sorted order")
    parser.add_argument(
        "--strategy",
        choices=("average", "worst-case"),
        default="average",
        help="keep down the average game (the default) or the longest",
    )
    parser.add_argument(
        "--opener", metavar="CODE", help="begin with this guess, then play what analyze advises"
    )


def run(args: argparse.Namespace) -> int:
    if args.all == (args.secret is not None):
        raise UsageError("give either a SECRET or --all")
    variant = VARIANTS[args.variant]
    opener = None if args.opener is None else parse_code(variant, "opener", args.opener)
    stored = strategies.shortest(variant) if args.strategy == "worst-case" else None
    if opener and stored:
        raise UsageError(
            "--strategy worst-case has its own opener", "solve --variant classic --opener 1122 3632"
        )

    if not (opener or stored) and strategies.is_stored(variant):
        stored = strategies.main(variant)

    def choose(rows: Sequence[Row]) -> Code | None:
        if stored:
            return stored.guess(rows) or (None if args.all else codes.possible(variant, rows, 1)[0])
        return opener if opener and not rows else search.run(Position(variant, rows).best())

    if args.all:
        secrets = codes.possible(variant, (), variant.size)
    else:
        secrets = [parse_code(variant, "secret", args.secret)]
    for rows in sorted(strategies.lines(choose, secrets), key=lambda rows: rows[-1].guess):
        print(" ".join(row.guess for row in rows))
    return 0
