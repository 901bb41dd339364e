"""Play Heists by three kinds of player, and print how often each wins each alarm level.

python -m scripts.simulate_heist [RUNS]      1,000 a level by default
python -m scripts.simulate_heist --doors [GAMES]   the mean guesses at each lock and size

A careful player guesses a random code that fits, and a forgetful one any untried code that fits
the last two rows. Both pick doors and tools at random, and use a tool at once. A sharp player takes
the best split, picks the door that leaves most guesses, and keeps a tool until it is needed.
"""

import argparse
import random
from functools import cache
from statistics import mean

import numpy as np
from numpy.typing import NDArray

from game.rules.bits import indices
from game.rules.feedback import Veil
from game.rules.heist.break_in import BreakIn
from game.rules.heist.doors import ALARMS, SHORT, SIZES, USUAL, Job, Plan
from game.rules.heist.progress import Progress
from game.rules.heist.tools import SACK_PRICE, Tool
from game.rules.space import space
from game.rules.variant import Code
from scripts.harness.burglars import Careful, Forgetful

_CLUES = 25
_Numbers = NDArray[np.int16]


@cache
def _table(size: int) -> _Numbers:
    """For each guess and each code, 5 times the solid pins plus the hollow ones."""
    length, symbols = SIZES[size]
    codes = np.indices((symbols,) * length).reshape(length, -1).T
    exact = (codes[:, None] == codes).sum(axis=2)
    copies = (codes[:, :, None] == np.arange(symbols)).sum(axis=1).astype(np.int8)
    table: _Numbers = (4 * exact + np.minimum(copies[:, None], copies).sum(axis=2)).astype(np.int16)
    return table


@cache
def _best(size: int, lock: str, sets: tuple[int, ...], pending: int | None) -> int:
    """The guess that leaves fewest codes on average. A `pending` row's pins come with its own."""
    table = _table(size)
    guesses = np.arange(len(table))
    left = np.zeros(len(table))
    for members in sets:
        codes = np.fromiter(indices(members), int)
        clues = table[:, codes] // 5 if lock == "rust" else table[:, codes]
        parts = np.zeros(len(codes)) if pending is None else table[pending, codes]
        squares = np.zeros(len(table))
        for part in np.unique(parts):
            cells = clues[:, parts == part] + _CLUES * guesses[:, None]
            groups = np.bincount(cells.ravel(), minlength=_CLUES * len(table)).reshape(-1, _CLUES)
            squares += (groups**2).sum(axis=1)
        squares[codes] -= 1 if len(codes) > 1 else 0.999999
        left += np.log(squares)
    return int(left.argmin())


class Sharp(Careful):
    def guess(self, break_in: BreakIn) -> Code:
        book, rows = space(break_in.variant), break_in.positions[-1].evidence.rows
        late = rows and rows[-1].clue.veil is Veil.LATE
        pending = book.only(rows[-1].guess).bit_length() - 1 if late else None
        sets = tuple(self.sets(break_in))
        if break_in.variant.limit - break_in.spent == 1:
            return super().guess(break_in)
        return book.code(_best(break_in.job.size, break_in.variant.lock, sets, pending))

    def door(self, jobs: tuple[Job, ...]) -> Job:
        return max(jobs, key=lambda job: job.pay - job.usual)

    def tool(self, tools: tuple[Tool, ...]) -> Tool:
        return min(tools, key=[Tool.DRILL, Tool.STETHOSCOPE, Tool.TORCH, Tool.SACK].index)

    def wants(self, tool: Tool, run: Progress, break_in: BreakIn) -> bool:
        last = len(run.break_ins) == run.doors
        if tool is Tool.DRILL:
            return last or break_in.job.lock == "rust" or break_in.purse < break_in.job.usual
        if tool is Tool.SACK:
            return last and break_in.purse - SACK_PRICE >= break_in.usual
        return (last and break_in.spent > 1) or break_in.purse <= 2

    def target(self, tool: Tool, break_in: BreakIn, targets: str) -> str:
        """The one whose likeliest answer leaves fewest codes."""
        book, codes = space(break_in.variant), self.sets(break_in)[0]

        def most_left(target: str) -> int:
            if tool is Tool.STETHOSCOPE:
                answers = list(book.at[int(target) - 1].values())
            else:
                copies = book.copies(target)
                answers = [a & ~b for a, b in zip(copies, [*copies[1:], 0], strict=True)]
            return max((codes & answer).bit_count() for answer in answers)

        return min(targets, key=most_left)


PLAYERS = (Forgetful, Careful, Sharp)


def play(plan: Plan, player: Careful) -> Progress:
    run = Progress(plan)
    while not run.over:
        run = run.after(player.move(run))
    return run


def guesses_at(job: Job, seed: int, player: Careful) -> int:
    break_in = BreakIn.begin(job, 999, str(seed))
    while not break_in.cracked:
        break_in = break_in.guess(player.guess(break_in))
    return break_in.spent


def _doors(games: int) -> None:
    player = Careful(random.Random(1))
    for lock in USUAL:
        means = (
            mean(guesses_at(Job(lock, size, 0, 0), seed, player) for seed in range(games))
            for size in range(len(SIZES))
        )
        print(f"{lock:8}", *(f"{each:.1f}" for each in means), flush=True)


def _levels(count: int) -> None:
    for level in (*ALARMS, SHORT):
        cells = []
        for kind in PLAYERS:
            player = kind(random.Random(level))
            runs = [play(Plan(level, seed), player) for seed in range(count)]
            spent = [sum(break_in.spent for break_in in run.break_ins) for run in runs if run.won]
            wins = f"{kind.__name__.lower()} {len(spent) / count:.1%}"
            cells.append(f"{wins} ({mean(spent or [0]):.0f} guesses)")
        print("kiosk:" if level == SHORT else f"level {level}:", ", ".join(cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=1000)
    parser.add_argument("--doors", action="store_true")
    args = parser.parse_args()
    (_doors if args.doors else _levels)(args.count)


if __name__ == "__main__":
    main()
