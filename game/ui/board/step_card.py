"""The card beside the board that says why."""

from collections.abc import Sequence

from pygame import Rect

from game.text.mood import Mood
from game.ui.core import Box, Column, Flow, Node, Page, Scroll, Zoom
from game.ui.paint import Ink, Style
from game.ui.vault import Robot
from game.ui.widgets import Display, Heading, Text, caption

_ROBOT = (64, 120)
_LEAST_WORDS = 200


class _Spoken(Node):
    """The robot stands beside its words where that costs them no room that they need."""

    grow = 1.0

    def __init__(self, robot: Node, words: Node) -> None:
        self._robot, self._words = robot, words

    def least(self, style: Style) -> int:
        return self._words.least(style)

    def height(self, style: Style, width: int) -> int:
        return self._words.height(style, width)

    def place(self, page: Page, rect: Rect) -> None:
        style, words = page.style, rect.copy()
        side = min(rect.h, rect.w // 4, style.px(_ROBOT[1]))
        words.w -= side
        needed = max(self._words.least(style), style.px(_LEAST_WORDS * style.text_scale))
        fits = words.w >= needed and self._words.height(style, words.w) <= rect.h
        if side < style.px(_ROBOT[0]) or not fits:
            self._words.place(page, rect)
            return
        robot = Rect(words.right if style.mirrored else rect.x, rect.y, side, rect.h)
        self._robot.place(page, robot.move(style.px(4 if style.mirrored else -4), 0))
        self._words.place(page, words.move(0 if style.mirrored else side, 0))


def step_card(
    title: str,
    text: str,
    ink: Ink = "good",
    place: str = "",
    robot: tuple[Mood, float] | None = None,
    picture: Node | None = None,
    prompt: str = "",
    buttons: Node | None = None,
    asides: Sequence[Node] = (),
) -> Node:
    """The `robot` has a mood, and a time at which it hops. `place` says which page this is."""
    said = Column(
        Text(text, 17),
        Text(prompt, 17, "good") if prompt else None,
        picture,
        gap=5,
        align=0.5,
    )
    words: Node = Zoom(said, 1.45).grown()
    if robot:
        words = _Spoken(Robot(robot[0], _ROBOT[0], robot[1]), words)
    head = Flow(Heading(title, 15, ink).grown(), caption(place) if place else None)
    body = Scroll("beat", Box(Column(head, words, *asides, gap=2), pad=(2, 0)))
    return Display(Column(body, buttons, gap=4), (10, 8), ink).grown()
