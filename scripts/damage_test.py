"""Flip a bit or zero a sector of a stored database, many times, and see what the game then shows.

python -m scripts.damage_test [--damages 1000] [--seed 1]
"""

import argparse
import io
import random
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Set
from contextlib import closing, redirect_stderr, redirect_stdout
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import Enum
from pathlib import Path

from game import cli
from game.rules.match import Match
from game.rules.round import Round
from game.rules.variant import CLASSIC, HARD
from game.store.engine.files import beside, database_path
from game.store.engine.health import Notice
from game.store.games.owners import FIRST_PLAYER
from game.store.store import Store
from game.text.notices import notice_text
from scripts.benchmarks.store import fill, played, queries

_GAMES = 60
_LATER_GAMES = 10
_SECTOR = 512


class Outcome(Enum):
    """From best to worst."""

    UNHARMED = "fell on unused bytes and changed nothing"
    MENDED = "told, and wholly mended"
    DOUBT_TOLD = "told that something may be lost, though no game was"
    LOSS_TOLD = "told that something may be lost, and a game was"
    STOPPED = "told that it cannot read or save"
    SILENT = "SILENT: something differs, and no loss was told"
    WRONG = "WRONG: a game was shown that was never played"


FAULTS = {Outcome.SILENT, Outcome.WRONG}


@dataclass(frozen=True)
class Sight:
    """What one look at a folder shows, the games among that, and what the player is told."""

    everything: object
    games: Set[object]
    told: list[str]


def _history(folder: Path) -> Sight:
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        for listing in ("games", "matches"):
            cli.main(["history", f"--of={listing}", f"--data-dir={folder}"])
    games = {line.strip("[ ,]") for line in out.getvalue().splitlines()} - {""}
    told = [line.removeprefix("codebreaker: ") for line in err.getvalue().splitlines()]
    return Sight(out.getvalue(), games, told)


def _game(folder: Path) -> Sight:
    with closing(Store.open(folder)) as store:
        rounds = store.player(FIRST_PLAYER).games(Round)
        saves = [replace(save, restored=False) for save in rounds.unfinished()]
        games = [*store.records(Round), *store.records(Match), *saves]
        answers = rounds.count("classic") and [ask() for ask in queries(store).values()]
        return Sight((games, answers), set(games), list(map(notice_text, store.take_notices())))


def _look(folder: Path) -> tuple[Sight, Sight]:
    return _history(folder), _game(folder)


def judge(truth: Sight, seen: Sight) -> Outcome:
    if not seen.games <= truth.games:
        return Outcome.WRONG
    if set(seen.told) - set(map(notice_text, (Notice.MENDED, Notice.PARTLY_MENDED))):
        return Outcome.STOPPED
    if notice_text(Notice.PARTLY_MENDED) in seen.told:
        return Outcome.DOUBT_TOLD if seen.games == truth.games else Outcome.LOSS_TOLD
    if seen.everything != truth.everything:
        return Outcome.SILENT
    return Outcome.MENDED if seen.told else Outcome.UNHARMED


def _prepare(scratch: Path, rng: random.Random) -> list[Path]:
    """What to harm: databases with a fresh, an older and no backup, and a killed run's log."""
    fresh, older, none, killed = (scratch / name for name in ("fresh", "older", "none", "killed"))
    fill(fresh, _GAMES)
    with closing(Store.open(fresh)) as store:
        own, now = store.player(FIRST_PLAYER), datetime.now().astimezone()
        own.settings.put("theme", "light")
        store.backup()
        for _ in range(_LATER_GAMES):
            game = played(rng, CLASSIC, date.today())
            own.games(Round).finish(game, "ANN", now)
        own.games(Round).save(replace(played(rng, HARD, date.today()), guesses=()), "ANN", now)
        shutil.copytree(
            fresh, killed, ignore=shutil.ignore_patterns("*-shm", ".lock", "*auto*", "*.tmp*")
        )
    shutil.copytree(fresh, older, ignore=shutil.ignore_patterns("*auto*"))
    shutil.copytree(fresh, none, ignore=shutil.ignore_patterns("backups"))
    return [*map(database_path, (fresh, older, none)), beside(database_path(killed), "-wal")]


def _harm(path: Path, rng: random.Random) -> None:
    data = bytearray(path.read_bytes())
    at = rng.randrange(len(data))
    if rng.random() < 0.5:
        data[at] ^= 1 << rng.randrange(8)
    else:
        sector = slice(at - at % _SECTOR, at - at % _SECTOR + _SECTOR)
        data[sector] = bytes(len(data[sector]))
    path.write_bytes(data)


def run(scratch: Path, damages: int, seed: int) -> Counter[Outcome]:
    """Each damage counts once, by the worse of what `history` and the game make of it."""
    rng = random.Random(seed)
    targets = _prepare(scratch, rng)
    truth = _look(shutil.copytree(targets[0].parent, scratch / "truth"))
    outcomes: Counter[Outcome] = Counter()
    for number in range(damages):
        target = targets[number % len(targets)]
        copy = shutil.copytree(target.parent, scratch / "harmed")
        _harm(copy / target.name, rng)
        outcomes[max(map(judge, truth, _look(copy)), key=list(Outcome).index)] += 1
        shutil.rmtree(copy)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description="Damage a database and check what is shown.")
    parser.add_argument("--damages", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = run(Path(scratch), args.damages, args.seed)
    for outcome in Outcome:
        print(f"{outcomes[outcome]:6} {outcome.value}")
    return 1 if outcomes.keys() & FAULTS else 0


if __name__ == "__main__":
    sys.exit(main())
