"""The picture of a run's end: the robot by an open door, or behind bars."""

from pygame import Rect

from game.text.mood import Mood
from game.ui.core import Node, Page
from game.ui.heist.tools import swag
from game.ui.paint import Metal, Style, centred
from game.ui.paint.shapes import plate, spot
from game.ui.paint.sprite import Sprite, at
from game.ui.vault import OPENING, Door, Robot

_BARS, _FALL = 6, 0.35
_IRON, _SHINE = (34, 38, 50), (168, 180, 200)


class Ending(Node):
    """The door opens, or the bars fall, at the time `start`."""

    grow = 1.0

    def __init__(self, metal: Metal, start: float, *, won: bool, caught: bool) -> None:
        self._metal, self._start, self._won, self._caught = metal, start, won, caught

    def height(self, style: Style, width: int) -> int:
        return style.px(70)

    def place(self, page: Page, rect: Rect) -> None:
        side = min(rect.h, rect.w * 11 // 20)
        door = Rect(rect.centerx + side * 9 // 10 - side, rect.centery - side // 2, side, side)
        robot = Rect(
            rect.centerx - side * 9 // 10,
            door.bottom - side * 9 // 10,
            side * 9 // 10,
            side * 9 // 10,
        )
        if self._won:
            Door(self._metal, opens=self._start, rays=True, coins=2).place(page, door)
            Robot(Mood.PLEASED, 0, self._start + OPENING).place(page, robot)
            sack = swag(side * 2 // 5, page.style.theme)
            page.draw(at(sack, *sack.get_rect(midbottom=robot.bottomright).topleft))
            return
        Door(self._metal, alarm=self._caught).place(page, door)
        if self._caught and not page.style.theme.flat:
            page.draw(centred(spot(robot.w * 3 // 2, (255, 250, 220), 200), robot.center))
        Robot(Mood.WORRIED, 0, self._start).place(page, robot)
        if self._caught:
            self._cage(page, robot)

    def _cage(self, page: Page, box: Rect) -> None:
        thick, edge = max(3, box.w // 22), page.style.hairline(1)
        upright, across = (
            plate(size, thick, _IRON, _SHINE, edge) for size in ((thick, box.h), (box.w, thick))
        )
        bars = [
            at(upright, box.x + n * (box.w - thick) // (_BARS - 1), box.y) for n in range(_BARS)
        ]
        bars += [at(across, box.x, y) for y in (box.top, box.bottom - thick)]

        def fall(t: float) -> list[Sprite]:
            return [bar.moved(0, -box.h * (1 - t * t) / 2).faded(t) for bar in bars]

        page.during(self._start, _FALL, fall)
