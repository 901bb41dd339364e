"""`codebreaker history`: what has been played, for programs or for a spreadsheet."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.cli.tables import print_csv, print_json, stored
from game.cli.usage import UsageError, add_player
from game.rules.attempt import Attempt
from game.rules.heist.doors import plan_id
from game.rules.heist.heist import Heist
from game.rules.match import Match
from game.rules.records import Game, Player, Record
from game.rules.round import Round
from game.rules.rush import Run
from game.rules.safe import lock_fields, safe_fields
from game.rules.variant import PLAIN
from game.store.spreadsheet import Line, as_text
from game.store.store import Store

Entry = dict[str, Any]


@dataclass(frozen=True)
class Listing:
    """`entry` is a record as JSON. `lines` turns one into the CSV's lines."""

    game_type: type[Game]
    entry: Callable[[Record[Any]], Entry]
    columns: Sequence[str]
    lines: Callable[[Entry], Iterable[Entry]] = lambda entry: [entry]
    includes: Callable[[Any], bool] = lambda game: True


def _game(record: Record[Round]) -> Entry:
    round, lock = record.game, record.game.variant.lock
    return {
        "mode": round.mode,
        "date": round.day.isoformat(),
        "player": record.player,
        "secret": " ".join(round.codes),
        "guesses": round.guesses,
        "cracked": round.cracked,
        "seconds": round.seconds,
        "score": round.score.total,
        "ranked": round.ranked,
        "practice": round.practice,
        "kind": round.kind,
        **({} if lock == PLAIN else {"lock": lock}),
    }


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


def _match_lines(match: Entry) -> list[Entry]:
    """A line for each secret of the match."""
    shared = {column: match[column] for column in ("date", "winner", "player") if column in match}
    return [
        shared
        | game
        | {"game": number, "clues": [f"{exact},{near}" for exact, near in game["clues"]]}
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


def _is_trick_or_daily(attempt: Attempt) -> bool:
    return bool(attempt.safe.locks or attempt.daily)


def _locked_safe(record: Record[Attempt]) -> Entry:
    attempt = record.game
    daily = attempt.daily and attempt.daily.isoformat()
    return _safe(record) | lock_fields(attempt.safe) | {"daily": daily, "tries": attempt.tries}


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
    }


def _heist(record: Record[Heist]) -> Entry:
    game, run = record.game, record.game.progress
    doors = [
        {
            "lock": break_in.job.lock,
            "length": break_in.variant.length,
            "symbols": break_in.variant.alphabet,
            "codes": break_in.positions[-1].codes,
            "guesses": [row.guess for row in break_in.positions[-1].evidence.rows],
            "tools": break_in.tools,
            "cracked": break_in.cracked,
            "pay": break_in.job.pay,
            "loot": break_in.loot,
        }
        for break_in in run.break_ins
    ]
    return {
        "date": game.day.isoformat(),
        "player": record.player,
        "id": plan_id(game.plan),
        "level": game.plan.level,
        "won": run.won,
        "cracked": run.cracked,
        "loot": run.loot,
        "guesses_left": run.purse,
        "score": run.score,
        "finished": not game.gave_up,
        "ranked": game.ranked,
        "doors": doors,
    }


def _heist_lines(heist: Entry) -> list[Entry]:
    return [
        heist | {"doors": [f"{door['lock']}:{len(door['guesses'])}" for door in heist["doors"]]}
    ]


def _cells(line: Entry) -> Line:
    """A list becomes its items with spaces between them."""
    texts = {column: line[column] or "" for column in _TEXT_COLUMNS if column in line}
    return line | {
        column: as_text(text if isinstance(text, str) else " ".join(text))
        for column, text in texts.items()
    }


_TEXT_COLUMNS = (
    *("player", "winner", "coder", "decoder", "id", "secret", "guesses", "clues", "doors"),
    *("symbols", "rows", "answer", "answers", "locks", "tries"),
)
"""Those that a spreadsheet must not take for a number, a date or a formula."""
_SAFE_COLUMNS = (
    *("date", "number", "level", "length", "symbols", "repeats", "grade", "rows"),
    *("answer", "answers", "cracked", "stars", "hints"),
)
_LISTINGS = {
    "games": Listing(
        Round,
        _game,
        (
            *("mode", "date", "player", "secret", "guesses", "cracked", "seconds", "score"),
            *("ranked", "practice", "kind"),
        ),
    ),
    "matches": Listing(
        Match,
        _match,
        ("date", "winner", "game", "coder", "decoder", "secret", "guesses", "clues"),
        _match_lines,
    ),
    "safes": Listing(
        Attempt,
        _safe,
        _SAFE_COLUMNS,
        includes=lambda attempt: not _is_trick_or_daily(attempt),
    ),
    "locks": Listing(
        Attempt,
        _locked_safe,
        (*_SAFE_COLUMNS, "locks", "plaque", "liar", "lists_codes", "daily", "tries"),
        includes=_is_trick_or_daily,
    ),
    "rush": Listing(
        Run,
        _run,
        ("date", "player", "score", "opened", "missed", "finished", "ranked"),
    ),
    "heists": Listing(
        Heist,
        _heist,
        (
            *("date", "player", "id", "level", "won", "cracked", "loot", "guesses_left", "score"),
            *("finished", "ranked", "doors"),
        ),
        _heist_lines,
    ),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--of", type=str.lower, choices=_LISTINGS, default="games", help="default: games"
    )
    parser.add_argument(
        "--format", type=str.lower, choices=("json", "csv"), default="json", help="default: json"
    )
    add_player(parser, "default: everyone")


def _player(store: Store, name: str) -> Player:
    if player := store.players.named(name):
        return player
    names = ", ".join(repr(player.name) for player in store.players.all())
    raise UsageError(f"--player {name!r} is not one of {names}", "")


def run(args: argparse.Namespace) -> int:
    listing = _LISTINGS[args.of]
    with stored(args) as store:
        records = [r for r in store.records(listing.game_type) if listing.includes(r.game)]
        if args.player:
            owner = _player(store, args.player).number
            records = [record for record in records if record.owner == owner]
        names = {player.number: player.name for player in store.players.all()}
    entries = [listing.entry(record) for record in records]
    for entry, record in zip(entries, records, strict=True):
        if record.removed:
            entry["removed"] = True
        if len(names) > 1:
            entry.setdefault("player", names.get(record.owner, ""))
    if args.format == "json":
        print_json(entries)
        return 0
    lines = [_cells(line) for entry in entries for line in listing.lines(entry)]
    # A mark such as "removed" gets a column, the last, only if some line has it.
    columns = dict.fromkeys([*listing.columns, *(column for line in lines for column in line)])
    print_csv(list(columns), lines)
    return 0
