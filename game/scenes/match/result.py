"""A finished match: who won, the two names' record, and each of its sheets."""

from dataclasses import dataclass, replace
from functools import partial

from game.input.actions import Action
from game.play.match.matches import Matches
from game.play.match.outcome import game_outcome
from game.play.match.view import Scoreline
from game.rules.match import as_round
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.scenes.match.opened import award, opened_desk, sound_opening, suspense
from game.scenes.match.starting import start_match
from game.system.audio import Sound
from game.text import formats
from game.text import match as words
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Flow, Node
from game.ui.paint import NEVER, Style
from game.ui.widgets import Button


@dataclass(eq=False)
class ResultScene(Scene[routes.MatchResult]):
    matches: Matches

    first_focus = "rematch"

    def set_up(self) -> None:
        match, fresh = self.route.match, self.route.fresh
        self._sheets = [(game, table) for game in match.games for table in game.tables]
        self._pager = Pager(self, "sheet", len(self._sheets), self._turned)
        self._pager.index = self._sheets.index((match.game, game_outcome(match.game).table))
        self._record = self.matches.head_to_head(match.setup)
        # A Race has had no verdict of its own, so its deciding table opens here.
        self._opening = self.opened if fresh and match.setup.race else NEVER
        self._decided = self.opened if fresh else NEVER
        if fresh and match.setup.race:
            self._decided += suspense(self._sheets[self._pager.index][1])
        self._sounded = not fresh
        if fresh:
            self.deaf_until = self.opened + 0.5

    def shown(self) -> None:
        match, won = self.route.match, self.route.match.winner is not None
        if self._sounded:
            return
        self._sounded = True
        if match.setup.race:
            sound_opening(self.output, self._sheets[self._pager.index][1], won=won)
        else:
            self.output.play(Sound.WIN if won else Sound.TURN)

    def announcement(self) -> str:
        match = self.route.match
        if match.setup.race:
            facts = [words.secret(match.setup, table) for table in match.game.tables]
        else:
            facts = [words.points(Scoreline.of(match))]
        return formats.sentences(
            [
                words.match_winner(match),
                words.match_reason(match),
                *facts,
                words.head_to_head(match.setup, self._record),
            ]
        )

    def details(self) -> list[str]:
        table = self._sheets[self._pager.index][1]
        return [words.secret(self.route.match.setup, table), *words.audited_rows(table)]

    def _turned(self) -> None:
        self._opening = NEVER
        setup, (game, table) = self.route.match.setup, self._sheets[self._pager.index]
        self.output.play(Sound.FLIP)
        self.output.say(
            formats.sentences(
                [
                    *words.titles(setup, table.coder, table.decoder),
                    *self.details(),
                    words.game_reason(setup, game_outcome(game)),
                ]
            )
        )

    def _review(self, seat: int) -> None:
        """The seat's guesses in the pair of games to which the sheet on show belongs."""
        pair = self._sheets[self._pager.index - self._pager.index % 2 :][:2]
        tables = [table for _, table in pair if table.decoder == seat and table.rows]
        if not tables:
            raise DeclinedError(tr("There are no guesses to review."))
        self.nav.go(routes.Review(as_round(self.route.match, tables[0]), tables[0].rows))

    def _rematch(self) -> None:
        setup = self.route.match.setup
        start_match(self.nav, self.matches, replace(setup, first=1 - setup.first))

    def build(self, style: Style) -> Node:
        match = self.route.match
        lines = (words.match_reason(match), words.head_to_head(match.setup, self._record))
        sheet = tr(
            "Sheet {number} of {total}", number=self._pager.index + 1, total=len(self._sheets)
        )
        reviews = (
            Button(
                f"review-{seat}",
                tr("Review: {name}", name=words.name(match.setup, seat)),
                partial(self._review, seat),
            ).grown()
            for seat in (0, 1)
        )
        leave = Button(
            "back", tr("Menu") if self.route.fresh else tr("Back"), self.nav.back, Action.BACK
        )
        rematch = Button("rematch", tr("Rematch"), self._rematch, Action.CHECK, primary=True)
        side = (
            award(match.winner, words.match_winner(match), lines, self._decided),
            self._pager.stepper(sheet),
            Flow(*reviews, gap=5),
            Box(Flow(leave.grown(), rematch.grown(1.6), gap=5), least=(0, 52)),
        )
        table = self._sheets[self._pager.index][1]
        return opened_desk(style, match, table, side, self._opening, self._decided)
