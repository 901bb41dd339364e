import pytest

from game.rules.space import space
from game.rules.variant import CLASSIC
from game.solver.exact import Optimizer
from game.solver.search import run
from tests.solver import naive
from tests.solver.naive import small


@pytest.mark.parametrize(
    "variant",
    [*naive.TINY, small(3, 4), small(4, 4, repeats=False), small(3, 5, repeats=False)],
    ids=lambda variant: f"{variant.length}-of-{variant.alphabet}-{variant.size}",
)
def test_whole_small_games_match_brute_force(variant):
    book, codes = space(variant), naive.every_code(variant)
    optimizer = Optimizer(book)
    fewest = naive.fewest(variant, codes)
    assert run(optimizer.total(book.everything, (), fewest)) >= fewest
    assert run(optimizer.total(book.everything, ())) == fewest
    assert naive.fewest_with(variant, codes, optimizer.best(book.everything)) == fewest
    for guess in codes:
        total = run(optimizer.total_with(guess, book.everything, ()))
        assert total == naive.fewest_with(variant, codes, guess)


def test_the_search_proves_the_optimum_of_classic():
    book = space(CLASSIC)
    optimizer = Optimizer(book)
    assert run(optimizer.total(book.everything, ())) == 5625
    assert optimizer.best(book.everything) == "1123"
