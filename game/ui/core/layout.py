"""Boxes that size themselves from their content, so that large text reflows and never clips.

Sizes given to a node are in units; sizes that it reports are in pixels.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Self

from pygame import Rect

from game.ui.core.page import Page
from game.ui.paint import Style

GAP = 8


class Node(ABC):
    grow = 0.0
    """Its share of the spare space along its parent's direction."""

    def grown(self, share: float = 1.0) -> Self:
        self.grow = share
        return self

    def least(self, style: Style) -> int:
        """The width below which it would clip."""
        return 0

    def natural(self, style: Style) -> int:
        """The width that it would like."""
        return self.least(style)

    @abstractmethod
    def height(self, style: Style, width: int) -> int:
        """The least height at this width."""

    @abstractmethod
    def place(self, page: Page, rect: Rect) -> None:
        """Put its sprites and controls on the page."""


class Space(Node):
    def __init__(self, height: float = 0) -> None:
        self._height = height

    def height(self, style: Style, width: int) -> int:
        return style.px(self._height)

    def place(self, page: Page, rect: Rect) -> None:
        pass


def _share(total: int, leasts: list[int], weights: list[float]) -> tuple[int, ...]:
    return _shares(total, tuple(leasts), tuple(weights))


@lru_cache(maxsize=512)
def _shares(total: int, leasts: tuple[int, ...], weights: tuple[float, ...]) -> tuple[int, ...]:
    """Split a length by weight, giving nobody less than their least."""
    sizes = list(leasts)
    flexible = [index for index, weight in enumerate(weights) if weight]
    while flexible:
        free = total - sum(sizes) + sum(sizes[index] for index in flexible)
        each = free / sum(weights[index] for index in flexible)
        content = [index for index in flexible if each * weights[index] >= leasts[index]]
        if len(content) == len(flexible):
            for index in flexible:
                sizes[index] = int(each * weights[index])
            break
        flexible = content
    return tuple(sizes)


class _Group(Node):
    """Children that are None are left out. `align` places spare space: 0 after, 1 before."""

    def __init__(self, *children: Node | None, gap: float = GAP, align: float = 0.0) -> None:
        self.children = [child for child in children if child]
        self._gap, self._align = gap, align
        self._least = (0.0, 0)

    def least(self, style: Style) -> int:
        if self._least[0] != style.zoom:
            widest = max((child.least(style) for child in self.children), default=0)
            self._least = (style.zoom, widest)
        return self._least[1]

    def _gaps(self, style: Style, count: int) -> int:
        return style.px(self._gap) * max(0, count - 1)


class Column(_Group):
    _measured: tuple[object, list[int]] = (None, [])

    def natural(self, style: Style) -> int:
        return max((child.natural(style) for child in self.children), default=0)

    def _heights(self, style: Style, width: int) -> list[int]:
        if self._measured[0] != (width, style.zoom, style.scrolls_whole):
            self._measured = (
                (width, style.zoom, style.scrolls_whole),
                [child.height(style, width) for child in self.children],
            )
        return self._measured[1]

    def height(self, style: Style, width: int) -> int:
        return sum(self._heights(style, width)) + self._gaps(style, len(self.children))

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        room = rect.h - self._gaps(style, len(self.children))
        heights = _share(room, self._heights(style, rect.w), [c.grow for c in self.children])
        y = rect.y + round((room - sum(heights)) * self._align)
        for child, height in zip(self.children, heights, strict=True):
            child.place(page, Rect(rect.x, y, rect.w, height))
            y += height + style.px(self._gap)


_Line = tuple[list[tuple[Node, int]], int]


class Flow(_Group):
    """Children side by side, going on to further lines when they do not fit."""

    _measured: tuple[object, list[_Line]] = (None, [])

    def natural(self, style: Style) -> int:
        return sum(c.natural(style) for c in self.children) + self._gaps(style, len(self.children))

    def _split(self, style: Style, width: int) -> list[list[tuple[Node, int]]]:
        lines: list[list[tuple[Node, int]]] = []
        used = width
        for child in self.children:
            wanted = min(width, child.least(style) if child.grow else child.natural(style))
            used += style.px(self._gap) + wanted
            if used > width or not lines:
                lines.append([])
                used = wanted
            lines[-1].append((child, wanted))
        return lines

    def _lines(self, style: Style, width: int) -> list[_Line]:
        if self._measured[0] != (width, style.zoom, style.scrolls_whole):
            lines = []
            for line in self._split(style, width):
                children = [child for child, _ in line]
                room = width - self._gaps(style, len(line))
                widths = _share(room, [wanted for _, wanted in line], [c.grow for c in children])
                cells = list(zip(children, widths, strict=True))
                lines.append((cells, max(child.height(style, w) for child, w in cells)))
            self._measured = ((width, style.zoom, style.scrolls_whole), lines)
        return self._measured[1]

    def height(self, style: Style, width: int) -> int:
        lines = self._lines(style, width)
        return sum(height for _, height in lines) + self._gaps(style, len(lines))

    def place(self, page: Page, rect: Rect) -> None:
        style, gap = page.style, page.style.px(self._gap)
        lines = self._lines(style, rect.w)
        room = rect.h - self._gaps(style, len(lines))
        y = rect.y
        heights = _share(room, [height for _, height in lines], [1.0] * len(lines))
        for (cells, _), height in zip(lines, heights, strict=True):
            spare = rect.w - sum(width for _, width in cells) - self._gaps(style, len(cells))
            x = rect.x + round(spare * self._align)
            for child, width in cells:
                left = rect.left + rect.right - x - width if style.mirrored else x
                child.place(page, Rect(left, y, width, height))
                x += width + gap
            y += height + gap


class Line(Flow):
    """A row that asks for the width to stay in one piece."""

    def least(self, style: Style) -> int:
        return sum(c.least(style) for c in self.children) + self._gaps(style, len(self.children))


class Grid(Flow):
    """Equal cells, in fewer columns than asked for if their content needs it."""

    def __init__(self, children: Sequence[Node | None], columns: int, gap: float = GAP) -> None:
        super().__init__(*children, gap=gap, align=0.5)
        self._columns = columns

    def _split(self, style: Style, width: int) -> list[list[tuple[Node, int]]]:
        gap, count = style.px(self._gap), len(self.children)
        columns = max(1, min(self._columns, (width + gap) // max(1, self.least(style) + gap)))
        if 0 < columns < min(self._columns, count):
            columns = -(-count // -(-count // columns))  # as even as that many lines can be
        cell = (width - self._gaps(style, columns)) // columns
        return [
            [(child, cell) for child in self.children[start : start + columns]]
            for start in range(0, count, columns)
        ]


class Box(Node):
    """One child with padding, a least size, and a greatest size within which it is centred."""

    def __init__(
        self,
        child: Node,
        *,
        pad: float | tuple[float, float] = 0,
        least: tuple[float, float] = (0, 0),
        most: tuple[float, float] = (1e4, 1e4),
    ) -> None:
        self.child = child
        self._pad = pad if isinstance(pad, tuple) else (pad, pad)
        self._least, self._most = least, most

    def _padded(self, style: Style, length: int, axis: int) -> int:
        return max(length + 2 * style.px(self._pad[axis]), style.px(self._least[axis]))

    def _width(self, style: Style, offered: int) -> int:
        most = style.px(self._most[0] * style.text_scale)
        return offered if offered <= most else min(offered, max(most, self.least(style)))

    def least(self, style: Style) -> int:
        return self._padded(style, self.child.least(style), 0)

    def natural(self, style: Style) -> int:
        return self._width(style, self._padded(style, self.child.natural(style), 0))

    def height(self, style: Style, width: int) -> int:
        inner = self._width(style, width) - 2 * style.px(self._pad[0])
        return self._padded(style, self.child.height(style, inner), 1)

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        box = Rect(0, 0, self._width(style, rect.w), rect.h)
        if rect.h > (most := style.px(self._most[1])):
            box.h = min(rect.h, max(most, self.height(style, rect.w)))
        box.center = rect.center
        self.fill(page, box)

    def fill(self, page: Page, box: Rect) -> None:
        """Place the child. Subclasses draw around it."""
        across, down = map(page.style.px, self._pad)
        self.child.place(page, box.inflate(-2 * across, -2 * down))


class Wrapper(Box):
    """It changes how its child is drawn, and takes the room that its child would."""

    def __init__(self, child: Node) -> None:
        super().__init__(child)
        self.grow = child.grow


class Scenery(Node):
    """A picture that is as large as its box allows, from `size` units a side."""

    grow = 1.0
    size: float = 60

    def least(self, style: Style) -> int:
        return style.px(self.size)

    def height(self, style: Style, width: int) -> int:
        return style.px(self.size)


class Adaptive(Node):
    """It is laid out as whichever node suits the style and the width."""

    @abstractmethod
    def choice(self, style: Style, width: int) -> Node:
        """A `width` of 0 asks for the narrowest."""

    def least(self, style: Style) -> int:
        return self.choice(style, 0).least(style)

    def height(self, style: Style, width: int) -> int:
        return self.choice(style, width).height(style, width)

    def place(self, page: Page, rect: Rect) -> None:
        self.choice(page.style, rect.w).place(page, rect)


class Fitting(Adaptive):
    """The first of its choices that needs no wrapping, or else the last."""

    def __init__(self, *choices: Node) -> None:
        self._choices = choices

    def choice(self, style: Style, width: int) -> Node:
        fitting = (each for each in self._choices if width and each.natural(style) <= width)
        return next(fitting, self._choices[-1])


def first_that_fits(style: Style, *screens: Callable[[Style], Node]) -> Node:
    """The first of these ways to fill the screen that needs no more room, or else the last."""
    width, height = style.inside.size
    for screen in screens[:-1]:
        root = screen(style)
        if root.least(style) <= width and root.height(style, width) <= height:
            return root
    return screens[-1](style)


class LeftToRight(Wrapper):
    """Never mirrored: a code reads from slot 1 on the left in every language."""

    def fill(self, page: Page, box: Rect) -> None:
        style = page.style
        with page.styled(replace(style, mirrored=False) if style.mirrored else style):
            super().fill(page, box)


class Zoom(Wrapper):
    """Draws its child larger, by up to `most` times, where there is room to spare."""

    _STEP = 0.15
    _FULLEST = 0.94

    def __init__(self, child: Node, most: float = 1.45) -> None:
        super().__init__(child)
        self._zooms = [
            1 + self._STEP * step for step in range(round((most - 1) / self._STEP), 0, -1)
        ]

    def fill(self, page: Page, box: Rect) -> None:
        def fits(style: Style) -> bool:
            wide_enough = self.child.least(style) <= box.w * self._FULLEST
            return wide_enough and self.child.height(style, box.w) <= box.h * self._FULLEST

        zoomed = (replace(page.style, zoom=zoom) for zoom in self._zooms)
        with page.styled(next(filter(fits, zoomed), page.style)):
            super().fill(page, box)
