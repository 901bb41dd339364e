"""`codebreaker history`: finished one-player games, for programs or for a spreadsheet."""

import argparse
import csv
import io
import json
import re
import sys
from collections.abc import Callable
from typing import Any

from game.cli.usage import UsageError, data_dir
from game.rules.records import Record
from game.store.export import ExportError, read_history

_FIELDS: dict[str, Callable[[Record], object]] = {
    "mode": lambda record: record.round.mode,
    "date": lambda record: record.round.day.isoformat(),
    "player": lambda record: record.player,
    "secret": lambda record: record.round.secret,
    "guesses": lambda record: record.round.guesses,
    "cracked": lambda record: record.round.cracked,
    "seconds": lambda record: record.round.seconds,
    "score": lambda record: record.round.score.total,
    "ranked": lambda record: record.round.ranked,
    "practice": lambda record: record.round.practice,
    "kind": lambda record: record.round.kind,
}
# Names that a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_PLAIN_TEXT = re.compile(r"[\W\d_]|(true|false)$|[a-z]{3,9}[ ./-]*\d", re.IGNORECASE)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", type=str.lower, choices=("json", "csv"), default="json", help="default: json"
    )


def _as_text(text: str) -> str:
    """The one form that spreadsheets show as it is: a formula that is only a string."""
    return '="' + text.replace('"', '""') + '"' if text else ""


def _cells(game: dict[str, Any]) -> dict[str, object]:
    player = " ".join(game["player"].splitlines())
    return game | {
        "player": _as_text(player) if _NOT_PLAIN_TEXT.match(player) else player,
        "secret": _as_text(game["secret"]),
        "guesses": _as_text(" ".join(game["guesses"])),
    }


def _print_csv(games: list[dict[str, Any]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
        plain = all(game["player"].isascii() for game in games)
        sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.write("" if plain else "\ufeff")
    writer = csv.DictWriter(sys.stdout, list(_FIELDS))
    writer.writeheader()
    writer.writerows(map(_cells, games))


def run(args: argparse.Namespace) -> int:
    try:
        records = read_history(
            data_dir(args), lambda notice: print("codebreaker:", notice, file=sys.stderr)
        )
    except ExportError as error:
        raise UsageError(f"cannot read the games in {data_dir(args)}: {error}", "") from None
    games = [{name: field(record) for name, field in _FIELDS.items()} for record in records]
    if args.format == "csv":
        _print_csv(games)
    else:
        print("[" + ",\n ".join(map(json.dumps, games)) + "]")
    return 0
