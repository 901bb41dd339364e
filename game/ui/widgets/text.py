"""Text that wraps to its box."""

from pygame import Rect

from game.text import formats
from game.ui import typeset
from game.ui.core import Node, Page
from game.ui.core.page import PlacedText
from game.ui.paint import SMALL, Ink, Style
from game.ui.paint.motion import between, ease_out
from game.ui.paint.sprite import Sprite, at
from game.ui.typeset import Face


def lettered(page: Page, text: str, face: Face, ink: Ink, box: Rect, align: float = 0.5) -> Sprite:
    """One line, centred on the box's height and recorded so that tests can find an overflow."""
    image = typeset.line(text, face, page.style.theme.ink(ink))
    x = box.x + round((box.w - image.width) * align)
    rect = Rect(x, box.centery - face.line_height // 2, image.width, face.line_height)
    page.texts.append(PlacedText(text, face.px, rect, box))
    return at(image, x, box.centery - typeset.middle(text, face))


class Text(Node):
    """`align` runs from 0, where reading starts, to 1. It is read aloud, except in a control."""

    heading = False

    def __init__(self, text: str, size: float = 16, ink: Ink = "text", align: float = 0.0) -> None:
        self.text, self._size, self._ink, self._align = text, size, ink, align
        self._shown = typeset.capitals(text) if self.heading else text

    def face(self, style: Style) -> Face:
        return Face(style.text_px(self._size), self.heading, style.language)

    def least(self, style: Style) -> int:
        return typeset.longest_word(self._shown, self.face(style))

    def natural(self, style: Style) -> int:
        return typeset.longest_line(self._shown, self.face(style))

    def height(self, style: Style, width: int) -> int:
        face = self.face(style)
        further = len(typeset.wrap(self._shown, face, width)) - 1
        return face.line_height + (further and further * typeset.pitch(self._shown, face))

    def place(self, page: Page, rect: Rect) -> None:
        face, align = self.face(page.style), page.style.across(self._align)
        lines = (typeset.balanced if align == 0.5 else typeset.wrap)(self._shown, face, rect.w)
        pitch = typeset.pitch(self._shown, face)
        y = rect.y + (rect.h - face.line_height - (len(lines) - 1) * pitch) // 2
        page.prose.append(self.text)
        for line in filter(None, lines):
            box = Rect(rect.x, y, rect.w, face.line_height)
            page.draw(lettered(page, line, face, self._ink, box, align))
            page.texts[-1] = PlacedText(line, face.px, page.texts[-1].rect, rect)
            y += pitch


class Heading(Text):
    """Set in capitals, but for names that went through `formats.isolated`."""

    heading = True


def caption(text: str, align: float = 0.0) -> Text:
    return Text(text, SMALL, "dim", align)


def label(text: str, align: float = 0.0) -> Text:
    """The small capitals above a figure."""
    return Heading(text, SMALL, "dim", align)


class CountUp(Heading):
    """A number that rolls from one value to another. It takes the room of the longer."""

    def __init__(
        self, values: tuple[int, int], start: float, size: float, ink: Ink, length: float = 0.45
    ) -> None:
        super().__init__(formats.number(values[1]), size, ink, 1.0)
        self._values, self._start, self._length = values, start, length

    def place(self, page: Page, rect: Rect) -> None:
        face, colour = self.face(page.style), page.style.theme.ink(self._ink)
        align = page.style.across(self._align)
        end = lettered(page, self.text, face, self._ink, rect, align)
        page.prose.append(self.text)

        def roll(t: float) -> list[Sprite]:
            if t == 1:
                return [end]
            figure = formats.number(round(between(*self._values, ease_out(t))))
            image = typeset.render(figure, face, colour)
            x = rect.x + (rect.w - image.width) * align
            return [at(image, x, rect.centery - typeset.middle(figure, face))]

        page.during(self._start, self._length, roll)

    def least(self, style: Style) -> int:
        figures = map(formats.number, self._values)
        return max(typeset.measure(figure, self.face(style)) for figure in figures)

    natural = least
