"""Stepping through a screen's pages."""

from collections.abc import Callable
from typing import Any

from game.input.actions import Action, Input, Press
from game.scenes.framework.base import Scene
from game.system.audio import Sound
from game.text.refusals import DeclinedError
from game.text.translation import tr, translate
from game.ui.core import Node
from game.ui.widgets import stepper


class Pager:
    """Its pages go round. A turn calls `on_turn`, and announces the screen if that said nothing.

    Its arrows are `name`-less and `name`-more. `turned` is when the page on show came up.
    """

    def __init__(
        self, scene: Scene[Any], name: str, count: int, on_turn: Callable[[], None] = lambda: None
    ) -> None:
        self._scene, self._name, self._on_turn = scene, name, on_turn
        self.count, self.index, self.turned = count, 0, scene.now

    @property
    def place(self) -> str:
        return tr("Page {page} of {pages}", page=self.index + 1, pages=self.count)

    def go(self, index: int) -> None:
        scene = self._scene
        self.index, self.turned = index % self.count, scene.now
        scene.interaction.offsets.clear()
        said = len(scene.output.lines)
        self._on_turn()
        if len(scene.output.lines) == said:
            scene.output.say(scene.announcement() or self.place)

    def step(self, by: int) -> None:
        if self.count == 1:
            raise DeclinedError(tr("This is the only page."))
        self.go(self.index + by)

    def stepper(self, place: str = "") -> Node:
        return stepper(self._name, "", place or self.place, self.step)

    def intercept(self, item: Input) -> bool:
        """For a screen on which left and right turn the page while the stepper has the focus."""
        action = item.action if isinstance(item, Press) else None
        focused = self._scene.interaction.focus.startswith(f"{self._name}-")
        if action not in (Action.LEFT, Action.RIGHT) or not focused:
            return False
        self.step(1 if (action is Action.RIGHT) != translate.current().right_to_left else -1)
        self._scene.output.play(Sound.MOVE)
        return True
