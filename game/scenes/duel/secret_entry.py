"""Choosing a secret. No picture, sound, word or focus that is left behind depends on its digits."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.match_session import Matches
from game.rules.draft import Draft
from game.rules.match import Act, Move
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.composer import Composer
from game.scenes.duel.seated import SeatedScene
from game.scenes.duel.tally import seat_ink
from game.text import match_wording
from game.ui.buttons import Button
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.style import Style
from game.ui.text import Heading, caption


@dataclass(eq=False)
class SecretEntryScene(SeatedScene[routes.SecretEntry]):
    matches: Matches

    first_focus = "key-1"

    def set_up(self) -> None:
        self._draft = Draft.empty(DIGITS)
        self._composer = Composer(self.shell, lambda: self._draft, self._edit, secret=True)

    def _edit(self, draft: Draft) -> None:
        self._draft = draft
        self._cover_tracks()

    def _cover_tracks(self) -> None:
        self.view.focus = (
            "confirm" if len(self._draft.symbols) == DIGITS.length else self.first_focus
        )
        self.view.offsets.clear()

    def enter(self, text: str) -> None:
        self._composer.pick(text)

    def refused(self, reason: str) -> None:
        self._cover_tracks()
        super().refused(reason)

    def build(self, style: Style) -> Node:
        composer = self._composer
        confirm = Button("confirm", "Lock it in", self._confirm, Action.CHECK, primary=True)
        tools = Flow(
            composer.delete_button(),
            composer.clear_button(),
            Button("pick", "Pick for me", self._pick, Action.HINT).grown(1.4),
            Button("peek", "Peek", self._peek, Action.NOTES).grown(),
            gap=6,
        )
        content = Column(
            Heading(
                match_wording.task(self.session.match).upper(),
                24,
                seat_ink(self.session.turn.seat),
                0.5,
            ),
            caption("Four different digits. They stay hidden as you enter them.", 0.5),
            Box(composer.row(), least=(0, 72), most=(380, 72)),
            composer.palette(72 if style.roomy else 62),
            Box(tools, least=(0, 50)),
            Box(Flow(self.pause_button(), confirm.grown(), gap=6), least=(0, 56)),
            gap=10,
            align=0.85 if style.portrait else 0.5,
        )
        return Box(Zoom(content, 1.15), most=(640, 1e4))

    def _pick(self) -> None:
        self._composer.fill(self.matches.random_number())
        self.output.say("A number has been picked for you.")

    def _peek(self) -> None:
        self.nav.go(routes.Peek(self.session, self._draft.code()))

    def _confirm(self) -> None:
        self.session.play(Move(Act.SECRET, self._draft.code()))
        self.move_on()
