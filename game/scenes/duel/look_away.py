"""Asks the other player to look away before a secret is chosen."""

from game.input.actions import Action
from game.scenes import routes
from game.scenes.duel.seated import SeatedScene
from game.text import match_wording
from game.ui.buttons import Button
from game.ui.frames import notice
from game.ui.layout import Box, Flow, Node
from game.ui.style import Style
from game.ui.text import Text, label


class LookAwayScene(SeatedScene[routes.LookAway]):
    first_focus = "ready"

    def build(self, style: Style) -> Node:
        match, seat = self.session.match, self.session.turn.seat
        ready = Button("ready", "Nobody is looking", self._ready, Action.CHECK, primary=True)
        return notice(
            "eye-shut",
            f"{match_wording.name(match, 1 - seat)}, look away",
            Text(
                f"{match_wording.name(match, seat)} is the Coder and will choose a secret number.",
                18,
                align=0.5,
            ),
            label(f"{match_wording.stage_line(match)}\n{match_wording.score_line(match)}", 0.5),
            Box(Flow(self.pause_button(), ready.grown()), least=(0, 56)),
        )

    def unclaimed(self, action: Action) -> None:
        if action is Action.BACK:
            self.interrupted()

    def _ready(self) -> None:
        self.nav.swap(routes.SecretEntry(self.session))
