"""`codebreaker solve`: the computer's guesses for one secret, or for all."""

import argparse

from game.cli.usage import UsageError
from game.rules.refusal import RefusalError
from game.rules.variant import VARIANTS
from game.solver import codes, strategies
from game.text.refusals import refusal_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", required=True, choices=VARIANTS, type=str.lower)
    parser.add_argument("secret", nargs="?", metavar="SECRET", help="the code to crack")
    parser.add_argument("--all", action="store_true", help="crack every code, in sorted order")
    parser.add_argument(
        "--strategy",
        choices=("average", "worst-case"),
        default="average",
        help="keep down the average game (the default) or the longest",
    )


def run(args: argparse.Namespace) -> int:
    if args.all == (args.secret is not None):
        raise UsageError("give either a SECRET or --all")
    variant = VARIANTS[args.variant]
    strategy = strategies.load(variant, worst_case=args.strategy == "worst-case")
    if args.all:
        secrets = codes.possible(variant, (), variant.size)
        games = sorted(strategies.lines(strategy, secrets), key=lambda rows: rows[-1].guess)
    else:
        try:
            secret = variant.parse(args.secret)
        except RefusalError as error:
            raise UsageError(f"secret {args.secret!r}: {refusal_text(error)}") from None
        games = [strategies.line(variant, strategy, secret)]
    for rows in games:
        print(" ".join(row.guess for row in rows))
    return 0
