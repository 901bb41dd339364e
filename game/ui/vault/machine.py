"""How a game's tray, door and controls are arranged, on any screen."""

from collections.abc import Sequence
from dataclasses import replace

from game.ui.core import Box, Column, Flow, Line, Node, Scroll
from game.ui.paint import Ink, Metal, Style
from game.ui.vault.backdrop import Backdrop
from game.ui.vault.side import Side
from game.ui.vault.wall import DoorWall
from game.ui.widgets import Display, Panel, Text


def note(text: str, ink: Ink = "text") -> Node:
    """A line for the foot of the door. The ink "bad" lights its rim."""
    content = Line(Text(text, 15, ink, 0.5).grown())
    return Display(content, (12, 7), "bad" if ink == "bad" else None)


def words_go_aside(style: Style) -> bool:
    """Whether words would take the evidence's room, and so stand in the column beside it."""
    return style.large_text and not style.portrait


def console(style: Style, palette: Node, tools: Sequence[Node | None], main: Node) -> Node:
    """The symbols over the `tools` and the `main` button, on one plate."""
    wide = [tool.grown() for tool in tools if tool]
    if style.large_text:
        return Column(palette.grown(), Flow(*wide, main.grown(1.5), gap=4), gap=4)
    buttons = Box(Flow(*wide, main.grown(2.4), gap=4), least=(0, 60 if style.portrait else 48))
    return Panel(
        Column(palette, buttons, gap=6 if style.roomy else 4), (15, 10) if style.roomy else 5
    )


def machine(
    style: Style,
    tray: Node,
    gauge: Node | None,
    wall: DoorWall,
    foot: Node | None,
    *,
    note_stays: bool = False,
    wide: bool = False,
    key: Node | None = None,
    alert: Node | None = None,
    asides: Sequence[Node | None] = (),
) -> Node:
    """The tray over its `gauge`, beside the door's wall over the `foot`, which has the controls.

    In portrait the door is on top and all that can be pressed is low. An `alert` takes the note's
    place. Large text has no door, and only a `key` under the tray: other words go to the side,
    where `asides` follow the controls. A `wide` tray takes room from the door.
    """
    gap, gauge = 10 if style.roomy else 5, gauge and Box(gauge, least=(0, 48))
    corners = [node.grown() for node in wall.bottom if node]
    lower = Flow(*corners, gap=4) if corners else None
    if alert and not words_go_aside(style):
        wall = replace(wall, note=alert)
    if style.portrait:
        # A panel may have controls, so it comes down here, and the door makes way for it.
        head = Flow(*(node.grown() for node in wall.top if node)) if wall.panel else None
        scenery = head or replace(wall, bottom=(None, None))
        both: Node = Column(
            scenery,
            tray.grown((2.6 if style.large_text else 1.75) * tray.grow),
            key,
            gauge,
            wall.panel and wall.panel.grown(0.6 if foot else 1.8),
            wall.note if head else None,
            foot,
            lower,
            *asides,
            gap=gap,
        )
    else:
        if style.large_text:
            # A panel takes the controls' place, so Pause comes up beside the clock.
            corners_up = (wall.top[0], wall.bottom[1]) if wall.panel else wall.top
            top = [node.grown() for node in corners_up if node]
            if wall.panel:  # It scrolls by itself, and scrolling boxes cannot nest.
                body: Node = Column(wall.panel.grown(), alert or gauge, gap=4).grown()
            elif note_stays:
                lasting = (wall.heading, foot and foot.grown(), wall.note, gauge, lower)
                body = Scroll("side", Column(*lasting, gap=4, align=0.5))
            else:
                controls = Column(wall.heading, foot and foot.grown(), lower, gap=4, align=0.5)
                body = Side(controls, wall.note, [gauge, *asides], alert)
            side = Column(Flow(*top, gap=4) if top else None, body, gap=4)
            share = 1.08 if not wide else 1.31 if key else 1.36
            table = Column(tray.grown(), key, gap=4).grown(share)
        else:
            side = Column(wall, foot, gap=gap)
            long = style.roomy and style.size[0] > 1.5 * style.size[1]
            share = 1.22 if wide else 0.92 if long else 0.96
            table = Column(tray.grown(), gauge, gap=gap).grown(share)
        parts = (side.grown(), table) if style.left_handed else (table, side.grown())
        both = Box(Line(*parts, gap=gap * 1.5), most=(1150, 760))
    return Backdrop(both, wall.door.metal)


def sideboard(style: Style, metal: Metal, tray: Node, side: Node, share: float = 0.84) -> Node:
    """The tray, with something that takes the rest of the screen. `share` is against that rest."""
    parts = (tray.grown(max(share, 1) if style.portrait else share), side.grown())
    if style.portrait:
        both: Node = Column(*parts)
    else:
        both = Line(
            *(parts[::-1] if style.left_handed else parts), gap=3 if style.large_text else 8
        )
    return Backdrop(Box(both, most=(1150, 1200 if style.portrait else 760)), metal)
