"""Reuses the layout of parts that have not changed, which is most of a screen after one input."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from pygame import Rect

from game.ui.core.layout import Node
from game.ui.core.page import Page, Patch
from game.ui.paint import Style

_MOST_CACHED = 96


class _Memory:
    def __init__(self) -> None:
        self.child: Node | None = None
        self.sizes: dict[Hashable, int] = {}
        self.placed: tuple[Hashable, Patch] | None = None


@lru_cache(maxsize=_MOST_CACHED)
def _memory(key: Hashable, style: Style) -> _Memory:
    return _Memory()


def forget_layouts() -> None:
    _memory.cache_clear()


class Cached(Node):
    """`key` must hold everything that `make`'s node depends on, the owner of its commands too."""

    def __init__(self, key: Hashable, make: Callable[[], Node]) -> None:
        self._key, self._make = key, make
        self._found: tuple[Style, _Memory, Node] | None = None

    def _recall(self, style: Style) -> tuple[_Memory, Node]:
        if self._found is None or self._found[0] is not style:
            memory = _memory(self._key, style)
            memory.child = memory.child or self._make()
            self._found = (style, memory, memory.child)
        return self._found[1:]

    def _size(self, style: Style, name: str, *width: int) -> int:
        memory, child = self._recall(style)
        if (name, width) not in memory.sizes:
            memory.sizes[name, width] = getattr(child, name)(style, *width)
        return memory.sizes[name, width]

    def least(self, style: Style) -> int:
        return self._size(style, "least")

    def natural(self, style: Style) -> int:
        return self._size(style, "natural")

    def height(self, style: Style, width: int) -> int:
        return self._size(style, "height", width)

    def place(self, page: Page, rect: Rect) -> None:
        (memory, child), interaction = self._recall(page.style), page.interaction

        def state(patch: Patch) -> Hashable:
            """Pointing at a control elsewhere on the screen changes nothing here."""
            hover = interaction.hover in patch.controls and interaction.hover
            pressed = interaction.pressed.intersection(patch.controls)
            return *rect, page.device, page.within is None, hover, pressed, interaction.navigated

        was, patch = memory.placed or (None, None)
        if patch and patch.holds(page.now) and was == state(patch):
            page.repeat(patch)
        else:
            patch = page.record(lambda: child.place(page, rect))
            memory.placed = (state(patch), patch) if patch else None
