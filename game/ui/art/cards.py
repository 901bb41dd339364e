"""The picture on each of the menu's cards: a moment from that game."""

from pygame import Surface

from game.rules.feedback import feedback
from game.ui import typeset
from game.ui.art.cache import cached
from game.ui.art.pegs import SYMBOL_COLOURS, peg
from game.ui.art.pieces import clue_shape, cover, pin, tile
from game.ui.art.shapes import Size, blank, keycap, plate
from game.ui.theme import BLACK, THEMES, WHITE, mix

_DARK = THEMES["dark"]
_TINTS = {"classic": "2", "hard": "8", "daily": "4", "digits": "6"}
_GAMES = {
    "classic": ("6652", "1122", "2346", "3145", "1435"),
    "hard": ("36647", "11234", "82753", "75816", "58271"),
}


def _centre(surface: Surface, image: Surface, x: float, y: float) -> None:
    surface.blit(image, image.get_rect(center=(round(x), round(y))))


def _rows(guesses: tuple[str, ...], size: Size) -> Surface:
    length = len(guesses[0])
    guesses = guesses[-max(3, int(size[1] / size[0] * (length + 1.5) / 1.25)) :]
    cell = int(min(size[0] / (length + 1.5), size[1] / len(guesses) / 1.25))
    picture = blank((round(cell * (length + 1.5)), round(cell * 1.25 * len(guesses))))
    for row, guess in enumerate(guesses):
        y, clue = cell * 1.25 * (row + 0.5), feedback(guesses[-1], guess)
        edge = _DARK.accent if guess == guesses[-1] else None
        bed = plate(
            (picture.width, round(cell * 1.14)), cell // 4, _DARK.panel, edge, 1 + cell // 24
        )
        _centre(picture, bed, picture.width / 2, y)
        for slot, symbol in enumerate(guess):
            _centre(picture, peg(symbol, round(cell * 0.88), False), cell * (slot + 0.62), y)
        across = -(-length // 2)
        for order in range(clue.total):
            x = cell * (length + 0.76 + (order % across - (across - 1) / 2) * 0.35)
            mark = pin(round(cell * 0.32), _DARK, order < clue.exact)
            _centre(picture, mark, x, y + cell * 0.38 * (order // across - 0.5))
    return picture


def _calendar(month: str, day: str, size: Size) -> Surface:
    cell = int(min(size[0] / 4.4, size[1] / 3.9))
    picture = blank((round(cell * 4.4), round(cell * 3.9)))
    middle, side, red = picture.width // 2, round(cell * 2.6), mix(SYMBOL_COLOURS["1"], BLACK, 0.2)
    picture.blit(plate((side, side), cell // 3, red), (middle - side // 2, 0))
    leaf = plate((side, round(cell * 1.8)), cell // 3, WHITE)
    picture.blit(leaf, (middle - side // 2, side - leaf.height))
    picture.fill(WHITE, (middle - side // 2, side - leaf.height, side, cell // 2))
    typeset.stamp(
        picture, month, typeset.Face(round(cell * 0.6), True), WHITE, (middle, cell * 2 // 5)
    )
    face = typeset.Face(round(cell * 1.5), True)
    typeset.stamp(picture, day, face, _DARK.panel, (middle, round(cell * 1.7)))
    for slot in range(4):
        _centre(picture, cover(cell, _DARK), cell * (0.62 + slot * 1.05), cell * 3.35)
    return picture


def _digits(size: Size) -> Surface:
    cell = int(min(size[0] / 4.1, size[1] / 2.7))
    picture = blank((round(cell * 4.1), round(cell * 2.7)))
    for slot, digit in enumerate("5246"):
        _centre(picture, tile(digit, cell), cell * (0.55 + slot), cell * 0.55)
    _centre(
        picture, plate((cell * 4, cell * 7 // 5), cell // 3, _DARK.panel), cell * 2.05, cell * 1.95
    )
    for place, kind in enumerate((0, 1, 2, 2)):
        _centre(
            picture,
            clue_shape(kind, cell * 4 // 5, _DARK),
            cell * (0.67 + place * 0.92),
            cell * 1.95,
        )
    return picture


@cached
def card_picture(mode: str, size: Size, radius: int, date: tuple[str, str]) -> Surface:
    """`date` is the month and day that the Daily's calendar shows."""
    tint = SYMBOL_COLOURS[_TINTS[mode]]
    face = (mix(tint, _DARK.panel, 0.2), mix(tint, _DARK.panel, 0.66))
    picture = keycap(size, radius, face, face[1], 0, 0).copy()
    inner = (round(size[0] * 0.92), round(size[1] * 0.86))
    if mode in _GAMES:
        scene = _rows(_GAMES[mode], inner)
    else:
        scene = _calendar(*date, inner) if mode == "daily" else _digits(inner)
    _centre(picture, scene, size[0] / 2, size[1] / 2)
    return picture
