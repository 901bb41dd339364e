"""The one board: rows, an answer, notes under its slots, and hints beside it."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.input.actions import Action
from game.rules.draft import GAP, Draft
from game.rules.feedback import Row
from game.scenes.framework import Scene
from game.scenes.parts.coach import Coach
from game.scenes.parts.composer import Composer
from game.scenes.parts.notebook import Notebook
from game.scenes.routes import Route
from game.system.audio import Music
from game.text import formats
from game.text.buttons import button_name
from game.text.refusals import DeclinedError
from game.text.translation import tr, trc
from game.ui.board.counter import key_line
from game.ui.board.liar_stamp import Stampable
from game.ui.board.marks import Marks
from game.ui.board.notes_lane import NotesLane
from game.ui.board.notes_sheet import NotesSheet
from game.ui.board.rows import guess_rows
from game.ui.board.safe_tray import AnswerRow
from game.ui.board.tray import tray
from game.ui.core import Box, Cached, Column, Flow, Line, Node, Scroll, first_that_fits
from game.ui.paint import NEVER, Ink, Style
from game.ui.vault import DoorWall, console, note, sideboard
from game.ui.vault.machine import machine, words_go_aside
from game.ui.widgets import MIDDLE_KEY, Button, Panel, stepper

_R = TypeVar("_R", bound=Route)
_FEW_ROWS = 7
_SHEET = 200
"""The height of notes that stand among the asides."""


class Board(Scene[_R]):
    """A game gives it a `draft`, `rows`, a `wall` and a `gauge`, and says what `check` does.

    A game with hints sets `coach`. `checked` is when the last row was played, and `broken` are the
    rows that a wrong answer contradicts.
    """

    in_game = True
    enter_checks = True
    first_focus = "key-1"
    live = False
    """Each check adds a row, up to the variant's limit."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if "0" in self.draft.variant.alphabet:
            self.first_focus = MIDDLE_KEY

    def set_up(self) -> None:
        self.composer = Composer(self.shell, lambda: self.draft, self._edit, self._leave_hint)
        self.notebook = Notebook(self, lambda: self.draft, self._mark, self._toggle_notes)
        self.coach: Coach | None = None
        self.checked, self.refusal = NEVER, ""
        self.broken: tuple[int, ...] = ()
        self._copied = 0

    @property
    def music(self) -> Music | None:
        return Music.THINK_WIDE

    @property
    @abstractmethod
    def draft(self) -> Draft: ...

    @property
    @abstractmethod
    def rows(self) -> tuple[Row, ...]: ...

    @abstractmethod
    def edit(self, draft: Draft) -> None: ...

    @abstractmethod
    def check(self) -> None: ...

    @abstractmethod
    def wall(self, style: Style) -> DoorWall:
        """The door, its displays, its buttons, and a note for when nothing has been refused."""

    @abstractmethod
    def gauge(self, style: Style) -> Node | None:
        """What stands under the tray."""

    def asides(self, style: Style) -> list[Node]:
        """What large text moves to after the controls."""
        return []

    def rules(self) -> list[Node]:
        """The locks' rules, which stand over the rows where they have room."""
        return []

    def _rules_aside(self, style: Style) -> list[Node]:
        rules = self.rules() if words_go_aside(style) and self.rows else []
        return [Panel(rule, (6, 1)) for rule in rules]

    def above(self, rules: list[Node], marks: Marks) -> list[Node]:
        """What stands over the rows: these rules, and any evidence."""
        return rules

    @property
    def suspects(self) -> int:
        """How many of the rows, from the first, may be lying."""
        return 0

    def lines(self, marks: Marks) -> list[Node]:
        lines = guess_rows(self.draft.variant, self.rows, self.checked, marks=marks)
        if not self.notebook.open:
            for row in range(self.suspects):
                lines[row] = Stampable(lines[row], partial(self.notebook.stamp, row), row)
        return lines

    def check_name(self) -> str:
        return trc("button", "Check")

    def tools(self) -> list[Node]:
        """Further buttons for the console."""
        if not self.suspects:
            return []
        spoken = tr("Stamp the next row as the liar")
        return [Button("liar", trc("stamp", "Liar?"), self._stamp_next, spoken=spoken)]

    def _stamp_next(self) -> None:
        """After the last row, the stamp comes off."""
        suspect = self.draft.top_notes.suspect
        self.notebook.stamp(0 if suspect is None else min(suspect + 1, self.suspects - 1))

    def next_row(self) -> None:
        """For when the rows have changed."""
        self.composer.next_row()
        self.put_hint_away()
        self._calm()

    def noted(self) -> list[str]:
        """The notes, for `details`."""
        if not self.draft.noted:
            return []
        return [formats.sentences([tr("Notes"), self.notebook.words()])]

    def hint_button(self) -> Node:
        return Cached((self, "hint"), partial(Button, "hint", tr("Hint"), self.hint, Action.HINT))

    def pause_button(self) -> Node:
        make = partial(Button, "pause", tr("Pause"), self.pause, Action.PAUSE)
        return Cached((self, "pause"), make)

    @abstractmethod
    def pause(self) -> None: ...

    def hint(self) -> None:
        if not self.coach:
            raise DeclinedError(tr("This game has no hints."))
        self._calm()
        self.notebook.set_open(False)
        self.coach.ask()

    def enter(self, text: str) -> None:
        self.put_hint_away()  # It may be standing where Check was.
        (self.notebook.enter if self.notebook.open else self.composer.pick)(text)

    def unclaimed(self, action: Action) -> None:
        """Open notes and a long hint have fewer buttons than the board."""
        if action in (Action.DELETE, Action.CLEAR, Action.BACK):
            if not self._leave_hint():
                self._toggle_notes()
        elif command := {
            Action.NOTES: self._toggle_notes,
            Action.HINT: self.hint,
            Action.PAUSE: self.pause,
            Action.UNDO: self.notebook.undo,
        }.get(action):
            command()

    def refused(self, reason: str) -> None:
        if self.notebook.open or (self.coach and self.coach.showing):
            super().refused(reason)
        else:
            self.refusal, self.broken = reason, ()
            self.composer.shake(reason)

    def _calm(self) -> None:
        self.refusal, self.broken = "", ()

    def _edit(self, draft: Draft) -> None:
        self.edit(draft)
        self._calm()

    def _mark(self, draft: Draft) -> None:
        """A hint's picture of the notes would hide the change."""
        self.put_hint_away()
        self._edit(draft)

    def put_hint_away(self) -> None:
        if self.coach:
            self.coach.close()

    def _leave_hint(self) -> bool:
        return bool(self.coach and self.coach.back())

    def _check(self) -> None:
        place = button_name(self.shell.prompts.label(Action.SELECT))
        if GAP in self.draft.slots and self.interaction.navigated and place:
            # Whoever moved the focus and then pressed Enter probably meant to press that control.
            raise DeclinedError(
                tr("Fill every slot first. {key} presses what you have moved to.", key=place)
            )
        self.check()

    def _toggle_notes(self) -> None:
        self._calm()
        self.put_hint_away()
        self.notebook.set_open(not self.notebook.open)
        self._copied = len(self.rows) - 1
        if self.notebook.open:
            self.output.say(formats.sentences([self.notebook.words(), self.notebook.help()]))
        else:
            self.output.say(tr("Notes are closed."))

    def use(self, guess: str) -> None:
        """Put a whole guess in the row."""
        self.put_hint_away()
        self.notebook.set_open(False)
        self.composer.fill(guess)
        self.interaction.focus = "check"
        self.output.say(tr("It is in the row. Check it when you are ready."))

    def build(self, style: Style) -> Node:
        if self.notebook.open:
            return first_that_fits(style, self._marking_in_tray, self._marking_beside)
        if not (self.rows or self.draft.noted):
            return self._playing(style)  # With nothing to note yet, a newcomer sees only the keys.
        return first_that_fits(style, partial(self._playing, under=True), self._playing)

    def _tray(
        self, style: Style, marks: Marks, answer: Node | None, notes: NotesLane | None
    ) -> Node:
        lines = self.lines(marks)
        return tray(
            style,
            self.draft.variant,
            [*lines, answer] if answer else lines,
            unplayed=self.live and not self.notebook.open,
            above=self.above([] if self._rules_aside(style) else self.rules(), marks),
            notes=notes,
            guesses=[row.guess for row in self.rows],
        )

    def _noted_marks(self, rows: Iterable[int], ink: Ink = "good") -> Marks:
        """What is only supposed strikes nothing out of the evidence."""
        crossed, suspect = self.draft.notes.crossed, self.draft.top_notes.suspect
        return Marks(frozenset(rows), ink=ink, crossed=crossed, suspect=suspect)

    def _playing(self, style: Style, *, under: bool = False) -> Node:
        """With no room `under` the slots, notes that are in use take the door's place."""
        draft, wall, pads = self.draft, self.wall(style), self.notebook.pads()
        marks = self._noted_marks(self.broken, "bad")
        answer = self.composer.row(len(self.rows) + 1) if self.live else self.composer.answer_row()
        key = (
            self,
            self.check_name(),
            self.enter_checks,
            bool(self.suspects),
            draft.variant,
            draft.notes.crossed,
            draft.notes.ringed,
        )
        foot: Node | None = Cached(key, partial(self._console, style))
        sheet = Panel(NotesSheet(pads, draft.slots), 6) if draft.noted and not under else None
        legend, rules = None, self._rules_aside(style)
        asides: list[Node] = []
        if style.large_text:
            legend = key_line(draft.variant)
            if self.above([], marks) or draft.variant.shapes:  # The tray has no room to spare.
                asides, legend = [legend], None
            elif wall.note and not self.rows and words_go_aside(style):  # Nothing can shrink yet.
                legend, asides, wall.note = wall.note, [legend], None
        if self.coach and (
            card := self.coach.card([*rules, *asides] if words_go_aside(style) else [])
        ):
            wall = replace(wall, panel=card, note=None, bottom=(None, wall.bottom[1]))
        elif sheet and not style.large_text:
            wall.panel = sheet.grown()
        if self.coach and (showing := self.coach.showing):
            marks = showing.marks
            pads = replace(showing.pads(), marker=pads.marker)
            if showing.beat.supposed or showing.beat.guess:
                answer = showing.answer()
            if showing.beat.cases or showing.in_case:
                foot = None
        notes = NotesLane(pads, self.notebook.corner() if foot else None) if under else None
        return machine(
            style,
            self._tray(style, marks, answer, notes),
            self.gauge(style),
            wall,
            foot,
            wide=(under or not self.rows) and len(draft.variant.alphabet) <= 6,
            key=legend,
            alert=note(self.refusal, "bad") if self.refusal else None,
            asides=[*rules, sheet and Box(sheet, least=(0, _SHEET)), *asides, *self.asides(style)]
            if style.large_text
            else [],
        )

    def _console(self, style: Style) -> Node:
        composer = self.composer
        notes = Button("notes", tr("Notes"), self._toggle_notes, Action.NOTES)
        check = Button("check", self.check_name(), self._check, Action.CHECK, primary=True)
        tools = [composer.delete_button(), composer.clear_button(), notes, *self.tools()]
        return console(style, composer.palette(80 if style.portrait else 68), tools, check)

    def _copying(self) -> Node | None:
        """An earlier guess is a quick start for the next."""
        if not (self.live and self.rows):
            return None

        def step(by: int) -> None:
            self._copied = (self._copied + by) % len(self.rows)

        copy = Button("copy", tr("Copy row"), lambda: self.use(self.rows[self._copied].guess))
        row = stepper("row", "", tr("Row {row}", row=self._copied + 1), step)
        return Flow(row.grown(2), copy.grown(), gap=4).grown(2)

    def _marking_marks(self) -> Marks:
        chosen = self.live and self.interaction.focus in ("row-less", "row-more", "copy")
        return self._noted_marks([self._copied] if chosen else [])

    def _done_button(self) -> Node:
        return Button("notes", tr("Done"), self._toggle_notes, Action.NOTES, primary=True).grown()

    def _marking_in_tray(self, style: Style) -> Node:
        """The door and the console yield, so that each cell is large enough for a finger."""
        draft, book, wall = self.draft, self.notebook, self.wall(style)
        answer = AnswerRow(draft.variant, draft.slots, "accent")
        table = self._tray(style, self._marking_marks(), answer, NotesLane(book.pads()))
        pens, tools = Line(*book.pens(), gap=3), Flow(*book.tools(), gap=3)
        side = Column(
            replace(wall, bottom=(None, None), note=None),
            note(book.help()),
            Panel(Column(pens, tools, self._copying(), gap=4), 6),
            Box(self._done_button(), least=(0, 56)),
            *self._rules_aside(style),
            gap=6,
        )
        return sideboard(style, wall.door.metal, table, side, 2.2)

    def _marking_beside(self, style: Style) -> Node:
        draft, book, wall = self.draft, self.notebook, self.wall(style)
        rows = self._tray(style, self._marking_marks(), None, None)
        room = len(self.rows) <= _FEW_ROWS and not style.large_text
        foot = Flow(wall.top[0], self._copying(), gap=4) if self.live else wall.top[0]
        table = Column(rows.grown(), note(book.help()) if room else None, foot, gap=4)
        tools: Node = Flow(*book.pens(), *book.tools(), self._done_button(), gap=3)
        if style.large_text:  # Among the pens, the worded tools would each need two lines.
            *firsts, last = book.tools()
            pens, ends = book.pens(), [last.grown(1.6), self._done_button()]
            lines = [pens, firsts, ends]
            if len(pens) <= 2:  # Ten digits need the height.
                lines = [[key.grown(key.natural(style)) for key in (*pens, *firsts)], ends]
            tools = Column(*(Flow(*line, gap=3) for line in lines), gap=3)
        sheet = Panel(NotesSheet(book.pads(), draft.slots), 4).grown()
        side = Scroll("notes", Column(sheet, tools, *self._rules_aside(style), gap=4))
        return sideboard(style, wall.door.metal, table, side, 0.815 if style.large_text else 0.8)
