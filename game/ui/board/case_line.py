"""One case of a step: what is supposed, what would follow, and how it ends."""

from functools import partial
from typing import Self

from pygame import Rect

from game.solver import Case
from game.text import formats
from game.text.translation import tr
from game.ui import typeset
from game.ui.art import icon
from game.ui.art.pieces import piece, socket
from game.ui.art.skins import Skin, skin
from game.ui.board.clues import clue_width, draw_clue
from game.ui.board.marks import CASE_PLAYS, LIGHTING, badged, struck, supposed_ring
from game.ui.core import Command, Control, Node, Page
from game.ui.paint import SMALL, Ink, Style, centred
from game.ui.paint.shapes import stretched
from game.ui.paint.sprite import Sprite
from game.ui.paint.style import TARGET
from game.ui.widgets import Text

_PAD = (8, 4)
_PEG = (26, 46)
_BESIDE = 150
"""The least width for a caption that stands beside the pegs."""


class CaseLine(Node):
    """It plays out just before the time of its `verdict`. One that is `settled` is a fact."""

    grow = 1.0

    def __init__(self, case: Case, text: str, verdict: float, *, settled: bool) -> None:
        self._case, self._verdict, self._variant = case, verdict, case.start.variant
        self._ink: Ink = "good" if case.holds and settled else "accent"
        self._text = Text(text, SMALL + 1, self._ink) if text else None
        self._control: partial[Control] | None = None

    def opening(self, name: str, supposition: str, command: Command) -> Self:
        said = [
            supposition,
            self._text.text if self._text else "",
            tr("Press to see why, step by step."),
        ]
        self._control = partial(Control, name, formats.sentences(said), command)
        return self

    def _pegs_width(self, style: Style) -> int:
        clue = clue_width(style, self._variant) + style.px(8) if self._case.clue else 0
        return self._variant.length * style.px(_PEG[0] + 2) + clue

    def least(self, style: Style) -> int:
        words = self._text.least(style) if self._text else 0
        return max(self._pegs_width(style), words) + style.px(2 * _PAD[0] + _PEG[0] + 4)

    def _beside(self, style: Style, width: int) -> int:
        """The width for a caption beside the pegs, or 0 if it must go under them."""
        left = width - self._pegs_width(style) - style.px(3 * _PAD[0] + _PEG[0] + 4)
        left -= style.text_px(SMALL) if self._control else 0
        needed = max(
            style.px(_BESIDE * style.text_scale), self._text.least(style) if self._text else 0
        )
        return left if left >= needed and not style.large_text else 0

    def _stacked(self, style: Style, width: int) -> int:
        inner = width - style.px(2 * _PAD[0])
        return style.px(min(_PEG[0] * style.text_scale, _PEG[1])) + (
            self._text.height(style, inner) if self._text else 0
        )

    def height(self, style: Style, width: int) -> int:
        high = self._stacked(style, width)
        if self._text and (beside := self._beside(style, width)):
            high = min(high, max(style.px(_PEG[0]), self._text.height(style, beside)))
        return max(high + style.px(2 * _PAD[1]), style.px(TARGET) if self._control else 0)

    def place(self, page: Page, rect: Rect) -> None:
        style, case = page.style, self._case
        rect = rect.inflate(0, min(0, max(style.px(104), self.height(style, rect.w)) - rect.h))
        control = self._control(rect) if self._control else None
        hover = bool(control and control.id == page.interaction.hover)
        page.draw(skin(style, Skin.KEY if control else Skin.WELL, rect, self._ink, hover=hover))
        if control:
            page.add(control)
        inner = rect.inflate(-style.px(2 * _PAD[0]), -style.px(2 * _PAD[1]))
        pegs, words = inner.copy(), inner.copy()
        if self._text and self._stacked(style, rect.w) > inner.h:
            words.w = self._beside(style, rect.w)
            pegs.w = self._pegs_width(style)
            words.left, mark = pegs.right + style.px(_PAD[0]), style.px(_PEG[0])
            if control:
                inner.w -= self._draw_why(page, inner, style.text_px(SMALL))
        else:
            words.h = self._text.height(style, inner.w) if self._text else 0
            pegs.h = min(inner.h - words.h, style.px(_PEG[1]))
            pegs.y += (inner.h - words.h - pegs.h) // 2
            words.top, mark = pegs.bottom, min(pegs.h, style.px(34))
            pegs.w -= mark + style.px(4)
            if control:
                pegs.w -= self._draw_why(page, pegs, pegs.w - self._pegs_width(style))
        self._draw_pegs(page, pegs)
        if self._text:
            with page.effect(self._verdict, LIGHTING, Sprite.faded):
                self._text.place(page, words)
        if self._ink == "good" or not case.holds:
            image = icon(
                *(
                    ("tick", mark, style.theme.good)
                    if case.holds
                    else ("cross", mark, style.theme.bad)
                ),
                3.2,
            )
            centre = (inner.right - mark // 2, pegs.centery)

            def stamp(t: float) -> list[Sprite]:
                return [centred(stretched(image, 2 - t, 2 - t), centre).faded(t)]

            page.during(self._verdict, LIGHTING, stamp)

    def _draw_why(self, page: Page, box: Rect, spare: int) -> int:
        """A tag at the box's end says that the case opens. It returns the width that it takes."""
        style, text = page.style, typeset.capitals(tr("Why?"))
        face, arrow = typeset.Face(style.text_px(SMALL), heading=True), style.text_px(SMALL)
        worded = typeset.measure(text, face) + 3 * arrow // 2
        if spare < arrow:
            return 0
        fits = worded <= spare and not style.large_text  # A large word would squeeze the pegs.
        tag = Rect(0, 0, worded if fits else arrow, min(box.h, 2 * arrow))
        tag.midright, ink = box.midright, style.theme.text
        with page.effect(self._verdict, LIGHTING, Sprite.faded):
            if fits:
                words = centred(typeset.line(text, face, ink), tag.move(-arrow // 3, 0).center)
                page.draw(skin(style, Skin.WELL, tag), words)
            page.draw(
                centred(icon("right", arrow, ink, 3.4), (tag.right - arrow * 3 // 5, tag.centery))
            )
        return tag.w

    def _draw_pegs(self, page: Page, box: Rect) -> None:
        style, case, variant = page.style, self._case, self._variant
        clue = clue_width(style, variant) + style.px(8) if case.clue else 0
        pitch = min((box.w - clue) // variant.length, round(box.h * 1.15), style.px(_PEG[1] * 1.15))
        size = min(pitch - style.px(2), box.h)
        centres = [(box.x + pitch * n + pitch // 2, box.centery) for n in range(variant.length)]
        if case.trusted:
            self._draw_rows(page, centres, size)
        elif any(fact.slot is None for fact in case.supposed):
            self._draw_symbols(page, box, size)
        else:
            self._draw_slots(page, centres, size)
        if case.clue:
            left = box.x + pitch * variant.length + style.px(8)
            pins = Rect(left, box.y, min(box.right - left, variant.length * size * 3 // 4), box.h)
            draw_clue(page, variant, case.clue, pins, self._verdict - CASE_PLAYS)

    def _draw_slots(self, page: Page, centres: list[tuple[int, int]], size: int) -> None:
        """What is supposed has an amber ring. What would follow comes after it, smaller.

        A symbol that finds no slot is struck out in the empty ones, which would look like room.
        """
        style, case = page.style, self._case
        supposed = {fact.slot: fact for fact in case.supposed}
        end = case.chain[-1].before if case.chain else case.start
        unplaced = case.chain[-1].unplaced if case.chain else ""
        for slot, centre in enumerate(centres):
            page.draw(centred(socket(size * 9 // 10, style.theme), centre))
            if fact := supposed.get(slot):
                peg = centred(piece(style, self._variant, fact.symbol, size * 5 // 6), centre)
                page.draw(*([peg] if fact.holds else struck(style, self._variant, peg, "accent")))
                if self._ink == "accent" and len(supposed) < len(centres):
                    page.draw(supposed_ring(style, centre, size))
                continue
            options = end.options(slot)
            with page.effect(
                self._verdict - CASE_PLAYS * (1 - slot / len(centres) / 2), LIGHTING, Sprite.faded
            ):
                if len(options) == 1:
                    page.draw(centred(piece(style, self._variant, options, size * 2 // 3), centre))
                elif unplaced and unplaced not in options:
                    peg = centred(piece(style, self._variant, unplaced, size * 2 // 3), centre)
                    page.draw(*struck(style, self._variant, peg, "bad", bold=False))

    def _draw_symbols(self, page: Page, box: Rect, size: int) -> None:
        """Symbols that would be somewhere in the code lie loose, in no sockets."""
        style, facts = page.style, self._case.supposed
        copies = {(fact.symbol, fact.holds): fact.count for fact in facts}
        loose = [key for key, count in copies.items() for _ in range(count)]
        pitch = min(size, box.w // len(loose))
        for index, (symbol, holds) in enumerate(loose):
            centre = (box.x + index * pitch + size // 2, box.centery)
            peg = centred(piece(style, self._variant, symbol, size * 5 // 6), centre)
            page.draw(*([peg] if holds else struck(style, self._variant, peg, "accent")))

    def _draw_rows(self, page: Page, centres: list[tuple[int, int]], size: int) -> None:
        """The numbers of the rows that would be true."""
        style, face = page.style, typeset.Face(size * 3 // 5, heading=True)
        left, y = centres[0]
        for index, row in enumerate(self._case.trusted):
            centre = (left + index * size * 5 // 4, y)
            page.draw(
                supposed_ring(style, centre, size),
                centred(typeset.line(str(row + 1), face, style.theme.accent), centre),
                badged(style, "tick", centre, size, "accent"),
            )
