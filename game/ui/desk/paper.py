"""Things on paper: notes, the score cards and the key to the shapes."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from pygame import Rect, Surface

from game.play.match.view import Scoreline
from game.rules.shapes import Shape
from game.text import match as words
from game.ui.art import icon
from game.ui.core import Box, Cached, Column, Flow, Line, Node, Page, Zoom
from game.ui.desk import ink
from game.ui.desk.colours import colours, on_paper
from game.ui.desk.materials import lay
from game.ui.paint import NEVER, SMALL, Style, centred
from game.ui.paint.baked import scaled
from game.ui.widgets import Entrance, Heading, Picture, Text, caption, glyph

_ROSETTE_ASPECT = 0.75
_PEN_ASPECT = 150 / 84


def inked(page: Page, seat: int | None = None) -> AbstractContextManager[None]:
    """Words placed inside the block take the colours of ink on paper."""
    return page.styled(replace(page.style, theme=on_paper(page.style.theme, seat)))


class Paper(Box):
    """A slip whose accent is a seat's ink. A `tacked` one is yellow."""

    def __init__(
        self,
        child: Node,
        seat: int | None = None,
        pad: float | tuple[float, float] = (10, 6),
        *,
        tacked: bool = False,
    ) -> None:
        super().__init__(child, pad=pad)
        self._seat, self._tacked = seat, tacked

    def fill(self, page: Page, box: Rect) -> None:
        style, desk = page.style, colours(page.style.theme)
        lay(page, box, desk.note if self._tacked else desk.paper, desk.ink(self._seat))
        if self._tacked and not desk.flat:
            tack, inset = scaled("desk/tack.png", (style.px(17),) * 2), style.px(9)
            page.draw(
                *(centred(tack, (x, box.y + inset)) for x in (box.x + inset, box.right - inset))
            )
        with inked(page, self._seat):
            super().fill(page, box)


class Note(Paper):
    """What is to be done. The lines below its title can be set apart from it."""

    def __init__(self, seat: int | None, title: str, *below: Node | str | None) -> None:
        self._title = title
        self._lines = [
            Text(part, SMALL, align=0.5) if isinstance(part, str) else part
            for part in below
            if part
        ]
        heading = Box(Heading(title, 19, "accent", 0.5), pad=(8, 0))
        content = Column(heading, *self._lines, gap=3, align=0.5)
        super().__init__(Zoom(content, 1.3), seat, tacked=True)
        self.grow = 0.6

    def split(self) -> tuple[Node, Node | None]:
        rest = Paper(Column(*self._lines, gap=3), self._seat) if self._lines else None
        return Note(self._seat, self._title), rest


def notice(seat: int | None, picture: str, title: str, text: str) -> Node:
    """A large note, for an empty sheet."""
    content = Column(
        glyph(picture, 44, "accent") if picture else None,
        Heading(title, 26, "accent", 0.5),
        Text(text, 18, align=0.5),
        gap=6,
    )
    return Paper(content, seat, (18, 14), tacked=True)


def shape_picture(kind: Shape, size: float) -> Node:
    return Picture(lambda style, px: ink.shape(kind, px, colours(style.theme)), size)


def legend() -> Node:
    def meaning(kind: Shape) -> Node:
        return Line(shape_picture(kind, 18), Text(words.shape_meaning(kind), SMALL), gap=3)

    return Cached("legend", lambda: Flow(*map(meaning, Shape), gap=8, align=0.5))


def figures(counts: Sequence[tuple[str, int]]) -> Node:
    lines = (
        Line(caption(label, 1).grown(), ink.Written(count, 20), gap=6) for label, count in counts
    )
    return Box(Column(*lines, gap=0, align=0.5), pad=(4, 0))


def score_cards(score: Scoreline, since: float = NEVER) -> Node:
    """Each name in its ink with its points, shown from `since`, either side of the game."""

    def card(seat: int) -> Node:
        name = Heading(
            words.name(score.setup, seat), SMALL, "accent", 0.5 * score.setup.race
        ).grown()
        points = (
            None if score.setup.race else Entrance(ink.Written(score.points[seat], 22, seat), since)
        )
        content = Box(Line(name, points, gap=4), least=(0, 22))
        return Paper(content, seat, (7, 3)).grown()

    def cards() -> Node:
        return Flow(
            card(0), Paper(caption(words.game_number(score), 0.5), pad=(7, 3)), card(1), gap=5
        )

    return Cached((score, since), cards)


def pen(seat: int) -> Node:
    def draw(style: Style, px: int) -> Surface:
        desk = colours(style.theme)
        if desk.flat:
            return icon("pencil", px, desk.seats[seat])
        return scaled(f"desk/pen-{seat}.png", (round(px * _PEN_ASPECT), px))

    return Picture(draw, 20, most=90, aspect=_PEN_ASPECT)


def rosette(seat: int, size: float, most: float) -> Node:
    def draw(style: Style, px: int) -> Surface:
        desk = colours(style.theme)
        if desk.flat:
            return icon("trophy", round(px * _ROSETTE_ASPECT), desk.seats[seat])
        return scaled(f"desk/rosette-{seat}.png", (round(px * _ROSETTE_ASPECT), px))

    return Picture(draw, size, most=most, aspect=_ROSETTE_ASPECT)
