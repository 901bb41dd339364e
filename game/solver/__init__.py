"""Counts, advice, hints and reviews, worked out from the clues alone.

It exports what its searches find, and the stored strategies' figures. Screens may import those,
but no search: `play` runs them.
"""

from game.solver.advice import Advice
from game.solver.codes import Group
from game.solver.contest import MOST_STARS, Rarity, longest_game, rarity
from game.solver.grading import BEST, GOOD, Grade
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.misfit import Misfit
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Case, Step
from game.solver.review import Medal, Review
from game.solver.search import Search
from game.solver.tips import Ignored, Sharper

__all__ = [
    "BEST",
    "GOOD",
    "MOST_STARS",
    "Advice",
    "Case",
    "Fact",
    "Grade",
    "Group",
    "Ignored",
    "Medal",
    "Misfit",
    "Rarity",
    "Review",
    "Rule",
    "Search",
    "Sharper",
    "Step",
    "longest_game",
    "rarity",
]
