"""`codebreaker history`: what has been played, for programs or for a spreadsheet."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.cli.tables import print_csv, print_json, stored
from game.rules.attempt import Attempt
from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Round
from game.rules.rush import Run
from game.rules.safe import safe_fields
from game.store.spreadsheet import Line, as_text
from game.store.store import Store

Entry = dict[str, Any]


@dataclass(frozen=True)
class Listing:
    """`entries` are printed as JSON. `lines` turns one into the CSV's lines."""

    entries: Callable[[Store], Iterable[Entry]]
    columns: Sequence[str]
    lines: Callable[[Entry], Iterable[Line]] = lambda entry: [entry]


def _game(record: Record[Round]) -> Entry:
    round = record.game
    return {
        "mode": round.mode,
        "date": round.day.isoformat(),
        "player": record.player,
        "secret": round.secret,
        "guesses": round.guesses,
        "cracked": round.cracked,
        "seconds": round.seconds,
        "score": round.score.total,
        "ranked": round.ranked,
        "practice": round.practice,
        "kind": round.kind,
    } | ({"removed": True} if record.removed else {})


def _game_lines(game: Entry) -> list[Line]:
    texts = {
        "player": game["player"],
        "secret": game["secret"],
        "guesses": " ".join(game["guesses"]),
    }
    return [game | {column: as_text(text) for column, text in texts.items()}]


def _match(record: Record[Match]) -> Entry:
    match = record.game
    names = [seat.name for seat in match.setup.seats]
    return {
        "date": match.day.isoformat(),
        "players": names,
        "winner": None if match.winner is None else names[match.winner],
        "games": [
            {
                "coder": names[table.coder],
                "decoder": names[table.decoder],
                "secret": table.secret,
                "guesses": [row.guess for row in table.rows],
                "clues": [[row.clue.exact, row.clue.misplaced] for row in table.rows],
            }
            for game in match.games
            for table in game.tables
        ],
    }


def _match_lines(match: Entry) -> list[Line]:
    """A line for each secret of the match."""
    return [
        {
            "date": match["date"],
            "winner": as_text(match["winner"] or ""),
            "game": number,
            **{column: as_text(game[column]) for column in ("coder", "decoder", "secret")},
            "guesses": as_text(" ".join(game["guesses"])),
            "clues": as_text(" ".join(f"{exact},{near}" for exact, near in game["clues"])),
        }
        for number, game in enumerate(match["games"], 1)
    ]


def _safe(record: Record[Attempt]) -> Entry:
    attempt = record.game
    return {
        "date": attempt.day.isoformat(),
        "number": attempt.door,
        "level": attempt.level,
        **safe_fields(attempt.safe),
        "answers": attempt.answers,
        "cracked": attempt.cracked,
        "stars": attempt.stars,
        "hints": len(attempt.hints),
    }


def _safe_lines(safe: Entry) -> list[Line]:
    texts = {column: " ".join(safe[column]) for column in ("rows", "answers")}
    texts |= {column: safe[column] for column in ("symbols", "answer")}
    return [safe | {column: as_text(text) for column, text in texts.items()}]


def _run(record: Record[Run]) -> Entry:
    run = record.game
    return {
        "date": run.day.isoformat(),
        "player": record.player,
        "score": run.score,
        "opened": run.opened,
        "missed": len(run.missed),
        "finished": not run.gave_up,
        "ranked": run.ranked,
    } | ({"removed": True} if record.removed else {})


_LISTINGS = {
    "games": Listing(
        lambda store: map(_game, store.records(Round)),
        (
            "mode",
            "date",
            "player",
            "secret",
            "guesses",
            "cracked",
            "seconds",
            "score",
            "ranked",
            "practice",
            "kind",
        ),
        _game_lines,
    ),
    "matches": Listing(
        lambda store: map(_match, store.records(Match)),
        ("date", "winner", "game", "coder", "decoder", "secret", "guesses", "clues"),
        _match_lines,
    ),
    "safes": Listing(
        lambda store: map(_safe, store.records(Attempt)),
        (
            *("date", "number", "level", "length", "symbols", "repeats", "grade", "rows"),
            *("answer", "answers", "cracked", "stars", "hints"),
        ),
        _safe_lines,
    ),
    "rush": Listing(
        lambda store: map(_run, store.records(Run)),
        ("date", "player", "score", "opened", "missed", "finished", "ranked"),
        lambda run: [run | {"player": as_text(run["player"])}],
    ),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--of", type=str.lower, choices=_LISTINGS, default="games", help="default: games"
    )
    parser.add_argument(
        "--format", type=str.lower, choices=("json", "csv"), default="json", help="default: json"
    )


def run(args: argparse.Namespace) -> int:
    listing = _LISTINGS[args.of]
    with stored(args) as store:
        entries = list(listing.entries(store))
    if args.format == "json":
        print_json(entries)
        return 0
    lines = [line for entry in entries for line in listing.lines(entry)]
    # A mark such as "removed" gets a column, the last, only if some line has it.
    columns = dict.fromkeys([*listing.columns, *(column for line in lines for column in line)])
    print_csv(list(columns), lines)
    return 0
