"""Every finished game and match, newest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.play.match.view import Score
from game.play.records.record_book import RecordBook
from game.rules.match import Match, as_round
from game.rules.records import Record
from game.rules.round import Round
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.scenes.records.tabs import still_shut, tabbed
from game.text import formats, games
from game.text import match as match_words
from game.text.modes import mode_title
from game.text.symbols import code_words
from game.text.translation import tr, trn
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Flow, Grid, Node, Space
from game.ui.paint import NEVER, Style, metal_of
from game.ui.vault import Door
from game.ui.widgets import Button, Heading, Key, Panel, Strip, caption, cycled, glyph, stepper

_ALL, _MATCHES = "", "matches"
_LINES = 6


@dataclass(eq=False)
class HistoryScene(Scene[routes.History]):
    book: RecordBook

    first_focus = "tab-History"

    def set_up(self) -> None:
        modes = self.book.round_modes
        self._filters = [_ALL, *(mode.name for mode in modes)]
        self._filters += [_MATCHES] * any(mode.for_two for mode in modes)
        only_matches = self.book.match_count() and not self.book.count(None)
        self._filter = self._filters[-1] if only_matches else _ALL
        self._pager = Pager(self, "page", 1, self._load)
        self._load()

    def _load(self) -> None:
        book, offset, mode = self.book, self._pager.index * _LINES, self._filter or None
        self._entries: Sequence[Record[Round] | Match]
        if mode == _MATCHES:
            count, self._entries = book.match_count(), book.match_page(offset, _LINES)
        else:
            count, self._entries = book.count(mode), book.page(mode, offset, _LINES)
        self._pager.count = max(1, -(-count // _LINES))

    def _step_filter(self, by: int) -> None:
        self._filter = cycled(self._filters, self._filter, by)
        self._pager.index = 0
        self._load()

    def _line(
        self, index: int, route: routes.Route, game: Round, said: list[str], *content: Node | None
    ) -> Node:
        go, spoken = self.nav.go, formats.sentences(said)
        key = Key(f"entry-{index}", spoken, partial(go, route), Flow(*content, gap=10), (14, 2))
        review = partial(go, routes.Review(game))
        return Flow(key.grown(), Button(f"review-{index}", tr("Review"), review), gap=4).grown()

    def _game(self, index: int, record: Record[Round], style: Style) -> Node:
        game = record.game
        title, outcome, score = games.title(game), games.outcome(game), game.score.total
        day = formats.date(game.daily or game.day)
        points = trn("{count} point", "{count} points", score) if score else ""
        figure = Heading(formats.number(score) if score else "", 22, "accent", 1)
        wide = not (style.portrait or style.large_text)
        return self._line(
            index,
            routes.Results(record, fresh=False),
            game,
            [title, outcome, points, day, code_words(game.variant, game.secret)],
            glyph("tick", 20, "good") if game.cracked else glyph("cross", 20, "bad"),
            Column(Heading(title, 16), caption(outcome), gap=0, align=0.5).grown(),
            CodeView(game.variant, game.secret, 32) if wide else None,
            Box(
                Column(figure if score else None, caption(day, 1), gap=-3, align=0.5), least=(96, 0)
            ),
        )

    def _match(self, index: int, match: Match) -> Node:
        table = next(table for game in match.games for table in game.tables if table.rows)
        title, points = match_words.match_winner(match), match_words.points(Score.of(match))
        day = formats.date(match.day)
        return self._line(
            index,
            routes.MatchResult(match, fresh=False),
            as_round(match, table),
            [title, points, day],
            glyph("trophy", 20, "dim" if match.winner is None else "accent"),
            Column(Heading(title, 16), caption(points), gap=0, align=0.5).grown(),
            caption(day, 1),
        )

    def _list(self, style: Style) -> Node:
        if not self._entries:
            return still_shut(self._filter, tr("Finished games will be listed here."))
        lines = [
            self._match(index, entry)
            if isinstance(entry, Match)
            else self._game(index, entry, style)
            for index, entry in enumerate(self._entries)
        ]
        lines += [Strip(Space(42)).grown() for _ in range(_LINES - len(lines))]
        plate = Panel(Column(*lines, gap=3), (15, 11) if style.roomy else 6).grown(1.8)
        door = Door(metal_of(self._filter), opens=NEVER)
        return Column(door if style.portrait and not style.large_text else None, plate)

    def build(self, style: Style) -> Node:
        names = {_ALL: tr("All solo games"), _MATCHES: tr("Matches")}
        name = names.get(self._filter) or mode_title(self._filter)
        filters = [
            stepper("filter", "", name, self._step_filter),
            self._pager.stepper(),
        ]
        parts = [self._list(style).grown(), Grid(filters, 2)]
        body = Column(*(parts[::-1] if style.large_text else parts), gap=6)
        return tabbed(self.shell, self.book, self.route, style, self._filter, body)
