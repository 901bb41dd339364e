"""Writes assets/strategies. Run `python -m scripts.make_strategies [NAME ...]`.

The search has no randomness and no clock, so every run writes the same files.
"""

import argparse
import json
import time
from collections import Counter
from dataclasses import asdict, dataclass, replace

from game.rules.space import space
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant
from game.solver.codes import possible
from game.solver.strategies import Strategy, lines, path, position
from scripts.strategy.plan import branches
from scripts.strategy.planner import Planner


@dataclass(frozen=True)
class Recipe:
    """Each pass keeps the second guesses of the one before and plans the rest more widely.

    `optimum` is the lowest total that exhaustive search has shown to be possible, if known.
    After `other_openers` the total and the second guess are stored: they are slow to find live.
    """

    opener: Code
    passes: list[Planner]
    optimum: int | None = None
    other_openers: tuple[Code, ...] = ()


_EXHAUSTIVE = Planner(CLASSIC, longest=CLASSIC.limit, few=CLASSIC.size, scan=CLASSIC.size)
_NARROW = Planner(HARD, longest=7, few=150, scan=60, widths=(3, 3, 1))

RECIPES = {
    "classic": Recipe(
        "1123", [_EXHAUSTIVE], optimum=5625, other_openers=("1111", "1112", "1122", "1234")
    ),
    "classic-worst-case": Recipe("1123", [replace(_EXHAUSTIVE, longest=5)]),
    "digits": Recipe(
        "0123",
        [
            Planner(DIGITS, longest=7, few=400, scan=300, widths=(2, 1)),
            Planner(DIGITS, longest=7, few=400, scan=700, widths=(1,)),
        ],
        optimum=26274,
    ),
    "hard": Recipe(
        "11223",
        [
            Planner(HARD, longest=7, few=150, scan=60, widths=(5, 20, 2)),
            Planner(HARD, longest=7, few=150, scan=200, widths=(1, 32, 2)),
        ],
    ),
    "hard-11234": Recipe("11234", [_NARROW]),
    "hard-12345": Recipe("12345", [_NARROW]),
}


def lengths(variant: Variant, strategy: Strategy) -> list[int]:
    games = Counter(map(len, lines(strategy.guess, possible(variant, (), variant.size))))
    return [games[guesses] for guesses in range(1, max(games) + 1)]


def make(recipe: Recipe) -> Strategy:
    variant = recipe.passes[0].variant
    book = space(variant)
    replies = [position(rows) for _, rows in branches(book, book.everything, (), recipe.opener)]
    moves: dict[str, Code] = {}
    for planner in recipe.passes:
        settled = {key: moves[key] for key in replies if key in moves}
        plan = replace(planner, settled=settled).after(recipe.opener, book.everything, ())
        if plan is None:
            raise SystemExit(f"found no strategy with at most {planner.longest} guesses")
        total, moves = plan.total, plan.moves
    others = dict.fromkeys(recipe.other_openers, variant.size)
    for opener in others:
        for codes, rows in branches(book, book.everything, (), opener):
            reply = planner.best(codes, rows)
            assert reply is not None
            others[opener] += reply.total
            if reply.moves:
                moves[position(rows)] = reply.moves[position(rows)]
    strategy = Strategy(recipe.opener, [], total == recipe.optimum, others, moves)
    return replace(strategy, lengths=lengths(variant, strategy))


def save(name: str, strategy: Strategy) -> None:
    text = json.dumps(asdict(strategy), indent=0) + "\n"
    path(name).write_text(text, encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for the stored strategies.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(RECIPES)}")
    names = parser.parse_args().names or RECIPES
    if unknown := [name for name in names if name not in RECIPES]:
        parser.error(f"no strategy is called {unknown[0]!r}")
    for name in names:
        start = time.process_time()
        strategy = make(RECIPES[name])
        save(name, strategy)
        seconds = time.process_time() - start
        print(f"{name}: {strategy.total:,} guesses, found in {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
