"""The drums that carry the code. They show question marks until the game is over."""

import math

from pygame import Rect, Surface

from game.rules.variant import Code, Variant
from game.ui import typeset
from game.ui.art.letters import halo
from game.ui.art.pieces import piece
from game.ui.art.skins import Skin, skin
from game.ui.paint import Style, cached, centred
from game.ui.paint.baked import scaled
from game.ui.paint.motion import ease_out
from game.ui.paint.shapes import Size, plate
from game.ui.paint.sprite import Sprite, at
from game.ui.paint.theme import Theme

_FIRST_STOP = 0.4
_STOP_GAP = 0.17
_PASSING = 16
"""Symbols that pass in a second, on average."""
_DRUM = (26, 31, 44)


def stop_time(slot: int) -> float:
    """How long a drum spins."""
    return _FIRST_STOP + slot * _STOP_GAP


@cached
def _drum(size: Size, theme: Theme) -> Surface:
    if theme.flat:
        return plate(size, size[0] // 8, theme.row, theme.edge, max(1, size[0] // 30))
    picture = plate(size, size[0] // 8, _DRUM).copy()
    picture.blit(scaled("lit/drum.png", size), (0, 0))
    return picture


class Tumblers:
    """They spin for `stop_time`, and come to rest on `code`, or on question marks without one."""

    def __init__(self, style: Style, variant: Variant, code: Code, door: Rect) -> None:
        self._style, self._variant, self._code = style, variant, code
        bezel, gap = max(2, round(door.w * 0.024)), max(1, round(door.w * 0.006))
        pitch = round(door.w * min(0.142, 0.59 / variant.length))
        housing = Rect(0, 0, pitch * variant.length + 2 * bezel, round(pitch * 1.16) + 2 * bezel)
        housing.center = door.center
        self._housing = skin(style, Skin.DISPLAY, housing, corner=round(door.w * 0.052))
        first = Rect(housing.x + bezel, housing.y + bezel, pitch, housing.h - 2 * bezel)
        self._windows = [
            first.move(slot * pitch, 0).inflate(-gap, 0) for slot in range(variant.length)
        ]

    def _mark(self, symbol: str, centre: tuple[float, float]) -> list[Sprite]:
        style, size = self._style, round(self._windows[0].w * 0.86)
        if symbol:
            return [centred(piece(style, self._variant, symbol, size), centre)]
        face = typeset.Face(size, True)
        query = typeset.line("?", face, style.theme.accent)
        sprite = at(query, centre[0] - query.width // 2, centre[1] - typeset.middle("?", face))
        return (
            [sprite]
            if style.theme.flat
            else [centred(halo(query), Rect(sprite.box).center).faded(0.7), sprite]
        )

    def sprites(self, spun: float) -> list[Sprite]:
        """As they stand `spun` seconds after they began to turn."""
        sprites, alphabet = [self._housing], self._variant.alphabet
        for slot, window in enumerate(self._windows):
            sprites.append(at(_drum(window.size, self._style.theme), *window.topleft))
            passing = round(_PASSING * stop_time(slot) / 2)
            away = passing * (1 - ease_out(min(1.0, max(0.0, spun / stop_time(slot)))) ** 1.6)
            for place in sorted({math.floor(away), math.ceil(away)}):
                ends = {0: self._code[slot : slot + 1], passing: ""}
                symbol = ends.get(place, alphabet[(place + 2 * slot) % len(alphabet)])
                marks = self._mark(
                    symbol, (window.centerx, window.centery + (place - away) * window.h)
                )
                sprites += [mark.clipped(window) for mark in marks if window.colliderect(mark.box)]
        return sprites
