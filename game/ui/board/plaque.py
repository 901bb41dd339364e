"""A door's plaque, which stands over the rows as evidence."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.rules.draft import GAP
from game.rules.plaque import Claim, Plaque
from game.rules.variant import Variant
from game.text.locks import plaque_text
from game.ui import typeset
from game.ui.art.pieces import piece
from game.ui.art.skins import Skin, skin
from game.ui.board.marks import NO_MARKS, Marks, outlined
from game.ui.core import Box, Node, Page
from game.ui.paint import Ink, Style, cached, centred
from game.ui.paint.shapes import Size, blit_centred, gradient, plate, ring, round_off
from game.ui.paint.sprite import at
from game.ui.paint.theme import Theme
from game.ui.widgets import Text

_LEAST_WORDS = 190


@cached
def _brass(size: Size, radius: int, line: int, theme: Theme) -> Surface:
    if theme.flat:
        return plate(size, radius, theme.accent)
    picture = round_off(gradient(size, (250, 222, 146), (214, 164, 72)), radius)
    picture.blit(ring(size, radius, (112, 74, 20), line), (0, 0))
    return picture


def _example(variant: Variant, plaque: Plaque) -> tuple[list[str], str]:
    """The pegs that picture a claim, and the icon of what is said of them.

    A letter stands for any peg, and the same letter for the same peg.
    """
    length, symbols, number = variant.length, plaque.symbols, plaque.number or 0
    match plaque.claim:
        case Claim.DISTINCT:
            return list("abcdef"[:length]), ""
        case Claim.ENDS:
            return ["a", *GAP * (length - 2), "a"], ""
        case Claim.APART:
            return ["a", "a"], "cross"
        case Claim.LEFT:
            return [symbols[0], GAP, GAP, symbols[1]], ""
        case Claim.COUNT:
            return list(symbols * (number or 1)), "" if number else "cross"
    return [symbols if slot == number else GAP for slot in range(1, length + 1)], ""


@cached
def plaque_picture(style: Style, variant: Variant, plaque: Plaque, size: int) -> Surface:
    """On a dark strip. Lettered pegs are grey, so that none is taken for a symbol of the code."""
    (pegs, verdict), night = _example(variant, plaque), style.theme.night
    dark, inner = replace(style, theme=night), size * 4 // 5
    widths = [size // 2 if peg == GAP else size * 9 // 10 for peg in pegs]
    picture = plate((sum(widths) + size // 3, size), size // 4, night.row).copy()
    x = size // 6
    for peg, width in zip(pegs, widths, strict=True):
        centre, x = (x + width // 2, size // 2), x + width
        if peg.isdigit():
            image = piece(dark, variant, peg, inner)
        else:
            side = inner // 4 if peg == GAP else inner
            image = plate((side, side), side, night.dim)
        picture.blit(image, image.get_rect(center=centre))
        if peg.isalpha():
            face = typeset.Face(inner * 3 // 4, heading=True)
            typeset.stamp(picture, peg.upper(), face, night.row, centre)
    if verdict:
        blit_centred(picture, outlined(verdict, size, night.bad, night.row, 2.6))
    return picture


class PlaqueLine(Box):
    """Brass, with its words and, where there is room, its picture."""

    grow = 0.9

    def __init__(self, variant: Variant, plaque: Plaque, *, lit: Ink | None = None) -> None:
        text = plaque_text(variant, plaque)
        self._words = Text(text, 16, "on_accent", 0.5)
        super().__init__(self._words, pad=(18, 5))
        self._variant, self._plaque, self._lit = variant, plaque, lit

    def fill(self, page: Page, box: Rect) -> None:
        style = page.style
        night, radius, line = style.theme.night, style.px(7), style.hairline(1.5)
        if self._lit:
            page.draw(skin(style, Skin.WELL, box, self._lit))
        brass = box.inflate(-style.px(8), -style.px(6 if self._lit else 2))
        page.draw(at(_brass(brass.size, radius, line, style.theme), *brass.topleft))
        screw = plate((style.px(6),) * 2, style.px(6), night.on_accent)
        for x in (brass.left + style.px(9), brass.right - style.px(9)):
            page.draw(centred(screw, (x, brass.centery)))
        inner = box.inflate(-style.px(36), 0)
        size = min(brass.h * 3 // 4, style.px(40))
        pegs = plaque_picture(style, self._variant, self._plaque, size)
        words = Rect(
            inner.x + pegs.width + size // 4, inner.y, inner.w - pegs.width - size // 4, inner.h
        )
        room = words.w >= max(self._words.least(style), style.px(_LEAST_WORDS))
        if room and self._words.height(style, words.w) <= brass.h:
            page.draw(centred(pegs, (inner.x + pegs.width // 2, inner.centery)))
            inner = words
        with page.at_night():
            self._words.place(page, inner)


def plaque_lines(
    variant: Variant, plaques: Sequence[Plaque], marks: Marks = NO_MARKS
) -> list[Node]:
    return [
        PlaqueLine(variant, plaque, lit=marks.ink if marks.plaque else None) for plaque in plaques
    ]
