"""The wide display under the door, which shows what a finished game came to."""

from dataclasses import dataclass

from game.play.records.standing import Place, Standing
from game.rules.daily import Streaks
from game.rules.round import Round
from game.scenes.parts.ceremony import COUNTING, Ceremony
from game.text import formats
from game.text.results import score_parts
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Flow, Line, Node
from game.ui.paint import Ink, Style
from game.ui.widgets import CountUp, Display, Entrance, Glow, Heading, Stamped, caption, label


@dataclass(frozen=True)
class Scoreboard:
    """`narrowed` is the codes at the start and at the end. A Daily has the seconds `to_next`."""

    game: Round
    ceremony: Ceremony
    standing: Standing
    narrowed: tuple[int, int]
    to_next: int | None

    def node(self, style: Style) -> Node:
        sizes = (28, 50) if style.roomy else (22, 26 if style.large_text else 36)
        parts = self._figures(*sizes)
        if isinstance(self.standing, Place):
            place = trc("place in a ranking", "#{place}", place=self.standing.number)
            stamp = Stamped(_value(place, sizes[1], "good"), self.ceremony.rank)
            parts.append(_figure(tr("Rank"), stamp))
        cells = (part.grown(part.natural(style)) for part in parts)
        return Box(Display(Flow(*cells, gap=14), (12, 6)), least=(0, 86 if style.roomy else 0))

    def _total(self, size: float) -> Node:
        total, start = self.game.score.total, self.ceremony.counts
        return _figure(
            tr("Score"), Line(CountUp((0, total), start, size, "accent", COUNTING), align=0.5)
        )

    def _figures(self, small: float, large: float) -> list[Node]:
        game = self.game
        score = game.score
        if isinstance(self.standing, Streaks) and self.to_next is not None:
            return [
                _figure(tr("Streak"), _value(formats.number(self.standing.current), large, "good")),
                _figure(tr("Next Daily"), _value(formats.clock(self.to_next), small, "good")),
                *([self._total(small)] if score.total else []),
            ]
        if not score.total:
            start, end = map(formats.number, self.narrowed)
            return [
                _figure(tr("Codes at the start"), _value(start, small)),
                _figure(tr("Narrowed to"), _value(end, large, "good")),
            ]
        # It arrives while the tumblers turn, so that the display is never blank for long.
        parts = Column(*map(caption, score_parts(score)), gap=0, align=0.5)
        return [self._total(large), Entrance(parts, self.ceremony.reveals)]


def _figure(name: str, value: Node) -> Node:
    """Names stand in one line along the top, whatever the size of their values."""
    return Column(label(name, 0.5), Glow(value).grown(), gap=0)


def _value(text: str, size: float, ink: Ink = "accent") -> Node:
    return Heading(text, size, ink, 0.5)
