"""The desk's papers and inks."""

from dataclasses import dataclass, replace
from functools import lru_cache

from game.ui.paint import BLACK, WHITE
from game.ui.paint.theme import Colour, Theme


@dataclass(frozen=True)
class Colours:
    """`seats` and `boards` are by seat, and `shapes` by shape. A `flat` desk has no pictures."""

    flat: bool
    paper: Colour
    note: Colour
    kraft: Colour
    highlight: Colour
    rule: Colour
    margin: Colour
    text: Colour
    faint: Colour
    good: Colour
    bad: Colour
    seats: tuple[Colour, Colour]
    boards: tuple[Colour, Colour]
    shapes: tuple[Colour, Colour, Colour]

    def ink(self, seat: int | None) -> Colour:
        return self.text if seat is None else self.seats[seat]


_BY_LAMP = Colours(
    flat=False,
    paper=(246, 239, 219),
    note=(253, 226, 122),
    kraft=(224, 187, 130),
    highlight=(254, 232, 140),
    rule=(164, 190, 214),
    margin=(226, 134, 128),
    text=(38, 30, 28),
    faint=(78, 62, 50),
    good=(0, 100, 60),
    bad=(176, 20, 24),
    seats=((20, 46, 140), (124, 14, 82)),
    boards=((30, 52, 112), (98, 26, 72)),
    shapes=((0, 116, 72), (196, 78, 0), (58, 62, 78)),
)
_BY_DAY = replace(_BY_LAMP, paper=(255, 252, 242), boards=((48, 82, 168), (146, 44, 108)))
_FLAT = Colours(
    flat=True,
    paper=BLACK,
    note=BLACK,
    kraft=BLACK,
    highlight=(44, 44, 44),
    rule=(130, 130, 130),
    margin=(130, 130, 130),
    text=WHITE,
    faint=(226, 226, 226),
    good=(84, 255, 170),
    bad=(255, 166, 166),
    seats=((140, 214, 255), (255, 184, 236)),
    boards=((140, 214, 255), (255, 184, 236)),
    shapes=((84, 255, 170), (255, 204, 64), WHITE),
)


def colours(theme: Theme) -> Colours:
    return _FLAT if theme.flat else _BY_DAY if theme.light else _BY_LAMP


@lru_cache(maxsize=16)
def on_paper(theme: Theme, seat: int | None) -> Theme:
    """The theme for words on paper, whose accent is a seat's ink."""
    desk = colours(theme)
    return replace(
        theme, text=desk.text, dim=desk.faint, accent=desk.ink(seat), good=desk.good, bad=desk.bad
    )
