"""A look at one's own secret: the other player looks away first, and it hides again by itself."""

import math
from dataclasses import dataclass

from game.input.actions import Action
from game.play.preferences import Preferences
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.duel.seated import SeatedScene
from game.scenes.duel.tally import latest_table
from game.text import match_wording
from game.text.symbols import code_words
from game.ui.board.rows import CodeView
from game.ui.buttons import Button
from game.ui.frames import notice
from game.ui.layout import Box, Flow, Node
from game.ui.style import Style
from game.ui.text import Text, caption, label

_SECONDS = 5


@dataclass(eq=False)
class PeekScene(SeatedScene[routes.Peek]):
    preferences: Preferences

    first_focus = "show"

    def set_up(self) -> None:
        self.deaf_until = self.opened + 0.5  # A doubled press must not skip the warning.
        self._until: float | None = None
        self._table = latest_table(self.session.match, 1 - self.session.turn.seat)
        self._secret = self.route.secret or self._table.secret

    def tick(self, steps: int) -> None:
        if self._until is not None:
            self.watch(math.ceil(self._until - self.now))
            if self.now >= self._until:
                self.nav.back()

    def interrupted(self) -> None:
        self.nav.swap(routes.Pause(self.session))

    def _show(self) -> None:
        self._until = self.now + _SECONDS
        self.view.focus = "back"
        self.output.say("Your secret is on the screen.")

    def _say(self) -> None:
        self.output.say(code_words(DIGITS, self._secret))

    def build(self, style: Style) -> Node:
        back = self.nav.back
        if self._until is not None:
            guess = self._table.pending
            return notice(
                "eye",
                "Your secret",
                CodeView(DIGITS, self._secret, 64),
                *((label("The guess", 0.5), CodeView(DIGITS, guess, 64)) if guess else ()),
                caption(f"It hides in {max(1, math.ceil(self._until - self.now))} s.", 0.5),
                Button("back", "Hide now", back, Action.BACK),
            )
        match, seat = self.session.match, self.session.turn.seat
        speaking = self.preferences.settings.speech or self.output.speech.narrate
        buttons = Flow(
            Button("back", "Back", back, Action.BACK).grown(),
            Button("say", "Say it aloud", self._say).grown() if speaking else None,
            Button("show", "Show it", self._show, Action.CHECK, primary=True).grown(1.4),
        )
        return notice(
            "eye-shut",
            f"{match_wording.name(match, 1 - seat)}, look away",
            Text(
                f"{match_wording.name(match, seat)} wants to see their own secret.", 18, align=0.5
            ),
            Box(buttons, least=(0, 56)),
        )
