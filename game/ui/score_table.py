"""The table of top scores."""

from collections.abc import Sequence

from game.rules.records import Period, Record
from game.text import formats
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.text import Heading, Text, label
from game.ui.widgets import Strip

PERIOD_TITLES = {Period.TODAY: "Today", Period.WEEK: "This week", Period.ALL: "All time"}
_SHARES = (0.45, 2.3, 1.2, 1.25, 1.0)


def _columns(*cells: Node) -> Node:
    return Flow(*(cell.grown(share) for cell, share in zip(cells, _SHARES, strict=False)), gap=6)


def score_table(records: Sequence[Record], places: int, *, brief: bool = False) -> Node:
    """A line for each place, taken or not. A `brief` one has names and scores alone."""
    width = 3 if brief else 5
    headings = (label("#"), label("Name"), label("Score", 1), label("Guesses", 1), label("Time", 1))
    lines: list[Node] = [] if brief else [Box(_columns(*headings), pad=(10, 0))]
    for index in range(places):
        cells: list[Node] = [Heading(str(index + 1), 17, "accent" if index < 3 else "dim")]
        if index < len(records):
            game = records[index].round
            cells += [
                Heading(records[index].player, 17),
                Heading(f"{game.score.total:,}", 19, "accent", 1),
                Text(str(len(game.guesses)), align=1),
                Text(formats.clock(game.seconds), align=1),
            ]
        else:
            cells += [Text("–", ink="dim"), *(Text("") for _ in range(3))]
        lines.append(Strip(_columns(*cells[:width]), lit=index == 0 and bool(records)).grown())
    return Zoom(Column(*lines, gap=3).grown(), 1.15)
