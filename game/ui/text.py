"""Text that wraps to its box."""

from functools import lru_cache

from pygame import Rect

from game.ui.art import fonts
from game.ui.art.fonts import Face
from game.ui.layout import Node
from game.ui.motion import between, ease_out
from game.ui.page import Page, PlacedText
from game.ui.sprite import Sprite, at
from game.ui.style import SMALL, Style
from game.ui.theme import Ink


def lettered(page: Page, text: str, face: Face, ink: Ink, box: Rect, align: float = 0.5) -> Sprite:
    """One line, centred on the box's height and recorded so that tests can find an overflow."""
    image = fonts.line(text, face, page.style.theme.ink(ink))
    x = box.x + round((box.w - image.width) * align)
    rect = Rect(x, box.centery - face.line_height // 2, image.width, face.line_height)
    page.texts.append(PlacedText(text, face.px, rect, box))
    return at(image, x, box.centery - fonts.middle(face))


@lru_cache(maxsize=256)
def _balanced(text: str, face: Face, width: int) -> tuple[str, ...]:
    """As many lines as plain wrapping gives, but even in length, so that no word stands alone."""
    lines = fonts.wrap(text, face, width)
    for tenths in range(9, 4, -1) if len(lines) > 1 else ():
        narrower = fonts.wrap(text, face, width * tenths // 10)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


class Text(Node):
    """`align` runs from 0, left, to 1, right. It is read aloud unless it is part of a control."""

    heading = False

    def __init__(self, text: str, size: float = 16, ink: Ink = "text", align: float = 0.0) -> None:
        self.text, self._size, self._ink, self._align = text, size, ink, align

    def face(self, style: Style) -> Face:
        return fonts.face_of(style.text_px(self._size), self.heading)

    def least(self, style: Style) -> int:
        return fonts.longest_word(self.text, self.face(style))

    def natural(self, style: Style) -> int:
        return fonts.longest_line(self.text, self.face(style))

    def height(self, style: Style, width: int) -> int:
        face = self.face(style)
        return face.line_height * len(fonts.wrap(self.text, face, width))

    def place(self, page: Page, rect: Rect) -> None:
        face = self.face(page.style)
        lines = (_balanced if self._align == 0.5 else fonts.wrap)(self.text, face, rect.w)
        pitch = face.line_height
        y = rect.y + (rect.h - len(lines) * pitch) // 2
        page.prose.append(self.text)
        for line in filter(None, lines):
            box = Rect(rect.x, y, rect.w, pitch)
            page.draw(lettered(page, line, face, self._ink, box, self._align))
            page.texts[-1] = PlacedText(*page.texts[-1][:3], rect)
            y += pitch


class Heading(Text):
    heading = True


def caption(text: str, align: float = 0.0) -> Text:
    return Text(text, SMALL, "dim", align)


def label(text: str, align: float = 0.0) -> Text:
    """The small capitals above a figure."""
    return Heading(text.upper(), SMALL, "dim", align)


class CountUp(Heading):
    """A number that rolls from one value to another. It takes the room of the longer."""

    def __init__(
        self, values: tuple[int, int], start: float, size: float, ink: Ink, length: float = 0.45
    ) -> None:
        super().__init__(f"{values[1]:,}", size, ink, 1.0)
        self._values, self._start, self._length = values, start, length

    def place(self, page: Page, rect: Rect) -> None:
        face, colour = self.face(page.style), page.style.theme.ink(self._ink)
        end = lettered(page, self.text, face, self._ink, rect, self._align)
        page.prose.append(self.text)

        def roll(t: float) -> list[Sprite]:
            if t == 1:
                return [end]
            image = fonts.render(f"{round(between(*self._values, ease_out(t))):,}", face, colour)
            return [at(image, rect.right - image.width, end.box[1])]

        page.during(self._start, self._length, roll)

    def least(self, style: Style) -> int:
        return max(fonts.measure(f"{value:,}", self.face(style)) for value in self._values)

    natural = least
