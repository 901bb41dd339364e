"""The Coder's two questions, each with its rubber stamp and a key for every answer."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.shapes import COUNTED, Counts, Shape, answers
from game.text import match as words
from game.ui.core import Adaptive, Box, Column, Control, Fitting, LeftToRight, Line, Node, Page
from game.ui.desk.colours import colours
from game.ui.desk.keys import key_cap
from game.ui.desk.materials import lay
from game.ui.desk.paper import inked
from game.ui.desk.stamps import Stamp
from game.ui.paint import NEVER, SMALL, Style, centred
from game.ui.paint.shapes import plate
from game.ui.paint.style import TARGET
from game.ui.widgets import Heading, Text

Choose = Callable[[Shape, int], None]
_TALLEST, _LARGEST_KEY = 212, 72
_PAD = (5, 3)
_COLUMNS = len(answers(Shape.DIAMOND))


def count_id(shape: Shape, count: int) -> str:
    return f"{shape.name.lower()}s-{count}"


class _Answers(Node):
    grow = 1.0

    def __init__(self, shape: Shape, counts: Counts, choose: Choose | None) -> None:
        self._shape, self._counts, self._choose = shape, counts, choose

    def least(self, style: Style) -> int:
        return style.px(TARGET) * _COLUMNS

    def height(self, style: Style, width: int) -> int:
        return style.px(TARGET)

    def place(self, page: Page, rect: Rect) -> None:
        shape, desk, pitch = self._shape, colours(page.style.theme), rect.w // _COLUMNS
        side = min(pitch, rect.h, page.style.px(_LARGEST_KEY))
        for count in answers(shape):
            name, box = count_id(shape, count), Rect(0, 0, side, side)
            box.center = (rect.x + pitch * count + pitch // 2, rect.centery)
            chosen = self._counts.of(shape) == count
            if self._choose:
                label = words.answer(shape, count, chosen=chosen)
                command = partial(self._choose, shape, count)
                page.add(Control(name, label, command, box, circular=True))
            cap, figure = key_cap(page, name, box, str(count), desk.paper if chosen else desk.text)
            if chosen:
                disc = plate((round(side * 0.84),) * 2, side, desk.shapes[shape])
                page.draw(cap, centred(disc, Rect(cap.box).center), figure)
            elif self._counts.allows(shape, count):
                page.draw(cap, figure)
            else:
                page.draw(cap.faded(0.35), figure.faded(0.35))


class _Question(Adaptive):
    """A slip, which is yellow while it waits for its answer."""

    grow = 1.0

    def __init__(self, shape: Shape, counts: Counts, choose: Choose | None, used: float) -> None:
        stamp, keys = Stamp(shape, used).grown(0.22), LeftToRight(_Answers(shape, counts, choose))
        question = words.question(shape)
        meaning = Text(words.shape_meaning(shape), SMALL, "dim", 1).grown()
        label = Fitting(
            Line(Heading(question, SMALL), meaning), Heading(question, SMALL), Text(question, SMALL)
        )
        beside = Column(Box(label, pad=(3, 0)), keys, gap=0).grown()
        self._usual = Box(Line(stamp, beside, gap=3), pad=_PAD)
        self._large = Box(Column(label, Line(stamp, keys, gap=3), gap=0), pad=_PAD)
        self._asked = counts.asked is shape

    def choice(self, style: Style, width: int) -> Node:
        return self._large if style.large_text else self._usual

    def place(self, page: Page, rect: Rect) -> None:
        desk = colours(page.style.theme)
        lay(page, rect, desk.highlight if self._asked else desk.paper, desk.rule)
        with inked(page):
            super().place(page, rect)


def count_questions(counts: Counts, choose: Choose | None = None, since: float = NEVER) -> Node:
    """With no way to `choose` they are only for show. The last answer was given at `since`."""
    last = Shape.SQUARE if counts.diamonds is None else Shape.DIAMOND
    slips = (_Question(one, counts, choose, since if one is last else NEVER) for one in COUNTED)
    return Box(Column(*slips, gap=5), most=(1e4, _TALLEST)).grown(1.6)
