"""How a run stands: the way through its doors, its purse and its loot."""

import math
from functools import partial

from pygame import Rect, Surface

from game.play.heist.session import HeistView
from game.rules.heist.doors import LAST_LOCK
from game.text import heist
from game.text.translation import tr, trc
from game.ui.art.emblems import emblem
from game.ui.art.pieces import pin
from game.ui.core import Box, Column, Flow, LeftToRight, Line, Node, Page, Spoken
from game.ui.paint import NEVER, Ink, Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import blit_centred, plate, ring, spot, stretched
from game.ui.paint.sprite import Sprite, at
from game.ui.widgets import CountUp, Display, Glow, Picture, figure, label

_INKS: dict[heist.Danger, Ink] = {
    heist.Danger.CALM: "good",
    heist.Danger.UNEASY: "accent",
    heist.Danger.ALARM: "bad",
}
_PIP, _PIP_GAP, _PIP_MOVES = 15, 0.11, 0.3
_PIPS_A_LINE = 10


def coin(size: float) -> Node:
    def draw(style: Style, px: int) -> Surface:
        if style.theme.flat:
            return plate((px, px), px, style.theme.accent)
        return scaled("lit/coin-0.webp", (px, px))

    return Picture(draw, size)


class Way(Node):
    """So many `doors` in a line, of which the `done` stand open. The last shows its lock."""

    grow = 1.0

    def __init__(self, doors: int, done: int, size: float = 34) -> None:
        self._doors, self._done, self._size = doors, done, size

    def least(self, style: Style) -> int:
        return self._doors * style.px(self._size * 0.8)

    def height(self, style: Style, width: int) -> int:
        return style.px(self._size)

    def place(self, page: Page, rect: Rect) -> None:
        style, theme, pitch = page.style, page.style.theme, rect.w // self._doors
        side, line = min(rect.h, pitch * 7 // 8, style.px(self._size * 1.6)), style.hairline(2.5)
        places = [(rect.x + pitch * n + pitch // 2, rect.centery) for n in range(self._doors)]
        for door, (x, y) in enumerate(places[:-1]):
            colour = theme.accent if door < self._done else theme.edge
            page.draw(
                at(plate((max(1, pitch - side), line), 0, colour), x + side // 2, y - line // 2)
            )
        for door, centre in enumerate(places):
            name, inner = "treasure" if door < self._done else "leaf", side - 2 * line
            picture = scaled(f"{theme.art}/{name}.webp", (inner, inner))
            if door == self._doors - 1 >= self._done:
                picture = emblem(LAST_LOCK, inner, theme)
            elif door >= self._done:
                wheel = scaled(f"{theme.art}/wheel.webp", (inner * 2 // 3,) * 2)
                picture = picture.copy()
                blit_centred(picture, wheel)
            if door == self._done and not theme.flat:
                page.draw(centred(spot(side * 3 // 2, theme.night.accent), centre))
            page.draw(
                centred(picture, centre).faded(1 if door <= self._done or theme.flat else 0.55)
            )
            if door <= self._done:
                page.draw(centred(ring((side, side), side, theme.accent, line), centre))


class _Pips(Node):
    """A bead for each guess. From `start` they pop in or out, one by one."""

    def __init__(self, before: int, now: int, start: float) -> None:
        self._before, self._now, self._start = before, now, start
        self._count = max(1, before, now)
        self._lines = min(3, math.ceil(self._count / _PIPS_A_LINE))
        self._across = math.ceil(self._count / self._lines)

    def least(self, style: Style) -> int:
        return self._across * style.px(7)

    def natural(self, style: Style) -> int:
        return self._across * style.px(_PIP)

    def height(self, style: Style, width: int) -> int:
        return self._lines * min(style.px(_PIP), width // self._across)

    def place(self, page: Page, rect: Rect) -> None:
        pitch = max(
            2, min(page.style.px(_PIP * 1.4), rect.w // self._across, rect.h // self._lines)
        )
        bead = pin(pitch, page.style.theme, True)
        left = rect.centerx - (self._across - 1) * pitch // 2
        top, kept = rect.centery - (self._lines - 1) * pitch // 2, min(self._before, self._now)

        def pop(centre: tuple[int, int], t: float) -> list[Sprite]:
            there = t if self._now > self._before else 1 - t
            return (
                [centred(stretched(bead, 2 - there, 2 - there), centre).faded(there)]
                if there
                else []
            )

        for index in range(max(self._before, self._now)):
            line, column = divmod(index, self._across)
            centre = (left + column * pitch, top + line * pitch)
            if index < kept:
                page.draw(centred(bead, centre))
            else:
                page.during(
                    self._start + (index - kept) * _PIP_GAP, _PIP_MOVES, partial(pop, centre)
                )


class Purse(Line):
    """The guesses in hand, for a display. They change from `before` at the time `start`."""

    def __init__(
        self,
        guesses: int,
        size: float,
        before: int | None = None,
        start: float = NEVER,
        *,
        beads: bool = True,
    ) -> None:
        before = guesses if before is None else before
        seconds = abs(guesses - before) * _PIP_GAP + 0.01
        count = CountUp((before, guesses), start, size, _INKS[heist.danger(guesses)], seconds)
        number = Column(label(tr("Guesses"), 0.5), Glow(Line(count, align=0.5)), gap=0, align=0.5)
        super().__init__(
            number, _Pips(before, guesses, start).grown() if beads else None, gap=8, align=0.5
        )


def run_bar(style: Style, view: HeistView, paid: float = NEVER) -> Node:
    """At the time `paid`, the last door's pay and loot arrive."""
    last = view.done[-1] if view.done and paid != NEVER else None
    purse = Purse(view.purse, 30, view.purse - (last.job.pay if last else 0), paid)
    haul = CountUp((view.loot - (last.loot if last else 0), view.loot), paid, 26, "accent", 0.8)
    # Translators: the treasure that a robber has taken.
    loot = Box(figure(trc("heist", "Loot"), Line(haul, align=0.5)), least=(84, 0))
    way = LeftToRight(Way(view.doors, len(view.done))).grown(1.5)
    if style.large_text:
        content: Node = Flow(purse.grown(), loot, gap=12)
    elif style.portrait:
        content = Column(Box(way, least=(0, 56)), Line(purse.grown(), loot, gap=16))
    else:
        content = Line(way, purse.grown(), loot, gap=18)
    return Spoken(Display(content, (14, 4)), heist.state_words(view))
