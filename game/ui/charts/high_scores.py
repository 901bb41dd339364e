"""An arcade's high scores: a podium for the best three, and a glowing table of them all."""

from collections.abc import Sequence
from contextlib import nullcontext

from pygame import Rect, Surface

from game.rules.records import HighScore
from game.text import formats, records
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Line, Node, Page, Space, Spoken, Zoom
from game.ui.paint import NEVER, SMALL, Ink, Style, cached, centred
from game.ui.paint.shapes import spot, tube
from game.ui.paint.sprite import at
from game.ui.paint.theme import Colour
from game.ui.vault.prizes import medal_picture
from game.ui.widgets import Display, Entrance, Glow, Heading, Panel, Picture, Stamped, Title, label

_METALS: dict[str, Colour] = {
    "gold": (255, 196, 64),
    "silver": (206, 216, 230),
    "bronze": (214, 130, 70),
}
_STEP_SHARES = (1.0, 0.55, 0.15)
_NAME_SIZES = (26, 22, 19, 16, SMALL)
_LARGEST_MEDAL = 104
_UNWON = 0.4
_light = cached(spot)
_trim = cached(tube)


class Podium(Node):
    """Three steps, taken or not. From `start` the medals land, the best last."""

    grow = 1.0

    def __init__(self, scores: Sequence[HighScore], start: float = NEVER) -> None:
        self._scores, self._start = scores[: len(_METALS)], start

    def least(self, style: Style) -> int:
        return 3 * self._face(0).least(style)

    def height(self, style: Style, width: int) -> int:
        return self._face(0).height(style, width // 3) + style.text_px(26) + style.px(64)

    def _face(self, index: int) -> Node:
        """The front of a step."""
        taken = index < len(self._scores)
        figure = formats.number(self._scores[index].score) if taken else records.NO_FIGURE
        score = Display(Glow(Heading(figure, 22, "accent" if taken else "dim", 0.5)), (6, 3))
        number = Title(formats.number(index + 1), 40 if index == 0 else 28, silver=index > 0)
        return Panel(Column(score, Zoom(number, 1.9).grown(), gap=0), (7, 8))

    def _winner(self, style: Style, index: int, room: Rect) -> Node:
        """What stands on a step: a medal and a name, or a medal still to be won."""
        metal, taken = list(_METALS)[index], index < len(self._scores)

        def draw(style: Style, px: int) -> Surface:
            return medal_picture(metal, px, style.theme)

        player = self._scores[index].player if taken else ""
        names = [Title(formats.isolated(player), size, silver=index > 0) for size in _NAME_SIZES]
        fitting = (name for name in names if name.natural(style) <= room.w - style.px(8))
        most = _LARGEST_MEDAL * (0.8 if index else 1)
        medal = Box(Picture(draw, 24, most=most), most=(1e4, min(most, room.w / style.unit)))
        name = next(fitting, names[-1]) if player else None
        spare = room.h - (name.height(style, room.w) if name else 0) - style.px(6)
        lands = self._start + 0.15 * (len(_METALS) - index) if taken else NEVER
        medal = Box(medal, least=(0, min(most, room.w / style.unit, spare / style.unit)))
        return Column(Stamped(medal, lands), name, Space(2), gap=2, align=1)

    def place(self, page: Page, rect: Rect) -> None:
        style, width = page.style, rect.w // 3
        lowest = self._face(0).height(style, width)
        rise = min((rect.h - self.height(style, rect.w)) * 0.45 + style.px(14), width * 0.8)
        for index, column in enumerate((1, 0, 2)):
            step = Rect(rect.x + column * width, 0, width, lowest + rise * _STEP_SHARES[index])
            step.bottom = rect.bottom
            room = Rect(step.x, rect.y, width, step.y - rect.y)
            colour, flat = list(_METALS.values())[index], style.theme.flat
            if not flat:
                reach = min(room.h, style.px(_LARGEST_MEDAL * 1.3))
                middle = (room.centerx, room.bottom - reach * 0.6)
                page.draw(centred(_light(2 * reach, colour, 70 if index else 150), middle))
            taken = index < len(self._scores)
            said = records.high_score(index + 1, self._scores[index]) if taken else ""
            Spoken(self._face(index), said).place(page, step)
            trim = _trim((width - style.px(4), style.px(6)), colour, flat=flat)
            page.draw(at(trim, step.x + style.px(2), step.y - style.px(1)))
            with nullcontext() if taken else page.treated(lambda sprite: [sprite.faded(_UNWON)]):
                Spoken(self._winner(style, index, room)).place(page, room)


def _cells(score: HighScore, ink: Ink, size: float, *, brief: bool) -> dict[str, Node]:
    """A line's cells after its number, under their headings."""
    cells: dict[str, Node] = {}
    if score.player:
        cells[tr("Name")] = Heading(formats.isolated(score.player), size, ink).grown(2.6)
    cells[tr("Score")] = Heading(formats.number(score.score), size, ink, 1).grown(1.3)
    if score.guesses is not None and not brief:
        cells[tr("Guesses")] = Heading(formats.number(score.guesses), 16, "dim", 1).grown(1.5)
    if score.seconds is not None and not brief:
        cells[tr("Time")] = Heading(formats.clock(score.seconds), 16, "dim", 1).grown(1.1)
    return cells


def _line(number: Node, *cells: Node) -> Node:
    return Line(Box(number, least=(26, 0)), *cells, gap=6).grown()


def score_table(
    scores: Sequence[HighScore], places: int, *, brief: bool = False, start: float = NEVER
) -> Node:
    """For a `Display`. Places that nobody holds are numbered, but never read out."""
    lines: list[Node] = []
    if scores and not brief:
        heads = _cells(scores[0], "dim", SMALL, brief=False)
        named = bool(scores[0].player)
        labels = (
            label(head, 0 if named and column == 0 else 1).grown(cell.grow)
            for column, (head, cell) in enumerate(heads.items())
        )
        lines.append(Spoken(_line(Space(), *labels), formats.sequence([*heads])).grown(0.8))
    for index in range(places):
        number = formats.number(index + 1)
        if index < len(scores):
            ink: Ink = "accent" if index == 0 else "good" if index < len(_METALS) else "text"
            cells = _cells(scores[index], ink, 19, brief=brief).values()
            line = _line(Heading(number, 19, ink), *cells)
            said = Spoken(line, records.high_score(index + 1, scores[index]))
            lines.append(Entrance(said, start + 0.03 * index))
        elif index == len(scores):
            dare = Heading(trc("an empty place in the high scores", "It could be you"), 16, "dim")
            lines.append(Spoken(_line(Heading(number, 19, "dim"), dare.grown()), dare.text))
        else:
            blank = Heading("· " * 12, 16, "dim").grown()
            lines.append(Spoken(_line(Heading(number, 19, "dim"), blank)))
    return Column(*lines, gap=0).grown()
