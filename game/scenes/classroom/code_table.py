"""Everyone who has played a shared or set code on this machine."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.offer import Offer
from game.play.records.code_table import Go
from game.play.records.record_book import RecordBook
from game.play.rounds.games import Games
from game.play.settings import NO_NAME
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.scenes.parts.launch import play
from game.text import formats, games, records
from game.text.results import points_words
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Flow, Line, Node, Space, Spoken
from game.ui.paint import SMALL, Ink, Style
from game.ui.vault import Backdrop, medal, titled
from game.ui.widgets import Button, Display, Heading, Strip, Text, label

_LINES = 8
_MEDALS = {1: "gold", 2: "silver", 3: "bronze"}


def _remark(go: Go) -> str:
    game = go.record.game
    if go.again:
        # Translators: in a table, on a later go at a code that this player had already played.
        return tr("Played again")
    if not game.cracked:
        return tr("Not cracked")
    if game.restored:
        return tr("From a backup")
    return trc("table", "With a hint") if game.hinted else ""


@dataclass(eq=False)
class CodeTableScene(Scene[routes.CodeTable]):
    book: RecordBook
    games: Games
    offer: Offer

    first_focus = "next"

    def set_up(self) -> None:
        self._game = self.route.record.game
        self.goes = self.book.code_table(self.route.record)
        self._pager = Pager(self, "page", max(1, -(-len(self.goes) // _LINES)))
        own = (at for at, go in enumerate(self.goes) if go.record.game.id == self._game.id)
        self._pager.index = next(own, 0) // _LINES

    def _name(self, go: Go) -> str:
        signed = self.offer.naming and go.record.player != NO_NAME
        return formats.isolated(go.record.player) if signed else records.NO_FIGURE

    def _figures(self, go: Go, style: Style) -> dict[str, str]:
        """By their headings. Large text has room for one."""
        game = go.record.game
        figures = {tr("Guesses"): formats.number(len(game.guesses))}
        if self._game.scored and not style.large_text:
            figures[tr("Time")] = formats.clock(game.seconds) if game.cracked else records.NO_FIGURE
            figures[tr("Score")] = formats.number(game.score.total)
        return figures

    def _spoken(self, go: Go) -> str:
        game, name = go.record.game, self._name(go).strip(records.NO_FIGURE)
        points = points_words(game.score.total) if game.scored else ""
        time = formats.duration(game.seconds) if game.score.total else ""
        parts = (name, _remark(go), games.guesses(len(game.guesses)), time, points)
        result = formats.sequence(parts)
        return (
            tr("Number {place}: {result}.", place=go.place, result=result) if go.place else result
        )

    @staticmethod
    def _columns(first: Node, name: Node, figures: list[Node]) -> Node:
        cells = (figure.grown() for figure in figures)
        return Line(Box(first, least=(34, 0)), name.grown(2.6), *cells, gap=8)

    def _line(self, go: Go, style: Style) -> Node:
        own = go.record.game.id == self._game.id
        ink: Ink = "accent" if own else "text" if go.place else "dim"
        size = 25 if style.roomy and not style.portrait else 19
        place: Node = Heading(formats.number(go.place) if go.place else "", size, ink, 0.5)
        if go.place in _MEDALS:
            place = medal(_MEDALS[go.place], 24, 34)
        remark = Text(_remark(go), SMALL, "dim") if _remark(go) else None
        name = Column(Flow(Heading(self._name(go), size, ink), remark, gap=10), align=0.5)
        figures = [Heading(text, size, ink, 1) for text in self._figures(go, style).values()]
        line = Strip(self._columns(place, name, [*figures]), lit=own)
        return Spoken(line, self._spoken(go)).grown()

    def build(self, style: Style) -> Node:
        goes = self.goes[self._pager.index * _LINES :][:_LINES]
        heads = [head for go in goes[:1] for head in self._figures(go, style)]
        labels = self._columns(Space(), label(tr("Name")), [label(head, 1) for head in heads])
        lines = [
            Spoken(Box(labels, pad=(10, 0)), formats.sequence([tr("Name"), *heads])),
            *(self._line(go, style) for go in goes),
            *(
                Strip(Space(28)).grown()
                for _ in range(0 if style.large_text else _LINES - len(goes))
            ),
        ]
        # Translators: pass the computer to someone else, who plays the same code.
        again = Button("next", tr("Next player"), self._next, Action.CHECK, primary=True)
        footer = Flow(
            self._pager.stepper().grown() if self._pager.count > 1 else None,
            Box(again, least=(0, 54), most=(420, 60)).grown(),
        )
        table = Display(Column(*lines, gap=3), (12, 10)).grown()
        frame = titled(self.nav.back, tr("Who played this code"), table, footer)
        return Backdrop(frame, self.shell.presentations[self._game.mode].metal)

    def _next(self) -> None:
        self.nav.home()
        play(self.shell, self.games.same_code(self._game))
