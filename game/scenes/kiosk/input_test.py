"""Shows what each key, button and touch is taken for."""

from collections import deque
from dataclasses import dataclass

from pygame import Rect

from game.input.actions import Action, Input, Pointer, Press, Stroke
from game.input.mapper import Mapper
from game.scenes import routes
from game.scenes.framework import Scene
from game.text import formats
from game.text.buttons import action_title, button_name, device_title
from game.text.translation import tr
from game.ui.art import icon
from game.ui.core import Box, Column, Flow, Node, Page
from game.ui.paint import Style, centred
from game.ui.vault import nothing_yet, titled
from game.ui.widgets import Panel, Strip, Text, caption, stat

_LINES = 6
_LEAVING = (Action.BACK, Action.DELETE)


class _Marked(Box):
    def __init__(self, child: Node, pointer: Pointer) -> None:
        super().__init__(child)
        self._pointer = pointer

    def fill(self, page: Page, box: Rect) -> None:
        super().fill(page, box)
        style = page.style
        place = (self._pointer.x * style.size[0], self._pointer.y * style.size[1])
        page.draw(centred(icon("ring", style.px(64), style.theme.accent), place))


@dataclass(eq=False)
class InputTestScene(Scene[routes.InputTest]):
    mapper: Mapper

    def set_up(self) -> None:
        self._seen: deque[str] = deque(maxlen=_LINES)
        self._pointer: Pointer | None = None
        self._last: Press | None = None

    def intercept(self, item: Input) -> bool:
        if isinstance(item, Pointer) and item.stroke is Stroke.DOWN:
            self._pointer, self.stale = item, True
            place = {"across": formats.percent(100 * item.x), "down": formats.percent(100 * item.y)}
            where = tr("{across} across, {down} down", **place)
            self._seen.appendleft(formats.sequence([device_title(item.device), where]))
        if not isinstance(item, Press):
            return False
        label = None if item.code is None else self.mapper.code_label(item.device, item.code)
        parts = (
            device_title(item.device),
            "" if item.player is None else tr("Player {number}", number=item.player + 1),
            button_name(label),
            action_title(item.action) if item.action else item.digit,
        )
        self._seen.appendleft(formats.sequence(dict.fromkeys(parts)))
        self.output.say(self._seen[0])
        leaving, self._last = item.action in _LEAVING and item == self._last, item
        return not leaving

    def build(self, style: Style) -> Node:
        lines = Column(
            *(Strip(Text(line, 18), lit=not index) for index, line in enumerate(self._seen)), gap=4
        )
        body = Column(
            Flow(
                stat(tr("Pads and sticks"), str(len(self.mapper.pads.devices))),
                stat(tr("Screen"), formats.code("{} × {}".format(*style.size))),
            ),
            Panel(
                lines if self._seen else nothing_yet("sliders", tr("Press or touch anything."))
            ).grown(),
            caption(tr("To leave with keys or buttons, press Back twice in a row."), 0.5),
        )
        page = titled(self.nav.back, tr("Test inputs"), body)
        return _Marked(page, self._pointer) if self._pointer else page
