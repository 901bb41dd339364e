"""Time the store with 1,000 games and with 100,000.

python -m scripts.benchmarks.store
"""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from threading import Thread

from game.rules.daily import daily_code
from game.rules.draft import Draft
from game.rules.match import Act, Match, Seat, Setup
from game.rules.records import Period, Record
from game.rules.round import Round
from game.rules.variant import CLASSIC, DIGITS, HARD, Variant
from game.store.engine.files import connect, database_path
from game.store.engine.rows import Rows
from game.store.games import rounds as stored_rounds
from game.store.games.kinds import KINDS
from game.store.games.owners import FIRST_PLAYER
from game.store.recovery.disk import DiskDatabase
from game.store.recovery.repair import rebuild
from game.store.store import SHELVES, Store

SIZES = (1_000, 100_000)
MOST_RATIO = 1.5
GAMES_A_DAY = 50
_REPEATS = 200
_STARTS = 5  # Closing waits for the check of a large database.


def played(rng: random.Random, variant: Variant, day: date, *, daily: bool = False) -> Round:
    secret = daily_code(day) if daily else variant.draw(rng)
    round = Round(
        f"{rng.getrandbits(128):032x}",
        variant,
        secret,
        day,
        Draft.empty(variant),
        mode="daily" if daily else variant.name,
        ranks=not daily,
    )
    round = replace(round, daily=day if daily else None, steps=rng.randrange(2_000, 40_000))
    while not round.over:
        lucky = len(round.guesses) > 2 and rng.random() < 0.3
        round = round.guess(secret if lucky else variant.draw(rng))
    return round


def _match(number: int, day: date) -> Match:
    match = Match.new(f"match-{number}", Setup((Seat("ANN"), Seat("BOB")), race=True), day)
    for act in (Act.SECRET, Act.SECRET, Act.GUESS, Act.GUESS):
        match = match.replay(act, "0395")
    return match


def fill(folder: Path, games: int) -> None:
    """Store `games` finished rounds, 50 a day up to today, and a Daily and a match each day."""
    rng = random.Random(games)
    today, kind = date.today(), KINDS[Round]
    days = [today - timedelta(days=back) for back in reversed(range(-(-games // GAMES_A_DAY)))]

    def finish_all(rows: Rows) -> None:
        for number in range(games):
            day, index = days[number // GAMES_A_DAY], number % GAMES_A_DAY
            variant = rng.choice((CLASSIC, CLASSIC, HARD, DIGITS)) if index else CLASSIC
            round = played(rng, variant, day, daily=index == 0)
            at = datetime(day.year, day.month, day.day, 9, index, tzinfo=UTC)
            name = "".join(rng.choices("ABCDE", k=3))
            kind.records.put(
                rows, Record(kind.admit(rows, FIRST_PLAYER, round), name, at, FIRST_PLAYER)
            )
        for number, day in enumerate(days):
            KINDS[Match].records.put(rows, Record(_match(number, day), "", at, FIRST_PLAYER))

    with closing(DiskDatabase(folder, SHELVES, print, print)) as database:
        database.write_unflushed("all", finish_all)


def queries(store: Store) -> dict[str, Callable[[], object]]:
    """Everything that a screen asks of a filled store."""
    today = date.today()
    own, rankings = store.player(FIRST_PLAYER), store.leaderboard
    rounds, matches, dailies = own.games(Round), own.games(Match), own.dailies
    best = rounds.record(rankings.top("classic", Period.ALL, today)[0].id)
    assert best
    return {
        "settings and saves": lambda: (own.settings.load(), own.unfinished()),
        "top ten, today": lambda: rankings.top("classic", Period.TODAY, today),
        "top ten, week": lambda: rankings.top("classic", Period.WEEK, today),
        "top ten, all time": lambda: rankings.top("classic", Period.ALL, today),
        "place": lambda: rankings.place(best, Period.ALL, today),
        "personal best": lambda: rankings.is_personal_best(best),
        "one record": lambda: rounds.record(best.game.id),
        "history, first page": lambda: rounds.page(0, 20),
        "history of a mode, last page": lambda: rounds.page(rounds.count("hard") - 20, 20, "hard"),
        "statistics": lambda: stored_rounds.statistics(rounds, "classic"),
        "figures, 14 days": lambda: store.figures.between(today - timedelta(13), today),
        "Daily state and result": lambda: (dailies.state(today), dailies.result(today)),
        "Daily calendar": lambda: dailies.month(today.year, today.month),
        "Daily streaks": lambda: dailies.streaks(today),
        "matches, last page": lambda: matches.page(matches.count() - 10, 10),
    }


def _milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def _processor_seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def _opening(folder: Path) -> float:
    with ExitStack() as stack:
        return _milliseconds(lambda: stack.callback(Store.open(folder).close))


def _compare(
    name: str, small: Callable[[], float], large: Callable[[], float], runs: int = _REPEATS
) -> bool:
    """Print the medians of alternating runs, so that both meet the same load."""
    pairs = [(small(), large()) for _ in range(runs)]
    few, many = (statistics.median(pair[side] for pair in pairs) for side in (0, 1))
    print(f"| {name} | {few:.3f} | {many:.3f} | {many / few:.2f} |")
    return many <= MOST_RATIO * few


def _time_writes(store: Store, title: str, going: Callable[[int], bool]) -> None:
    rng, rounds = random.Random(title), store.player(FIRST_PLAYER).games(Round)
    times: dict[str, list[float]] = {"check": [], "clock": [], "finish": []}

    def game() -> None:
        over = played(rng, CLASSIC, date.today())
        first = replace(over, guesses=over.guesses[:1])
        at = datetime.now().astimezone()
        times["check"].append(_milliseconds(lambda: rounds.save(first, "YOU", at)))
        times["clock"].append(_milliseconds(lambda: rounds.save(first.after(1), "YOU", at)))
        times["finish"].append(_milliseconds(lambda: rounds.finish(over, "YOU", at)))

    while going(len(times["check"])):
        game()
        time.sleep(0.005)
    for name, taken in times.items():
        middle, worst = statistics.median(taken), max(taken)
        print(f"| {name}{title} | {len(taken)} | {middle:.2f} | {worst:.2f} |")


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        few, many = (Path(scratch) / str(games) for games in SIZES)
        for folder, games in zip((few, many), SIZES, strict=True):
            fill(folder, games)
        print("| median, ms | 1,000 games | 100,000 games | ratio |\n| --- | --- | --- | --- |")
        held = _compare("start-up", partial(_opening, few), partial(_opening, many), _STARTS)
        with closing(Store.open(few)) as small, closing(Store.open(many)) as large:
            for (name, one), other in zip(
                queries(small).items(), queries(large).values(), strict=True
            ):
                held &= _compare(name, partial(_milliseconds, one), partial(_milliseconds, other))
            print("\n| write, 100,000 games | runs | median, ms | worst, ms |")
            print("| --- | --- | --- | --- |")
            _time_writes(large, "", lambda done: done < _REPEATS)
            backup = Thread(target=large.backup)
            backup.start()
            _time_writes(large, ", during a backup", lambda done: not done or backup.is_alive())
            megabytes = (many / "codebreaker.db").stat().st_size / 1e6
            print(f"\nA backup of {megabytes:.0f} MB: {_processor_seconds(large.backup):.1f} s.")
        with closing(connect(None)) as memory:
            repair = partial(rebuild, memory, SHELVES, database_path(many), [], lambda done: None)
            print(f"Rebuilding it, as a repair does: {_processor_seconds(repair):.1f} s.")
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
