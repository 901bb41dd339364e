"""The row being built: the largest on the board, and the only one whose slots can be pressed."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect, Surface

from game.rules.draft import GAP, Draft
from game.rules.variant import Variant
from game.text.board import slot_words
from game.ui.art.pieces import arcade_button, piece, socket
from game.ui.board.clues import draw_clues
from game.ui.board.lane import Cells, Lane, draw_bed, draw_key, draw_number
from game.ui.board.palette import key_id
from game.ui.core import Control, Page
from game.ui.paint import NEVER, Ink, Style, centred
from game.ui.paint.motion import between, ease_out, shake
from game.ui.paint.shapes import ring, stretched
from game.ui.paint.sprite import Sprite
from game.ui.paint.style import TARGET

_FLIGHT = 0.32
_LANDS = 0.55
_POP = 0.2
_SHAKE = 0.36
_TENSE_ROWS = 2


@dataclass(eq=False, repr=False)
class DraftMotion:
    """When each slot was last filled or emptied, and when the row was last refused."""

    placed: dict[int, float] = field(default_factory=dict)
    popped: dict[int, tuple[str, float]] = field(default_factory=dict)
    refused: float = NEVER


@dataclass(frozen=True)
class SlotCommands:
    tap: Callable[[int], None]
    drop: Callable[[int, str], None]


def is_tense(limit: int, number: int) -> bool:
    return number > limit - _TENSE_ROWS


def _fly(
    style: Style,
    controls: Mapping[str, Control],
    variant: Variant,
    symbol: str,
    image: Surface,
    goal: tuple[int, int],
    t: float,
) -> list[Sprite]:
    """Its button sinks, and it arcs from there to its slot, where it seats."""
    if t < _LANDS:
        key, along = controls.get(key_id(symbol)), ease_out(t / _LANDS)
        x, y = key.rect.center if key else (goal[0], goal[1] + image.height)
        lift = image.height * 0.5 * math.sin(along * math.pi)
        flying = centred(image, (between(x, goal[0], along), between(y, goal[1], along) - lift))
        sunk = (
            arcade_button(style, variant, symbol, key.rect, down=True)
            if key and key.circular
            else []
        )
        return [*sunk, flying]
    squash = 0.18 * math.sin((t - _LANDS) / (1 - _LANDS) * math.pi)
    return [centred(stretched(image, 1 + squash, 1 - squash), goal)]


def _pop(image: Surface, centre: tuple[int, int], t: float) -> list[Sprite]:
    if t == 1:
        return []
    sprite = centred(stretched(image, 1 - t / 2, 1 - t / 2), centre)
    return [sprite.moved(0, -image.height * 0.6 * ease_out(t)).faded(1 - t)]


class DraftRow(Lane):
    """Without a `number` it stands alone, off any board. `ghost` is a guess for copying.

    A safe's `answer` has no number, but keeps to the columns of the rows above it.
    """

    grow = 1.22

    def __init__(
        self,
        draft: Draft,
        motion: DraftMotion,
        commands: SlotCommands | None,
        number: int | None,
        *,
        ghost: str = "",
        answer: bool = False,
    ) -> None:
        super().__init__(draft.variant)
        self._draft, self._motion, self._commands, self._number = draft, motion, commands, number
        self._ghost, self._aligned = ghost, answer or bool(number)

    def least(self, style: Style) -> int:
        beside = self._fixed(style) if self._aligned else style.px(8)
        return beside + self.variant.length * style.px(TARGET)

    def height(self, style: Style, width: int) -> int:
        return style.px(TARGET + 4)

    def cells(self, style: Style, rect: Rect) -> Cells:
        if self._aligned:
            return super().cells(style, rect)
        length = self.variant.length
        pitch = min((rect.w - style.px(8)) // length, round(rect.h * 1.2))
        left = rect.centerx - pitch * length // 2
        slots = [Rect(left + slot * pitch, rect.y, pitch, rect.h) for slot in range(length)]
        return Cells(rect, slots, rect)

    def place(self, page: Page, rect: Rect) -> None:
        cells, reach = self.cells(page.style, rect), page.style.px(9)
        tense = self._number and is_tense(self.variant.limit, self._number)
        ink: Ink = "bad" if tense else "accent"
        with page.effect(
            self._motion.refused, _SHAKE, lambda sprite, t: sprite.moved(reach * shake(t), 0)
        ):
            draw_bed(page, rect, ink)
            if self._number:
                page.keep_in_view("draft", self._number, rect, page.within)
                draw_number(page, self._number, cells.number, ink)
                draw_clues(page, self.variant, (None, None), cells.clue)
            elif self._aligned:
                draw_key(page, cells.clue, ink)
            for slot, box in enumerate(cells.slots):
                self._draw_slot(page, slot, box, round(cells.piece_size * 0.92), ink)
        if self._commands:
            for slot, box in enumerate(cells.slots):
                tap, drop = (
                    partial(command, slot) for command in (self._commands.tap, self._commands.drop)
                )
                page.add(
                    Control(
                        f"slot-{slot}",
                        slot_words(self._draft, slot),
                        tap,
                        box,
                        drop=drop,
                    )
                )

    def _draw_slot(self, page: Page, slot: int, box: Rect, size: int, ink: Ink) -> None:
        style, theme, symbol = page.style, page.style.theme, self._draft.slots[slot]
        placed = self._motion.placed.get(slot, NEVER)
        page.draw(centred(socket(round(size * (0.5 if theme.flat else 0.9)), theme), box.center))
        if symbol == GAP:
            if self._draft.next_slot() == slot:
                side = round(size * 0.92)
                page.draw(
                    centred(ring((side, side), side, theme.ink(ink), style.hairline(2)), box.center)
                )
            if self._ghost:
                ghost = piece(style, self.variant, self._ghost[slot], round(size * 0.7))
                page.draw(centred(ghost, box.center).faded(0.45))
        else:
            image = piece(style, self.variant, symbol, size)
            # Holding the page would tie it to its own animation, and its pictures would linger.
            fly = partial(_fly, style, page.controls, self.variant, symbol, image, box.center)
            page.during(placed, _FLIGHT, fly, front=True)
        if slot in self._motion.popped:
            gone, start = self._motion.popped[slot]
            image = piece(style, self.variant, gone, size)
            page.during(start, _POP, partial(_pop, image, box.center), front=True)
