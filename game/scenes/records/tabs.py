"""The frame that the records screens share."""

from functools import partial

from game.input.actions import Action
from game.play.records.record_book import RecordBook
from game.scenes import routes
from game.scenes.framework import Shell
from game.text.translation import tr
from game.ui.core import Box, Column, Flow, Grid, Node, Scroll
from game.ui.paint import Metal, Style
from game.ui.vault import Backdrop, Door, back_button, note
from game.ui.widgets import Button, Title


def _tabs(shell: Shell, book: RecordBook) -> dict[str, tuple[type[routes.Route], str]]:
    """By id, for those that have something to show of the modes on offer."""
    tabs: dict[str, tuple[type[routes.Route], str]] = {}
    if book.tables:
        tabs["tab-Rankings"] = routes.Rankings, tr("Rankings")
    tabs["tab-History"] = routes.History, tr("History")
    if not book.lasts:
        return tabs
    tabs["tab-Statistics"] = routes.Statistics, tr("Statistics")
    if mode := book.dated_mode:
        tabs["tab-Daily"] = routes.Calendar, shell.presentations[mode.name].title
    tabs["tab-Treasures"] = routes.TreasureRoom, tr("Treasures")
    return tabs


def tabbed(
    shell: Shell, book: RecordBook, route: routes.Route, style: Style, metal: Metal, body: Node
) -> Node:
    """In the light of a mode's metal. In portrait the tabs are at the foot, within reach."""
    back, tabs = back_button(shell.nav.back), _tabs(shell, book)
    buttons = [
        Button(name, title, partial(shell.nav.swap, tab()), chosen=isinstance(route, tab)).grown()
        for name, (tab, title) in tabs.items()
    ]
    whole: Node
    if style.large_text and not style.portrait:
        back = Button("back", "", shell.nav.back, Action.BACK, icon="left", spoken=tr("Back"))
    if style.portrait:
        heads = [Title(title, 38) for tab, title in tabs.values() if isinstance(route, tab)]
        foot = Column(Grid(buttons, len(buttons), gap=4), back, gap=4)
        whole = Column(*(() if style.large_text else heads), Scroll("body", body), foot)
    else:
        whole = Box(Column(Flow(back, *buttons, gap=6), Scroll("body", body)), most=(1100, 760))
    return Backdrop(whole, metal)


def still_shut(metal: Metal, text: str) -> Node:
    """For a page with nothing on it yet: the mode's door, waiting to be opened."""
    door = Box(Door(metal), pad=(24, 4)).grown()
    return Column(door, Box(note(text), most=(420, 0)), gap=4).grown()
