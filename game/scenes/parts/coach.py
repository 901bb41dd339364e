"""Help beside a board: hints, a page at a time, and the notes that they can be written into."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

from game.play.hints import Hint, TidyUp, Unlock, WrongMark
from game.play.marks import noted, unmarked
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.notes import Notes
from game.rules.variant import Code
from game.scenes.framework import Scene
from game.solver.advice import Advice
from game.solver.reasoning.steps import Step
from game.solver.search import Search
from game.system.audio import Sound
from game.text import reasoning
from game.text.hints import advice_text, advice_title
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.evidence import step_marks
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Command, Flow, Line, Node, Scroll, Zoom
from game.ui.widgets import Button, Heading, Meter, Panel, Text, caption, glyph


class _Position(Protocol):
    @property
    def rows(self) -> tuple[Row, ...]: ...

    @property
    def draft(self) -> Draft: ...


class _Coached(Protocol):
    @property
    def view(self) -> _Position: ...

    def edit(self, draft: Draft) -> None: ...

    def hint(self) -> Search[Hint]: ...


@dataclass(frozen=True)
class _Page:
    """`deed` names what the page offers to do for the player, and does it."""

    title: str
    text: str
    marks: Marks = NO_MARKS
    guess: Code = ""
    deed: tuple[str, Command] | None = None


class Coach:
    """`fill` puts a code in the row that is being built."""

    def __init__(self, scene: Scene[Any], session: _Coached, fill: Callable[[Code], None]) -> None:
        self._scene, self._output, self._worker = scene, scene.output, scene.worker
        self._session, self._fill = session, fill
        self._pages: list[_Page] = []
        self._page = 0

    @property
    def _draft(self) -> Draft:
        return self._session.view.draft

    @property
    def marks(self) -> Marks:
        """What the tray lights and dims."""
        return self._pages[self._page].marks if self._pages else NO_MARKS

    def close(self) -> bool:
        """Put away whatever is open, and say whether anything was."""
        was_open = bool(self._pages or self._worker.busy)
        self._worker.cancel()
        self._pages = []
        return was_open

    def ask(self) -> None:
        """Turn to the hint's next page, or fetch the next hint."""
        if self._page + 1 < len(self._pages):
            self._turn_to(self._page + 1)
        elif not self._worker.busy:
            self._worker.start(self._session.hint(), self._show)

    def _show(self, hint: Hint) -> None:
        self._pages = self._pages_of(hint)
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self._page, page = number, self._pages[number]
        self._scene.view.offsets.pop("scroll-hint", None)
        self._output.play(Sound.HINT)
        self._output.say(page.title)
        if page.guess:
            self._output.say(code_words(self._draft.variant, page.guess))
        self._output.say(page.text)

    def _pages_of(self, hint: Hint) -> list[_Page]:
        variant = self._draft.variant
        match hint:
            case WrongMark(mark):
                rub_out = (tr("Rub it out"), lambda: self._write(unmarked(self._draft.notes, mark)))
                return [_Page(tr("A slip"), reasoning.wrong_mark_text(variant, mark), deed=rub_out)]
            case TidyUp(steps) | Unlock(steps):
                return [page for step in steps for page in self._step_pages(step)]
            case Advice(guess):
                use = (tr("Use it"), partial(self._fill, guess))
                return [
                    _Page(advice_title(hint), advice_text(variant, hint), guess=guess, deed=use)
                ]
        return [_Page(trc("button", "Hint"), tr("You have been told all that you need."))]

    def _step_pages(self, step: Step) -> list[_Page]:
        rows = self._session.view.rows
        *pages, last = (
            _Page(reasoning.rule_name(step.rule), text, step_marks(rows, lit))
            for lit, text in reasoning.pages(rows, step)
        )

        def note() -> None:
            self._write(noted(self._draft.notes, step))

        return [*pages, replace(last, deed=(tr("Note it"), note))]

    def _write(self, notes: Notes) -> None:
        self._session.edit(replace(self._draft, notes=notes))
        self._pages = [replace(page, deed=None) for page in self._pages]
        self._scene.view.focus = "hint-next"
        self._output.show(tr("Your notes are up to date."))

    def card(self) -> Node | None:
        """The hint that is on show, if one is."""
        if self._worker.busy:
            thinking = (Text(tr("Thinking…"), 18, align=0.5), Meter(self._worker.progress))
            return Panel(Column(*thinking, align=0.5), 16, "good").grown()
        if not self._pages:
            return None
        page, count = self._pages[self._page], len(self._pages)
        place = tr("{page} of {pages}", page=self._page + 1, pages=count)
        words = Column(
            Line(
                glyph("hint", 22, "good"),
                Heading(page.title, 17, "good").grown(),
                caption(place) if count > 1 else None,
            ),
            CodeView(self._draft.variant, page.guess, 38) if page.guess else None,
            Text(page.text, 16),
            gap=6,
            align=0.5,
        )
        buttons = Flow(
            Button("hint-close", "", self._put_away, icon="cross", spoken=tr("Close the hint")),
            Button("hint-deed", *page.deed).grown() if page.deed else None,
            None if page.guess else Button("hint-next", tr("Tell me more"), self.ask).grown(1.7),
            gap=6,
        )
        return Panel(
            Column(Scroll("hint", Box(Zoom(words), pad=(5, 0))), buttons, gap=4), (10, 8), "good"
        ).grown()

    def _put_away(self) -> None:
        self.close()
