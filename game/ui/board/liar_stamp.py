"""The stamp on a row that is suspected of lying."""

from pygame import Rect, Surface, transform

from game.text.translation import trc
from game.ui import typeset
from game.ui.board.lane import Cells
from game.ui.core import Box, Command, Control, Node, Page
from game.ui.paint import Style, cached, centred
from game.ui.paint.shapes import plate
from game.ui.paint.sprite import Sprite
from game.ui.paint.theme import Theme


@cached
def _picture(text: str, px: int, theme: Theme) -> Surface:
    face = typeset.Face(px, heading=True)
    size = (typeset.measure(text, face) + px, px * 3 // 2)
    picture = plate(size, px // 4, theme.row, theme.bad, max(1, px // 8)).copy()
    typeset.stamp(picture, text, face, theme.bad, picture.get_rect().center)
    return transform.rotozoom(picture, 7, 1)


def _text() -> str:
    # Translators: stamped on a row that the player thinks is lying. Keep it very short.
    return typeset.capitals(trc("stamp", "Liar?"))


def liar_stamp(style: Style, cells: Cells, pins_end: int) -> Sprite:
    """It keeps clear of the pins that are in doubt: beyond them, or else on the row's top edge."""
    clue = cells.clue
    for px in range(min(style.px(20), clue.h * 9 // 20), style.px(11), -style.hairline(2)):
        picture = _picture(_text(), px, style.theme)
        if picture.width <= clue.right - pins_end:
            return centred(picture, (clue.right - picture.width // 2, clue.centery))
    picture = _picture(_text(), style.px(11), style.theme)
    return centred(picture, (clue.right - picture.width // 2, clue.top))


class Stampable(Box):
    """A row that a pointer can stamp. Other devices have a button for that."""

    def __init__(self, line: Node, stamp: Command, row: int) -> None:
        super().__init__(line)
        self._stamp, self._row, self.grow = stamp, row, line.grow

    def fill(self, page: Page, box: Rect) -> None:
        super().fill(page, box)
        page.spots.append(Control(f"stamp-{self._row}", "", self._stamp, box, viewport=page.within))
