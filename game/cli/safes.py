"""`codebreaker safes`: the campaign, or new safes, as a worksheet or as JSON."""

import argparse
import random
from collections.abc import Sequence

from game.cli.tables import print_json
from game.cli.usage import UsageError
from game.play.safes.campaign import campaign
from game.rules.safe import GRADES, Safe, safe_fields
from game.rules.variant import VARIANTS
from game.solver.safes import make_safe
from game.solver.search import run as finish
from game.text.games import repeats_rule
from game.text.safes import safe_title
from game.text.symbols import plain
from game.text.translation import tr

_MOST = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", choices=VARIANTS, type=str.lower, help="make new safes")
    parser.add_argument("--grade", type=int, choices=GRADES, help="1 is the easiest")
    parser.add_argument("--count", type=int, metavar="K", help="how many to make (default: 1)")
    parser.add_argument("--seed", metavar="S", help="a seed always gives the same safes")
    parser.add_argument("--json", action="store_true", help="print one JSON list")


def _chosen(args: argparse.Namespace) -> list[Safe]:
    if all(given is None for given in (args.variant, args.grade, args.count, args.seed)):
        return list(campaign().values())
    if not (args.variant and args.grade):
        raise UsageError("new safes need both --variant and --grade")
    count = 1 if args.count is None else args.count
    if not 1 <= count <= _MOST:
        raise UsageError(f"--count is from 1 to {_MOST}, not {count}")
    rng = random.Random(None if args.seed is None else ascii(args.seed))
    return [finish(make_safe(VARIANTS[args.variant], args.grade, rng)) for _ in range(count)]


def _worksheet(safes: Sequence[Safe]) -> list[str]:
    lines = [
        tr("Only one code fits all the rows of a safe. Work it out."),
        tr("Right: in the code, and in that slot. Close: in the code, but in another slot."),
    ]
    for number, safe in enumerate(safes, 1):
        variant = safe.variant
        about = tr(
            "Grade {grade}. Symbols {first} to {last}.",
            grade=safe.grade,
            first=variant.alphabet[0],
            last=variant.alphabet[-1],
        )
        lines += ["", safe_title(number, None), f"{about} {repeats_rule(variant)}"]
        for row in safe.rows:
            clue = tr(
                "{right} right, {close} close", right=row.clue.exact, close=row.clue.misplaced
            )
            lines.append(f"    {' '.join(row.guess)}    {clue}")
        lines.append(f"    {' '.join('_' * variant.length)}")
    answers = (f"{safe_title(number, None)}: {safe.answer}" for number, safe in enumerate(safes, 1))
    # The form feed starts a new page, so that the answers can be kept back.
    return [*lines, "\f", tr("Answers"), *answers]


def run(args: argparse.Namespace) -> int:
    safes = _chosen(args)
    if args.json:
        print_json(map(safe_fields, safes))
    else:
        print(plain("\n".join(_worksheet(safes))))
    return 0
