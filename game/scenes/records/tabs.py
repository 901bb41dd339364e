"""The tabs that the records screens share."""

from functools import partial

from game.play.record_book import RecordBook
from game.scenes import routes
from game.scenes.shell import Shell
from game.ui.buttons import Button
from game.ui.frames import back_button
from game.ui.layout import Box, Column, Flow, Node
from game.ui.scroll import Scroll

_TABS: dict[str, type[routes.Route]] = {
    "Rankings": routes.Rankings,
    "History": routes.History,
    "Statistics": routes.Statistics,
    "Daily": routes.Calendar,
}


def tabbed(shell: Shell, book: RecordBook, route: routes.Route, body: Node) -> Node:
    tabs = [
        Button(f"tab-{name}", name, partial(shell.nav.swap, tab()), chosen=isinstance(route, tab))
        for name, tab in _TABS.items()
        if tab is not routes.Calendar or any(mode.dated for mode in book.round_modes)
    ]
    header = Flow(back_button(shell.nav.back), *(tab.grown() for tab in tabs), gap=6)
    return Box(Column(header, Scroll("body", body), gap=10), most=(1000, 1100))
