"""What the modes that are played on the board have in common."""

from typing import Any

from game.play.modes.round_mode import Fresh, Guessing, Unfinished
from game.play.rounds.session import RoundSession, RoundView
from game.rules.records import Record
from game.rules.round import Round
from game.rules.variant import PLAIN
from game.scenes import routes
from game.scenes.framework import Caption, HistoryLine, Presentation, Shared
from game.scenes.parts.shared_round import shared_round
from game.text import formats, games, records
from game.text.locks import lock_name
from game.text.modes import code_shape
from game.text.symbols import code_words
from game.text.translation import tr
from game.ui.art.emblems import lock_metal
from game.ui.board.rows import CodeView
from game.ui.core import Node
from game.ui.paint import Metal
from game.ui.vault import Door, Lamps


def door_look(shown: Presentation, game: Round | RoundView) -> tuple[Metal, str]:
    """Its metal and its name plate. A trick lock brings its own."""
    if (lock := game.variant.lock) != PLAIN:
        return lock_metal(lock), lock_name(lock)
    return shown.metal, tr("Practice") if game.practice else shown.title


def review_of(game: Round) -> routes.Route:
    plain = game.variant.lock == PLAIN
    return routes.Review(game) if plain else routes.LockStory(game.positions, ungraded=True)


class RoundPresentation(Presentation):
    @property
    def kin_title(self) -> str:
        return tr("All solo games")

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
            CodeView(game.variant, game.codes[0], 32),
            code_words(game.variant, game.codes[0]),
            review_of(game),
        )

    def shared(self, game: Round) -> Shared:
        return shared_round(self.title, game)

    def sheet(self, summary: Guessing) -> records.Sheet:
        return records.guessing_sheet(summary)
