"""The computer playing a real round at a pace that people can follow."""

from game.rules.match import Level
from game.rules.round import Round
from game.scenes.context import Context
from game.scenes.parts.composer import sound_clue
from game.solver.codes import counts
from game.solver.levels import choose
from game.system.audio import place_sound
from game.system.jobs import Worker
from game.text import games
from game.ui.board.counter import counter
from game.ui.board.draft_row import DraftMotion, DraftRow
from game.ui.board.rows import SecretRow, board, guess_rows
from game.ui.layout import Column, Node
from game.ui.motion import NEVER

_PLACING = 0.36
_BEFORE_CHECK = 0.7


class Performer:
    """It is handed the rows alone. `pause` is how long it dwells on each clue."""

    def __init__(
        self, ctx: Context, game: Round, level: Level, pause: float, *, audible: bool
    ) -> None:
        self._ctx, self.round, self._level = ctx, game, level
        self._pause, self._audible = pause, audible
        self._worker, self._motion, self._guess = Worker(), DraftMotion(), ""
        self._due = ctx.now + _BEFORE_CHECK
        self.checked = NEVER
        self.counts = counts(game.variant, ())
        self._think()

    def _think(self) -> None:
        def decided(guess: str | None) -> None:
            self._guess = guess or ""

        self._guess = ""
        self._worker.start(
            choose(self.round.variant, self.round.rows, self._level, self._ctx.rng), decided
        )

    def tick(self) -> None:
        self._worker.work()
        ctx, draft = self._ctx, self.round.draft
        if self.round.over or not self._guess or ctx.now < self._due:
            return
        slot = len(draft.symbols)
        if slot < len(self._guess):
            self.round = self.round.with_draft(draft.put(slot, self._guess[slot]))
            self._motion.placed[slot] = ctx.now
            self._due = ctx.now + (_PLACING if slot + 1 < len(self._guess) else _BEFORE_CHECK)
            if self._audible:
                ctx.output.play(place_sound(self._guess[slot]))
        else:
            self._check()

    def _check(self) -> None:
        ctx, game = self._ctx, self.round.check()
        self.round, self.checked, self._due = game, ctx.now, ctx.now + self._pause
        self.counts = counts(game.variant, game.rows)
        if self._audible:
            sound_clue(ctx, game.variant, game.rows[-1].clue)
            ctx.output.say(games.row_words(game.variant, len(game.rows) - 1, game.rows[-1]))
            ctx.output.say(games.counter_words(self.counts[-1]))
        if not game.over:
            self._think()

    def board(self, *, secret_shown: bool) -> Node:
        game = self.round
        rows = guess_rows(game.variant, game.rows, self.checked)
        if not game.over:
            rows.append(DraftRow(game.draft, self._motion, None, len(rows) + 1))
        if secret_shown:
            top = SecretRow(game.variant, game.secret)
        else:
            top = SecretRow(game.variant, game.secret if game.over else "", self.checked + 0.4)
        return Column(
            board(game.variant, top, rows, compact=not secret_shown),
            counter(self.counts, self.checked),
            gap=4,
        )
