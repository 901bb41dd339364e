"""The panel beside the board: hints in steps, refusals, and practice's live warnings."""

from collections.abc import Callable
from functools import partial

from game.play.session import Session
from game.rules.feedback import Row
from game.rules.variant import Code
from game.scenes import routes
from game.scenes.composer import how_to_place
from game.scenes.shell import Shell
from game.solver.advice import Advice, advise
from game.solver.codes import possible
from game.solver.deductions import contradiction, hint
from game.system.audio import Sound
from game.system.jobs import Worker
from game.text.symbols import code_words
from game.ui.board.counter import legend
from game.ui.board.rows import CodeView
from game.ui.cached import Cached
from game.ui.layout import Column, Grid, Line, Node, Zoom
from game.ui.text import Text, label
from game.ui.theme import Ink
from game.ui.widgets import Meter, Panel, Strip, glyph

_FEW = 6


def message(icon: str, text: str, ink: Ink) -> Node:
    content = Line(glyph(icon, 22, ink), Text(text, 15).grown(), gap=10)
    return Panel(Zoom(content, 1.3), pad=(10, 5), edge=ink)


class HintPanel:
    def __init__(
        self, shell: Shell, session: Session, worker: Worker, fill: Callable[[Code], None]
    ) -> None:
        self._shell, self._session, self._worker, self._fill = shell, session, worker, fill
        self._told: list[str] = []
        self._advice = ""
        self.refusal = ""

    def next_row(self) -> None:
        """The position has gone, and with it any search and what was said about it."""
        self._worker.cancel()
        self._advice = self.refusal = ""

    def ask(self) -> None:
        game = self._session.view
        if game.rankable:
            text = "With a hint, this game will be unranked. It still gets a score."
            choices = (routes.Choice("Show a hint", self._give), routes.Choice("No, thanks"))
            self._shell.nav.go(routes.Dialog("Take a hint?", text, choices, "hint"))
        else:
            self._give()

    def _give(self) -> None:
        self._session.take_hint()
        game, self.refusal = self._session.view, ""
        if self._advice:
            if not self._worker.busy:
                self._worker.start(advise(game.variant, game.rows), partial(self._place, game.rows))
            return
        self._told.append(hint(game.variant, game.rows, self._told))
        self._tell(f"{self._told[-1]} Press HINT again for a guess to try.")

    def _place(self, rows: tuple[Row, ...], advice: Advice | None) -> None:
        game = self._session.view
        if advice and game.rows == rows:
            self._fill(advice.guess)
            self._shell.output.say(code_words(game.variant, advice.guess))
            quality = "An optimal" if advice.optimal else "A strong"
            self._tell(f"{quality} guess is in the row. Check it when you are ready.")

    def _tell(self, text: str) -> None:
        self._advice = text
        self._shell.output.play(Sound.HINT)
        self._shell.output.say(text)

    def warning(self) -> str:
        game = self._session.view
        if not (game.practice and game.draft.symbols):
            return ""
        return contradiction(game.variant, game.rows, game.draft.slots) or ""

    def few_codes(self, remaining: int) -> list[Code]:
        game = self._session.view
        return (
            possible(game.variant, game.rows, _FEW) if game.practice and remaining <= _FEW else []
        )

    def panel(self, remaining: int) -> Node:
        variant = self._session.view.variant
        if self.refusal:
            return message("warning", self.refusal, "bad")
        if self._worker.busy:
            thinking = Column(
                Text("Looking for the best guess…", 15), Meter(self._worker.progress), align=0.5
            )
            return Panel(thinking, pad=(12, 6), edge="good")
        if text := "\n".join(filter(None, (self._advice, self.warning()))):
            return message("hint", text, "good" if self._advice else "accent")
        if codes := self.few_codes(remaining):
            listed = Grid([Strip(CodeView(variant, code, 21), pad=5) for code in codes], 3, gap=4)
            return Panel(Column(label("Still possible"), listed, gap=3, align=0.5), pad=(8, 5))
        if not self._session.view.started:
            return Panel(
                Zoom(
                    Column(
                        Text(how_to_place(self._shell, variant), 15),
                        legend(variant),
                        gap=2,
                        align=0.5,
                    ),
                    1.3,
                ),
                (12, 4),
            )
        if len(self._session.view.rows) == variant.limit - 1:
            return message("warning", "Last guess! Make it one that fits every row.", "bad")
        return Cached(
            (variant, "legend"), lambda: Panel(Zoom(legend(variant, 15), 1.3), pad=(12, 6))
        )
