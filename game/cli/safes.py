"""`codebreaker safes`: a campaign, a date's safe or new safes, as a worksheet or as JSON."""

import argparse
import random
import re
import sys
from datetime import date

from game.cli.tables import print_json
from game.cli.usage import UsageError
from game.play.safes.campaign import CAMPAIGN_FILES, campaign
from game.play.safes.daily import daily_safe
from game.rules.safe import GRADES, Safe, lock_fields, safe_fields
from game.rules.variant import VARIANTS
from game.solver.safes import make_safe
from game.solver.search import run as finish
from game.text import formats
from game.text.symbols import plain
from game.text.worksheet import text_sheet

_MOST = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--campaign", type=int, choices=CAMPAIGN_FILES, help="default: 1")
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="that date's daily safe")
    parser.add_argument("--variant", choices=VARIANTS, type=str.lower, help="make new safes")
    parser.add_argument("--grade", type=int, choices=GRADES, help="1 is the easiest")
    parser.add_argument("--count", type=int, metavar="K", help="how many to make (default: 1)")
    parser.add_argument("--seed", metavar="S", help="a seed always gives the same safes")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON list")
    output.add_argument(
        "--format", choices=("text", "html"), type=str.lower, help="html is a page to print"
    )


def _date(text: str) -> date:
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-31")


def _chosen(args: argparse.Namespace) -> dict[int, Safe]:
    """By the numbers on their doors, or else counting from 1."""
    fresh = any(given is not None for given in (args.variant, args.grade, args.count, args.seed))
    if fresh + bool(args.campaign) + bool(args.date) > 1:
        raise UsageError(
            "ask for just one of --campaign, --date and new safes", "safes --campaign 2"
        )
    if args.date:
        return {1: daily_safe(args.date)}
    return dict(enumerate(_fresh(args), 1)) if fresh else campaign(args.campaign or 1)


def _fresh(args: argparse.Namespace) -> list[Safe]:
    if not (args.variant and args.grade):
        raise UsageError("new safes need both --variant and --grade")
    count = 1 if args.count is None else args.count
    if not 1 <= count <= _MOST:
        raise UsageError(f"--count is from 1 to {_MOST}, not {count}")
    rng = random.Random(None if args.seed is None else ascii(args.seed))
    return [finish(make_safe(VARIANTS[args.variant], args.grade, rng)) for _ in range(count)]


def run(args: argparse.Namespace) -> int:
    safes = _chosen(args)
    if args.json:
        # A daily safe has the same keys on every weekday.
        print_json(safe_fields(s) | (lock_fields(s) if args.date else {}) for s in safes.values())
    elif args.format == "html":
        # Its pictures are drawn by the game's own code, which opens no window.
        from game.ui.paper import worksheet

        subject = formats.long_date(args.date) if args.date else ""
        sys.stdout.buffer.write(worksheet(safes, subject, daily=args.date).encode())
    else:
        print(plain("\n".join(text_sheet(safes, args.date))))
    return 0
