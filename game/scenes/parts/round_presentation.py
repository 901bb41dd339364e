"""What the modes that are played on the board have in common."""

from typing import Any

from game.play.modes.round_mode import Fresh, Guessing, Unfinished
from game.play.rounds.session import RoundSession
from game.rules.records import Record
from game.rules.round import Round
from game.scenes import routes
from game.scenes.framework import Caption, HistoryLine, Presentation
from game.text import formats, games, records
from game.text.modes import code_shape
from game.text.symbols import code_words
from game.ui.board.rows import CodeView
from game.ui.core import Node
from game.ui.vault import Door, Lamps


class RoundPresentation(Presentation):
    def notes(self, status: Any) -> tuple[str, ...]:
        if isinstance(status, Unfinished):
            return (games.progress(status.round),)
        return (code_shape(status.variant),)

    def picture(self, status: Any) -> Node:
        """A game under way has put some of its lamps out."""
        if isinstance(status, Fresh):
            return Door(self.metal, status.variant)
        variant, rows = status.round.variant, len(status.round.guesses)
        lamps = Lamps(variant.size, max(1, variant.size >> 2 * rows))
        return Door(self.metal, variant, lamps=lamps)

    def screen(self, session: RoundSession) -> routes.Route:
        return routes.Board(session)

    def result(self, record: Record[Round], *, fresh: bool) -> routes.Route:
        return routes.Results(record, fresh)

    def caption(self, session: RoundSession) -> Caption:
        game = session.view
        notes = (games.progress(game), formats.date(session.day))
        last = CodeView(game.variant, game.rows[-1].guess, 24) if game.rows else None
        return Caption(games.title(self.title, game), notes, last)

    def history_line(self, record: Record[Round]) -> HistoryLine:
        game = record.game
        return HistoryLine(
            games.title(self.title, game),
            games.outcome(game),
            game.daily or game.day,
            ("tick", "good") if game.cracked else ("cross", "bad"),
            game.score.total,
            CodeView(game.variant, game.secret, 32),
            code_words(game.variant, game.secret),
            routes.Review(game),
        )

    def sheet(self, summary: Guessing) -> records.Sheet:
        return records.guessing_sheet(summary)
