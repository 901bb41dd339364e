"""Help beside a board: hints, a page at a time, and the notes that they can be written into."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Protocol

from game.input.actions import Action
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
from game.text.notes import cell_note, symbol_note
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.evidence import step_marks
from game.ui.board.notes_grid import NotesGrid, cell_id
from game.ui.board.rows import NO_MARKS, CodeView, Marks
from game.ui.core import Box, Column, Command, Flow, Line, Node, Scroll, Zoom
from game.ui.widgets import Button, Heading, Meter, Panel, Text, caption, glyph, stepper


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
        self._page = self._row = 0
        self._home = ""
        self.noting = False

    @property
    def _draft(self) -> Draft:
        return self._session.view.draft

    @property
    def marks(self) -> Marks:
        """What the tray lights and dims."""
        marks = self._pages[self._page].marks if self._pages else NO_MARKS
        if self.noting and self._session.view.rows:
            marks = Marks(frozenset({self._row}))
        return replace(marks, crossed=self._draft.notes.crossed)

    def close(self) -> bool:
        """Put away whatever is open, and say whether anything was."""
        was_open = bool(self.noting or self._pages or self._worker.busy)
        self._worker.cancel()
        self._pages, self.noting = [], False
        if was_open and self._home:
            self._scene.view.focus, self._home = self._home, ""
        return was_open

    def ask(self) -> None:
        """Turn to the hint's next page, or fetch the next hint."""
        if self._page + 1 < len(self._pages):
            self._turn_to(self._page + 1)
        elif not self._worker.busy:
            self._worker.start(self._session.hint(), self._show)
            self.noting = False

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
                use = (tr("Use it"), partial(self._use, guess))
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

    def _use(self, guess: Code) -> None:
        self.close()
        self._fill(guess)
        self._scene.view.focus = "check"
        self._output.say(tr("It is in the row. Check it when you are ready."))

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

    def toggle_notes(self) -> None:
        opening, view = not self.noting, self._scene.view
        self.close()
        if opening:
            self.noting, self._row = True, len(self._session.view.rows) - 1
            self._home, view.focus = view.focus, cell_id(None, "1")
        self._output.say(self._notes_help() if opening else tr("Notes are closed."))

    @staticmethod
    def _notes_help() -> str:
        return tr(
            "Press once for no, twice for yes. Top line: the whole code. Below it: each slot."
        )

    def enter(self, symbol: str) -> None:
        """A digit key marks its symbol in the line that has the focus."""
        variant, focus = self._draft.variant, self._scene.view.focus
        variant.require_symbol(symbol)
        lines = {
            cell_id(slot, each): slot for slot in range(variant.length) for each in variant.alphabet
        }
        self._mark(lines.get(focus), symbol)

    def _mark(self, slot: int | None, symbol: str) -> None:
        if slot is None:
            self._session.edit(self._draft.cycle_note(symbol))
            self._output.say(symbol_note(self._draft, symbol))
        else:
            notes, cell = self._draft.notes, (slot, symbol)
            mark = notes.tick if cell in notes.barred | notes.sure else notes.bar
            self._session.edit(self._draft.marked(mark(cell)))
            self._output.say(cell_note(self._draft, slot, symbol))
        self._scene.view.focus = cell_id(slot, symbol)
        self._output.play(Sound.PRESS)

    def _choose_row(self, by: int) -> None:
        self._row = (self._row + by) % len(self._session.view.rows)

    def _copy_row(self) -> None:
        self._use(self._session.view.rows[self._row].guess)

    def notes(self) -> Node:
        copying: list[Node] = []
        if self._session.view.rows:
            row = tr("Row {row}", row=self._row + 1)
            copying = [
                stepper("row", "", row, self._choose_row).grown(2),
                Button("copy", tr("Copy row"), self._copy_row).grown(),
            ]
        done = Button("notes", tr("Done"), self.toggle_notes, Action.NOTES, primary=True).grown()
        grid = Column(NotesGrid(self._draft, self._mark), caption(self._notes_help(), 0.5), gap=4)
        return Column(
            Panel(Scroll("notes", grid), 6).grown(), Box(Flow(*copying, done, gap=6), least=(0, 50))
        ).grown()
