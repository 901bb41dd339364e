import pytest

from game.solver import strategies
from scripts.make_strategies import RECIPES, Recipe, make
from scripts.strategy.planner import Planner
from tests.solver import naive
from tests.solver.naive import small


@pytest.mark.parametrize("name", ["classic", "classic-worst-case"])
def test_the_script_regenerates_the_classic_strategies(name):
    assert make(RECIPES[name]) == strategies.load(name)


def test_wide_passes_find_the_best_strategy_of_a_small_game():
    variant = small(3, 4)
    codes = naive.every_code(variant)
    planner = Planner(variant, longest=5, few=6, scan=64, widths=(10,))
    made = make(Recipe("123", [planner, planner]))
    played = sum(map(len, strategies.lines(made.guess, codes)))
    assert made.total == played == naive.fewest_with(variant, codes, "123")
    assert not made.proven


def test_a_limit_that_cannot_be_met_is_reported():
    with pytest.raises(SystemExit, match="at most 3 guesses"):
        make(Recipe("123", [Planner(small(3, 4), longest=3, few=6, scan=64, widths=(3,))]))
