"""Kill a real process at random moments while it plays, and check what the store kept.

python -m scripts.kill_test [--kills 200] [--seed 1]
"""

import argparse
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from game.play.safes.campaign import campaign
from game.rules.attempt import Attempt
from game.rules.daily import daily_code
from game.rules.draft import Draft
from game.rules.heist.doors import ALARMS, SEEDS, Plan
from game.rules.heist.heist import Heist
from game.rules.records import DayState, G
from game.rules.round import Round
from game.rules.rush import Run
from game.rules.safe import Safe
from game.rules.variant import CLASSIC, HARD, Code
from game.store.games.owners import FIRST_PLAYER
from game.store.games.rounds import statistics
from game.store.recovery import backups
from game.store.store import Store
from scripts.harness.burglars import Careful

_ROOT = Path(__file__).resolve().parent.parent
_MODES = ("classic", "hard", "daily")
_LONGEST_LIFE = 0.15
_RUSH_STEPS_A_SAFE = 3000

_Game = Round | Attempt | Run | Heist


def _codes(game: _Game) -> tuple[Code, ...]:
    """All that the player has checked, and in a Heist all that they have picked or used."""
    if isinstance(game, Heist):
        return tuple(f"{act}={text}" for act, text in game.moves)
    if isinstance(game, Run):
        return tuple(answer.code for answer in game.answers)
    return game.guesses if isinstance(game, Round) else game.answers


def _unfinished(store: Store, game_type: type[G]) -> G | None:
    return next(iter(store.player(FIRST_PLAYER).games(game_type).unfinished()), None)


def _keep(store: Store, game: _Game) -> None:
    games = store.player(FIRST_PLAYER).games(type(game))
    (games.finish if game.over else games.save)(game, "KIL", datetime.now().astimezone())
    if store.saving:
        print(game.id, "over" if game.over else "open", *_codes(game), flush=True)


def _new_id(kind: str, rng: random.Random) -> str:
    return f"{kind}-{rng.getrandbits(64):x}"


def _next_round(store: Store, rng: random.Random) -> Round:
    if unfinished := _unfinished(store, Round):
        return unfinished
    mode, day = rng.choice(_MODES), date(2026, 1, 1) + timedelta(days=rng.randrange(365))
    variant = HARD if mode == "hard" else CLASSIC
    fresh = store.player(FIRST_PLAYER).dailies.state(day) is DayState.OPEN
    mode = "classic" if mode == "daily" and not fresh else mode
    daily = day if mode == "daily" else None
    secret = daily_code(day) if daily else variant.draw(rng)
    return Round(
        _new_id("round", rng),
        variant,
        secret,
        day,
        Draft.empty(variant),
        daily=daily,
        mode=mode,
        ranks=not daily,
    )


def _play_round(store: Store, rng: random.Random) -> None:
    round = _next_round(store, rng)
    while not round.over:
        round = round.guess(round.secret if rng.random() < 0.2 else round.variant.draw(rng))
        _keep(store, round)


def _any_safe(rng: random.Random) -> Safe:
    return rng.choice(list(campaign().values()))


def _answer(safe: Safe, rng: random.Random) -> Draft:
    code = safe.answer if rng.random() < 0.5 else safe.variant.draw(rng)
    return Draft.empty(safe.variant).copy_of(code)


def _play_safe(store: Store, rng: random.Random) -> None:
    safe = _any_safe(rng)
    new = Attempt(_new_id("safe", rng), safe, date.today(), Draft.empty(safe.variant), level=1)
    attempt = _unfinished(store, Attempt) or new
    while not attempt.over:
        attempt = attempt.with_draft(_answer(attempt.safe, rng)).check()
        _keep(store, attempt)


def _play_rush(store: Store, rng: random.Random) -> None:
    safe = _any_safe(rng)
    run = _unfinished(store, Run) or Run(
        _new_id("rush", rng), date.today(), safe, _answer(safe, rng)
    )
    while not run.over:
        run = replace(run, draft=_answer(run.safe, rng)).answered(_any_safe(rng))
        run = run.after(_RUSH_STEPS_A_SAFE)
        _keep(store, run)


def _play_heist(store: Store, rng: random.Random) -> None:
    plan = Plan(rng.choice(list(ALARMS)), rng.randrange(SEEDS))
    heist = _unfinished(store, Heist) or Heist(_new_id("heist", rng), date.today(), plan)
    while not heist.over:
        heist = heist.play(*Careful(rng).move(heist.progress))
        _keep(store, heist)


def _play(folder: Path, seed: int) -> None:
    """Play until killed, printing each state that the store has accepted.

    It reopens the store often and backs up all the time, so that kills land there too.
    """
    backups.FIRST_DELAY = backups.SECONDS_PER_MEGABYTE = 0.005
    rng = random.Random(seed)
    games = (_play_round, _play_round, _play_safe, _play_rush, _play_heist)
    print("ready", flush=True)
    while True:
        with closing(Store.open(folder)) as store:
            for _ in range(rng.randint(1, 30)):
                rng.choice(games)(store, rng)


def start_player(folder: Path, seed: int) -> subprocess.Popen[str]:
    """A process that plays on `folder`, returned just as it begins to open the store."""
    command = [sys.executable, "-m", "scripts.kill_test", f"--seed={seed}", f"--play={folder}"]
    player = subprocess.Popen(command, cwd=_ROOT, stdout=subprocess.PIPE, text=True)
    assert player.stdout and player.stdout.readline() == "ready\n"
    return player


def kill(player: subprocess.Popen[str]) -> list[str]:
    """The states that it was told were stored, and that have not been read yet."""
    assert player.stdout and player.poll() is None, "the player ended by itself"
    player.kill()
    player.wait()
    with player.stdout:
        return [line for line in player.stdout if line.endswith("\n")]


def faults(folder: Path, accepted: list[str]) -> list[str]:
    """Broken promises. It looks at a copy, so the next player meets the mess as it was left."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch) / "copy")
        with closing(Store.snapshot(copy)) as snapshot:
            printed, notices = snapshot.records(Round), snapshot.take_notices()
        with closing(Store.open(copy)) as store:
            found = [notice.name for notice in notices + store.take_notices()]
            found += _lost_or_doubled(store, accepted)
            if len(printed) != len(store.records(Round)):
                found.append("the history command misses a game")
        for path in copy.rglob("*.db"):
            with closing(sqlite3.connect(path)) as connection:
                if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    found.append(f"{path.name} is damaged")
    return found


def _lost_or_doubled(store: Store, accepted: list[str]) -> list[str]:
    own = store.player(FIRST_PLAYER)
    finished = [record.game for record in store.records(Round)]
    rounds = finished + own.games(Round).unfinished()
    games: list[_Game] = list(rounds)
    others: tuple[type[_Game], ...] = (Attempt, Run, Heist)
    for game_type in others:
        games += own.games(game_type).unfinished()
        games += [record.game for record in store.records(game_type)]
    by_id = {game.id: game for game in games}
    found = []
    for line in accepted:
        game_id, state, *guesses = line.split()
        kept = by_id.get(game_id)
        if not kept or list(_codes(kept)[: len(guesses)]) != guesses:
            found.append(f"lost a guess: {line}")
        elif state == "over" and not (kept.over and len(_codes(kept)) == len(guesses)):
            found.append(f"lost a result: {line}")
    tallied = sum(statistics(own.games(Round), mode).played for mode in _MODES)
    if len(by_id) != len(games) or tallied != len(finished):
        found.append("a game is stored twice")
    goes = Counter(round.daily for round in rounds if round.is_daily_go)
    return found + [f"{count} goes on {day}" for day, count in goes.items() if count > 1]


def run(folder: Path, kills: int, seed: int) -> tuple[int, list[str]]:
    """How many states were accepted, and the faults after the first kill that left any."""
    rng = random.Random(seed)
    accepted: list[str] = []
    for _ in range(kills):
        player = start_player(folder, rng.getrandbits(32))
        time.sleep(rng.uniform(0, _LONGEST_LIFE))
        accepted += kill(player)
        if found := faults(folder, accepted):
            return len(accepted), found
    return len(accepted), []


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill a playing process and check the store.")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        _play(args.play, args.seed)
    with tempfile.TemporaryDirectory() as folder:
        accepted, found = run(Path(folder), args.kills, args.seed)
    print("\n".join(found) or f"{args.kills} kills, {accepted} checks: none lost, none doubled.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
