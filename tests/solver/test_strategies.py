import random
from collections import Counter
from functools import cache

import pytest

from game.rules.space import space
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver import strategies
from game.solver.codes import narrowing
from game.solver.contest import Rarity, computer_line, rarity
from game.solver.exact import Optimizer
from game.solver.search import run
from tests.solver import naive
from tests.solver.naive import against, small, written


@cache
def replayed(variant, name):
    """Each secret's guesses, with the naive scorer giving the clues and keeping the codes."""
    strategy = strategies.load(name)
    games, positions = {}, [((), naive.every_code(variant))]
    while positions:
        rows, codes = positions.pop()
        guess = strategy.guess(rows) or codes[0]
        variant.require_code(guess)
        for group in naive.groups(codes, guess).values():
            longer = (*rows, *against(group[0], [guess]))
            if group == (guess,):
                games[guess] = longer
            else:
                positions.append((longer, group))
    return games


@pytest.mark.parametrize(
    ("variant", "name", "total", "longest"),
    [
        (CLASSIC, "classic", 5625, 6),
        (CLASSIC, "classic-worst-case", 5626, 5),
        (DIGITS, "digits", 26274, 7),
        (HARD, "hard", 178464, 7),
        (HARD, "hard-11234", 178855, 7),
        (HARD, "hard-12345", 179961, 7),
    ],
)
def test_a_stored_strategy_reaches_its_figures(variant, name, total, longest):
    lengths, strategy = Counter(map(len, replayed(variant, name).values())), strategies.load(name)
    assert lengths.total() == variant.size
    assert dict(enumerate(strategy.lengths, 1)) == lengths
    assert (strategy.total, max(lengths)) == (total, longest)
    assert strategy.proven == (name in ("classic", "digits"))


def test_the_longest_codes_earn_three_stars_and_each_guess_fewer_one_less():
    found = [Rarity(guesses, (1, 2, 4, 8, 16)) for guesses in range(1, 6)]
    assert [each.stars for each in found] == [0, 0, 1, 2, 3]
    assert [each.as_hard for each in found] == [31, 30, 28, 24, 16]


@pytest.mark.parametrize("variant", [CLASSIC, DIGITS, HARD], ids=lambda variant: variant.name)
def test_the_computers_game_is_fixed_and_its_rarity_is_counted(variant):
    games = replayed(variant, variant.name)
    hardest = sorted(games, key=lambda secret: len(games[secret]))[-10:]
    for secret in hardest + random.Random(1).sample(naive.every_code(variant), 30):
        line = run(computer_line(variant, secret))
        assert line == games[secret]
        as_hard = sum(len(game) >= len(line) for game in games.values())
        assert rarity(variant, len(line)).as_hard == as_hard


def test_par():
    assert [strategies.par(v) for v in (CLASSIC, HARD, DIGITS, small(4, 6))] == [5, 6, 6, None]


def test_averages():
    assert strategies.average_guesses(CLASSIC) == 5625 / 1296
    assert strategies.average_guesses(DIGITS) == 26274 / 5040
    assert strategies.average_guesses(small(4, 6)) is None


@pytest.mark.parametrize("opener", ["4444", "3533", "6262", "6364", "5142"])
def test_the_stored_reply_to_any_classic_opener_is_optimal(opener):
    optimizer = Optimizer(space(CLASSIC))
    for group in naive.groups(naive.every_code(CLASSIC), opener).values():
        if len(group) > 2:
            rows = against(group[0], [opener])
            codes, reply = narrowing(CLASSIC, rows)[-1], strategies.stored_guess(CLASSIC, rows)
            least = run(optimizer.total(codes, (opener,)))
            assert run(optimizer.total_with(reply, codes, (opener,))) == least


def test_a_game_that_leaves_the_strategy_has_no_stored_guess():
    assert strategies.stored_guess(DIGITS, written("0123=0,1"))
    assert strategies.stored_guess(DIGITS, written("0123=0,1 3210=0,1")) is None
    assert strategies.stored_guess(HARD, written("11111=0,0")) is None
