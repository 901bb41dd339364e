"""Hints on the board: what one costs, and then its steps, whose marks go into the notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any, Protocol

from game.input.actions import Action
from game.play.hints import Hint, TidyUp, Unlock, WrongMark
from game.play.marks import noted, unmarked
from game.rules.draft import Draft
from game.rules.variant import Code
from game.scenes.framework import Scene
from game.scenes.parts.beats import Beat, proof_beats, step_marks
from game.scenes.parts.notebook import Notebook
from game.scenes.parts.showing import Showing
from game.solver import Advice, Rule, Search, Step
from game.text import formats, reasoning
from game.text.hints import advice_text, advice_title
from game.text.notes import notes_words
from game.text.symbols import code_words
from game.text.translation import tr
from game.ui.board.large_code import LargeCode
from game.ui.board.marks import Marks
from game.ui.core import Column, Command, Flow, Node
from game.ui.widgets import Button, Display, Meter, Text

_DOUBLED_PRESS = 0.5


class Coached(Protocol):
    def hint(self) -> Search[Hint]:
        """Finding it costs nothing."""

    def costs(self, hint: Hint) -> bool: ...

    def take(self, hint: Hint) -> None: ...


class Coach:
    """`use` puts a code in the row that is being built. `price` says what a hint costs."""

    def __init__(
        self,
        scene: Scene[Any],
        session: Coached,
        notebook: Notebook,
        use: Callable[[Code], None],
        price: Callable[[], str],
    ) -> None:
        self._scene, self._worker, self._session = scene, scene.worker, session
        self._notebook, self._use, self._price = notebook, use, price
        self.showing: Showing | None = None
        self._last: tuple[str, Command] | None = None
        self._aside: tuple[str, Command] | None = None
        self._asking, self._guess = False, ""
        self._given: list[Step] = []

    @property
    def _draft(self) -> Draft:
        return self._notebook.draft

    def close(self) -> bool:
        """Put away whatever is open, and say whether anything was."""
        was_open = bool(self.showing or self._worker.busy)
        self._worker.cancel()
        self._scene.interaction.navigated &= not self.showing
        self.showing, self._scene.enter_checks = None, not self._notebook.open
        return was_open

    def back(self) -> bool:
        """Leave an open case, or else the hint."""
        return bool(self.showing and self.showing.close_case()) or self.close()

    def ask(self) -> None:
        """Go on with the hint that is on show, or fetch the next."""
        showing = self.showing
        if showing and not showing.ended:
            showing.next()
        elif showing and self._last:
            if not (self._asking and self._scene.now < showing.turned + _DOUBLED_PRESS):
                self._last[1]()
        elif not self._worker.busy:
            self._worker.start(self._session.hint(), self._offer)

    def _show(
        self,
        beats: list[Beat],
        last: tuple[str, Command] | None = None,
        aside: tuple[str, Command] | None = None,
    ) -> None:
        """`last` is what the last beat offers in place of another hint, and `aside` beside it."""
        scene = self._scene
        self._last, self._aside, self._asking, self._guess = last, aside, False, ""
        scene.interaction.focus, scene.interaction.navigated, scene.enter_checks = (
            "hint-next",
            True,
            False,
        )
        self.showing = Showing(scene, self._draft.variant, beats, "hint-next")
        self.showing.play()

    def _offer(self, hint: Hint) -> None:
        notes, take = self._draft.notes, partial(self._take, hint)
        if isinstance(hint, TidyUp):
            rows = Marks(step_marks(*hint.steps).rows)
            text = tr("I can make the easy marks for you. It is free.")
            self._show([Beat(tr("Tidy up"), text, notes, marks=rows)], (tr("Tidy up"), take))
        elif self._session.costs(hint):
            asked = Beat(tr("Take a hint?"), self._price(), notes, marks=Marks(ink="accent"))
            self._show([asked], (tr("Show a hint"), take))
            self._asking, self._scene.interaction.focus = True, "hint-close"
        else:
            take()

    def _take(self, hint: Hint) -> None:
        draft = self._draft
        notes, variant = draft.notes, draft.variant
        if isinstance(hint, TidyUp | Unlock):
            # A step may rest on earlier hints, whose marks the player may have wiped since.
            notes = reduce(noted, self._given, notes)
            self._given += hint.steps
            # All its marks are made at once, so that closing a hint early loses none of them.
            layer = None if draft.what_if is None else reduce(noted, self._given, draft.what_if)
            after = reduce(noted, hint.steps, notes)
            self._notebook.change(replace(draft, notes=after, what_if=layer))
        self._session.take(hint)
        match hint:
            case TidyUp(steps):
                text = tr("Done! Each of these marks comes from just one row.")
                said = formats.sentences([text, notes_words(variant, after)])
                tidied = Beat(tr("Tidy up"), text, after, notes, step_marks(*steps), said)
                why = partial(self._show, proof_beats(steps, notes))
                self._show([tidied], aside=(tr("Why?"), why))
            case Unlock(steps):
                tries = steps[-1].rule is Rule.TELL_APART
                use = (tr("Use it"), partial(self._use, steps[-1].guess)) if tries else None
                self._show([replace(b, added=()) for b in proof_beats(steps, notes)], use)
            case WrongMark(mark, alone):
                text, right = reasoning.wrong_mark_text(variant, mark, alone), unmarked(notes, mark)
                slip = Beat(tr("A mistake"), text, notes, right, Marks(ink="bad"))
                self._show([slip], (tr("Erase it"), partial(self._rub_out, hint)))
            case Advice(guess):
                text = advice_text(variant, hint)
                said = formats.sentences([code_words(variant, guess), text])
                advice = Beat(advice_title(hint), text, notes, spoken=said)
                self._show([advice], (tr("Use it"), partial(self._use, guess)))
                self._guess = guess
            case None:
                text = tr("You have been told all that you need.")
                self._show([Beat(tr("Hint"), text, notes)], (tr("Done"), self._put_away))

    def explain(self, step: Step) -> None:
        """Show why a move went wrong. It marks nothing."""
        self._show(proof_beats([step], self._draft.notes), (tr("Try again"), self._put_away))

    def _rub_out(self, hint: WrongMark) -> None:
        self.close()
        self._notebook.change(replace(self._draft, notes=unmarked(self._draft.notes, hint.mark)))
        self._scene.output.show(tr("Your notes are up to date."))

    def _put_away(self) -> None:
        self.back()

    def card(self, asides: Sequence[Node]) -> Node | None:
        """The hint that is on show, if one is. `asides` follow its words."""
        showing = self.showing
        if self._worker.busy:
            thinking = (Text(tr("Thinking…"), 18, align=0.5), Meter(self._worker.progress))
            return Display(Column(*thinking, align=0.5), 16, "good").grown()
        if not showing:
            return None
        onward = (
            tr("Next") if not showing.ended else self._last[0] if self._last else tr("Next hint")
        )
        if self._asking:
            close = Button("hint-close", tr("No, thanks"), self._put_away).grown()
        else:
            close = Button(
                "hint-close", "", self._put_away, icon="cross", spoken=tr("Close the hint")
            )
        buttons = Flow(
            close,
            Button("hint-why", *self._aside).grown() if self._aside else None,
            Button("hint-next", onward, self.ask, Action.HINT).grown(1.7),
            gap=4,
        )
        picture = LargeCode(self._draft.variant, self._guess, 34) if self._guess else None
        return showing.card(buttons, picture, asides)
