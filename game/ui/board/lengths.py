"""How many codes take the computer each number of guesses."""

from game.solver import Rarity
from game.text import formats
from game.text.translation import tr
from game.ui.charts.plots import Bars
from game.ui.core import Column, Node
from game.ui.widgets import Display, caption


def lengths_chart(rarity: Rarity) -> Node:
    bars = [(formats.number(guesses), codes) for guesses, codes in enumerate(rarity.lengths, 1)]
    # Translators: under a chart with a bar for 1 guess, one for 2 guesses, and so on.
    title = caption(tr("How many codes take 1, 2, 3… guesses"), 0.5)
    return Display(Column(Bars(bars, lit=rarity.guesses - 1), title, gap=0), (10, 6)).grown()
