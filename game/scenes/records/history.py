"""Every finished game and match, newest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.play.match.view import Score
from game.play.record_book import RecordBook
from game.rules.match import Match, as_round
from game.rules.records import Record
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.records.tabs import tabbed
from game.system.window import Window
from game.text import formats, games
from game.text import match as match_words
from game.text.modes import mode_title
from game.text.refusals import DeclinedError
from game.ui.board.rows import CodeView
from game.ui.buttons import Button, Key, cycled, stepper
from game.ui.frames import nothing_yet
from game.ui.layout import Box, Column, Flow, Grid, Node, Space
from game.ui.style import Style
from game.ui.text import Heading, caption
from game.ui.widgets import Panel, glyph

_MATCHES = "matches"
_FILTERS = {
    "": "All solo games",
    **{name: mode_title(name) for name in ("classic", "hard", "daily", "digits", "custom")},
    _MATCHES: "Two-player",
}
_LINES_WIDE, _LINES_TALL = 6, 10


@dataclass(eq=False)
class HistoryScene(Scene[routes.History]):
    book: RecordBook
    window: Window

    first_focus = "tab-History"

    def set_up(self) -> None:
        width, height = self.window.canvas.size
        self._lines = _LINES_TALL if height > width else _LINES_WIDE
        self._filter = ""
        if self.book.match_count() and not self.book.count(None):
            self._filter = _MATCHES
        self._load(0)

    def _load(self, page: int) -> None:
        offset = page * self._lines
        self._entries: Sequence[Record | Match]
        if self._filter == _MATCHES:
            count, self._entries = (
                self.book.match_count(),
                self.book.match_page(offset, self._lines),
            )
        else:
            count = self.book.count(self._filter or None)
            self._entries = self.book.page(self._filter or None, offset, self._lines)
        self._page, self._pages = page, max(1, -(-count // self._lines))

    def _step_filter(self, by: int) -> None:
        self._filter = cycled(list(_FILTERS), self._filter, by)
        self._load(0)

    def _step_page(self, by: int) -> None:
        if self._pages == 1:
            raise DeclinedError("This is the only page.")
        self._load((self._page + by) % self._pages)

    def build(self, style: Style) -> Node:
        filters = [
            stepper("filter", "", _FILTERS[self._filter], self._step_filter),
            stepper("page", "", f"Page {self._page + 1:,} of {self._pages:,}", self._step_page),
        ]
        lines = [self._line(index, entry) for index, entry in enumerate(self._entries)]
        lines += [Space(height=46).grown() for _ in range(self._lines - len(lines))]
        empty = Panel(nothing_yet("clock", "Finished games will be listed here."))
        body = Column(*lines, gap=6) if self._entries else empty
        return tabbed(
            self.shell, self.book, self.route, Column(Grid(filters, 2), body.grown(), gap=10)
        )

    def _line(self, index: int, entry: Record | Match) -> Node:
        route: routes.Route
        if isinstance(entry, Match):
            route, won = routes.MatchResult(entry, fresh=False), True
            table = next(table for duel in entry.duels for table in duel.tables if table.rows)
            game, title = as_round(entry, table), match_words.points(Score.of(entry))
            note, aside = match_words.winner(entry.setup, entry.winner), None
        else:
            route, game = routes.Results(entry, fresh=False), entry.round
            won, title, note = game.cracked, games.title(game), games.outcome(game)
            if game.score.total:
                title += f" · {game.score.total:,}"
            aside = CodeView(game.variant, game.secret, 26)
        note += f" · {formats.date(game.daily or game.day)}"
        content = Flow(
            glyph("tick" if won else "cross", 20, "good" if won else "bad"),
            Column(Heading(title.upper(), 16), caption(note), gap=0, align=0.5).grown(),
            aside,
            gap=10,
        )
        go = self.nav.go
        key = Key(f"entry-{index}", f"{title}. {note}", partial(go, route), content, (10, 3))
        review = Button(f"review-{index}", "Review", partial(go, routes.Review(game)), icon="chart")
        return Box(Flow(key.grown(), review, gap=6), most=(1e4, 84)).grown()
