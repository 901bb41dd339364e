"""The end of one game of Rounds: the seals break, and a challenge is settled row by row."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.match.outcome import game_outcome
from game.play.match.view import Scoreline
from game.scenes import routes
from game.scenes.match.opened import award, opened_desk, sound_opening, suspense
from game.scenes.match.seated import SeatedScene
from game.text import formats
from game.text import match as words
from game.text.translation import tr
from game.ui.core import Box, Flow, Node
from game.ui.paint import Style
from game.ui.widgets import Button


@dataclass(eq=False)
class VerdictScene(SeatedScene[routes.Verdict]):
    first_focus = "next"
    continues = True

    def set_up(self) -> None:
        self._outcome = game_outcome(self.route.match.game)
        self._sounded = False
        self.deaf_until = self.opened + 0.5

    def shown(self) -> None:
        if not self._sounded:
            sound_opening(self.output, self._outcome.table, won=True)
        self._sounded = True

    def announcement(self) -> str:
        match, outcome = self.route.match, self._outcome
        return formats.sentences(
            [
                words.game_reason(match.setup, outcome),
                words.winner(match.setup, outcome.winner),
                words.secret(match.setup, outcome.table),
                *words.wrong_rows(outcome.table),
                words.points(Scoreline.of(match)),
            ]
        )

    def details(self) -> list[str]:
        return words.audited_rows(self._outcome.table)

    def build(self, style: Style) -> Node:
        match, outcome = self.route.match, self._outcome
        decided = self.opened + suspense(outcome.table)
        title = words.winner(match.setup, outcome.winner)
        text = tr("Match result") if match.over else tr("Swap roles")
        go_on = Button("next", text, self._next, Action.CHECK, primary=True).grown(2)
        side = (
            award(outcome.winner, title, [words.game_reason(match.setup, outcome)], decided),
            Box(Flow(None if match.over else self.pause_button(), go_on, gap=5), least=(0, 56)),
        )
        return opened_desk(style, match, outcome.table, side, self.opened, decided)

    def interrupted(self) -> None:
        if not self.route.match.over:
            super().interrupted()

    def _next(self) -> None:
        if self.route.match.over:
            self.nav.swap(routes.MatchResult(self.route.match, fresh=True))
        else:
            self.session.next_game()
            self.move_on()
