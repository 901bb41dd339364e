"""What the screens of settings have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.play.offer import Offer
from game.play.preferences import Preferences
from game.scenes.framework import Scene
from game.scenes.routes import Route
from game.text import formats
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Node
from game.ui.widgets import stepper, toggle

_R = TypeVar("_R", bound=Route)


@dataclass(eq=False)
class ChoosingScene(Scene[_R]):
    preferences: Preferences
    offer: Offer

    def switch(self, key: str, title: str) -> Node:
        on = getattr(self.preferences.settings, key)
        return toggle(key, title, on, lambda on: self.preferences.change(**{key: on}))

    def scale(
        self,
        key: str,
        title: str,
        values: Sequence[int],
        words: Callable[[int], str] = formats.percent,
    ) -> Node:
        value = getattr(self.preferences.settings, key)

        def step(by: int) -> None:
            beyond = [other for other in values[::by] if (other - value) * by > 0]
            if not beyond:
                raise DeclinedError(tr("That is as far as it goes."))
            self.preferences.change(**{key: beyond[0]})

        return stepper(key, title, words(value), step)
