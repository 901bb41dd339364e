"""How many codes take the computer each number of guesses."""

from game.solver.contest import Rarity
from game.text import formats
from game.text.translate import tr
from game.ui.charts import Bars
from game.ui.layout import Column, Node
from game.ui.text import caption
from game.ui.widgets import Display


def lengths_chart(rarity: Rarity) -> Node:
    bars = [(formats.number(guesses), codes) for guesses, codes in enumerate(rarity.lengths, 1)]
    title = caption(tr("Codes, by the guesses that they take"), 0.5)
    return Display(Column(Bars(bars, lit=rarity.guesses - 1), title, gap=0), (10, 6)).grown()
