"""A one-player game being played."""

from functools import partial

from game.input.actions import Action
from game.rules.draft import GAP, Draft
from game.rules.variant import Code
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.coach import Coach
from game.scenes.parts.composer import Composer, how_to_place, sound_clue
from game.scenes.parts.door_sounds import sound_shutting, sound_sweep
from game.solver.codes import counts, possible
from game.solver.reasoning.misfit import misfit
from game.system.audio import Sound
from game.text import formats, games
from game.text.board import door_title, draft_words
from game.text.buttons import button_name
from game.text.modes import code_shape
from game.text.reasoning import misfit_text
from game.text.refusals import DeclinedError
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.counter import after_pins, counter
from game.ui.board.draft_row import is_tense
from game.ui.board.rows import CodeView, GuessRow, guess_rows
from game.ui.board.tray import tray
from game.ui.core import Cached, Column, Grid, Line, Node
from game.ui.paint import NEVER, Style, metal_of
from game.ui.vault import SHUTTING, SWEEP, Door, DoorWall, Lamps, console, note, sideboard
from game.ui.vault.machine import machine
from game.ui.widgets import Button, Display, Heading, Strip, label, stat

_FEW = 6
_DOOR_WAITS = 0.25
"""Until the shutters have parted."""


class BoardScene(Scene[routes.Board]):
    in_game = True
    first_focus = "key-1"

    def set_up(self) -> None:
        self._session = session = self.route.session
        self._composer = Composer(
            self.shell, lambda: session.view.draft, self._edit, lambda: self._coach.close()
        )
        self._coach = Coach(self, session, self._composer.fill)
        self._checked, self._refusal = NEVER, ""
        self._shuts = NEVER if session.view.started else self.opened + _DOOR_WAITS
        self._rows_changed()

    def shown(self) -> None:
        if self.now < self._shuts:
            sound_shutting(self.output, self._shuts - self.now)

    def _rows_changed(self) -> None:
        game = self._session.view
        self._rows, self._counts = game.rows, counts(game.variant, game.rows)
        self._composer.next_row()
        self._coach.close()
        self._refusal = ""

    def _follow(self) -> None:
        """Catch up with the session, which another running copy can also move on."""
        if record := self._session.record:
            self.nav.swap(routes.Results(record, fresh=True))
        elif self._session.view.rows != self._rows:
            self._rows_changed()

    def tick(self, steps: int) -> None:
        self.enter_checks = not self._coach.noting
        self._session.tick(steps)
        self._follow()
        self.watch(
            (self._session.view.seconds, self.worker.busy and round(self.worker.progress, 1))
        )

    def save(self) -> None:
        self._session.save()

    def interrupted(self) -> None:
        if self._session.view.started:
            self._pause()

    def enter(self, text: str) -> None:
        (self._coach.enter if self._coach.noting else self._composer.pick)(text)

    def unclaimed(self, action: Action) -> None:
        if action in (Action.DELETE, Action.CLEAR, Action.BACK):
            self._toggle_notes()  # Their buttons are missing only while notes are open.
        elif action is Action.PAUSE:
            self._pause()
        elif action is Action.HINT:
            self._hint()
        elif action is Action.NOTES:
            self._toggle_notes()
        elif action is Action.UNDO:
            self._undo()

    def refused(self, reason: str) -> None:
        if self._coach.noting:
            super().refused(reason)
        else:
            self._refusal = reason
            self._composer.shake(reason)

    def announcement(self) -> str:
        game = self._session.view
        about = (games.title(game), code_shape(game.variant), games.repeats_rule(game.variant))
        return formats.sentences([*about, self._status()])

    def _status(self) -> str:
        game = self._session.view
        said = [f"{games.progress(game)}.", games.counter_words(self._counts[-1])]
        if game.draft.symbols:
            said.append(draft_words(game.draft))
        if game.seconds is not None:
            said.append(tr("Time: {time}.", time=formats.duration(game.seconds)))
        if game.worth is not None:
            said.append(tr("Crack it now to score {score}.", score=game.worth))
        return " ".join(said)

    def details(self) -> list[str]:
        """How the game stands comes with the latest row."""
        game = self._session.view
        rows = games.rows_words(game.variant, game.rows)
        return [f"{rows[0]} {self._status()}", *rows[1:]] if rows else []

    @property
    def _tense(self) -> bool:
        game = self._session.view
        return is_tense(game.variant.limit, len(game.rows) + 1)

    def _hint(self) -> None:
        self._refusal = ""
        if self._session.view.rankable:
            text = tr("With a hint, this game will be unranked. It still gets a score.")
            choices = (
                routes.Choice(tr("Show a hint"), self._coach.ask),
                routes.Choice(tr("No, thanks")),
            )
            self.nav.go(routes.Dialog(tr("Take a hint?"), text, choices, "hint"))
        else:
            self._coach.ask()

    def _toggle_notes(self) -> None:
        self._refusal = ""
        self._coach.toggle_notes()

    def _warning(self) -> str:
        """In practice, why the row being built cannot be the code."""
        game = self._session.view
        found = (
            game.practice
            and game.draft.symbols
            and misfit(game.variant, game.rows, game.draft.slots)
        )
        return misfit_text(game.variant, found) if found else ""

    def _few_codes(self) -> list[Code]:
        game = self._session.view
        few = game.practice and self._counts[-1] <= _FEW
        return possible(game.variant, game.rows, _FEW) if few else []

    def _pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def _edit(self, draft: Draft) -> None:
        warned = self._warning()
        self._session.edit(draft)
        self._refusal = ""
        if (warning := self._warning()) and warning != warned:
            self.output.say(warning)

    def _check(self) -> None:
        place = button_name(self.shell.prompts.label(Action.SELECT))
        if GAP in self._session.view.draft.slots and self.view.navigated and place:
            # Whoever moved the focus and then pressed Enter probably meant to press that control.
            raise DeclinedError(
                tr("Fill every slot first. {key} presses what you have moved to.", key=place)
            )
        self._session.check()
        self._follow()
        game, output = self._session.view, self.output
        if self._session.record:
            return
        self._checked = self.now
        sound_clue(self.shell, game.rows[-1].clue)
        sweep = after_pins(game.variant.length)
        sound_sweep(output, self._counts[-2], self._counts[-1], sweep)
        if self._tense:
            output.play(Sound.TENSE, sweep + SWEEP)
        output.say(games.row_words(game.variant, len(game.rows) - 1, game.rows[-1]))
        output.say(f"{games.counter_words(self._counts[-1])} {games.progress(game)}.")
        if begun := self._from_notes():
            output.say(f"{begun} {draft_words(game.draft)}")
        for code in self._few_codes():
            output.say(tr("Possible: {code}.", code=code_words(game.variant, code)))

    def _undo(self) -> None:
        self._session.undo()
        self._follow()
        self._checked = NEVER
        self.output.play(Sound.CLEAR)
        self.output.say(f"{tr('Taken back.')} {games.progress(self._session.view)}.")

    def build(self, style: Style) -> Node:
        game, coach = self._session.view, self._coach
        rows = guess_rows(game.variant, game.rows, self._checked, marks=coach.marks)
        if coach.noting:
            rows.append(GuessRow(game.variant, len(rows) + 1, game.draft.slots, None))
            table = Column(tray(style, game.variant, rows).grown(), self._small_clock(), gap=5)
            return sideboard(style, metal_of(game.mode), table, coach.notes())
        rows.append(self._composer.row(len(rows) + 1))
        hint = Cached((self, "hint"), partial(Button, "hint", tr("Hint"), self._hint, Action.HINT))
        pause = partial(Button, "pause", tr("Pause"), self._pause, Action.PAUSE)
        card = coach.card()
        gauge = partial(
            counter, self._counts, self._checked, brief=style.large_text, key=game.variant
        )
        wall = DoorWall(
            self._door(),
            top=self._displays(style),
            bottom=(hint if game.hints else None, Cached((self, "pause"), pause)),
            note=self._note() if self._refusal or not card else None,
            panel=card,
        )
        return machine(
            style,
            tray(style, game.variant, rows),
            Cached((self, game.rows, self._checked), gauge),
            wall,
            Cached(
                (self, game.draft.notes.crossed, game.draft.notes.ringed),
                partial(self._console, style),
            ),
        )

    def _door(self) -> Door:
        game, left = self._session.view, self._counts
        if self._checked != NEVER:
            before, swept = left[-2], self._checked + after_pins(game.variant.length)
        else:
            before, swept = 0, NEVER if game.rows else self._shuts + SHUTTING
        lamps = Lamps(left[0], left[-1], before, swept, game.rows[0].guess if game.rows else "")
        return Door(
            metal_of(game.mode),
            game.variant,
            door_title(game),
            lamps,
            shuts=self._shuts,
            alarm=self._tense,
        )

    def _displays(self, style: Style) -> tuple[Node, Node | None]:
        game, size = self._session.view, 30 if style.roomy else 24
        guess = stat(
            tr("Guess"), formats.code(f"{len(game.rows) + 1}/{game.variant.limit}"), size=size
        )
        if game.seconds is None:
            return guess, None
        time = stat(tr("Time"), formats.clock(game.seconds), size=size)
        if game.worth is None:
            return time, guess
        name = trc("the score for cracking it now", "Worth")
        return time, stat(name, formats.number(game.worth), size=size)

    def _small_clock(self) -> Node | None:
        if (seconds := self._session.view.seconds) is None:
            return None
        time = Heading(formats.clock(seconds), 20, "accent")
        return Display(Line(label(tr("Time")), time, align=0.5), (10, 4))

    def _note(self) -> Node | None:
        game = self._session.view
        if self._refusal:
            return note(self._refusal, "bad")
        if warning := self._warning():
            return note(warning, "accent")
        if codes := self._few_codes():
            listed = Grid(
                [Strip(CodeView(game.variant, code, 20), pad=5) for code in codes], 2, gap=4
            )
            return Display(Column(label(tr("Still possible"), 0.5), listed, gap=3), (8, 7))
        if not game.rows:
            rule = formats.sentences([games.repeats_rule(game.variant)])
            return note(
                rule if game.started else f"{how_to_place(self.shell, game.variant)}\n{rule}"
            )
        if len(game.rows) == game.variant.limit - 1:
            return note(tr("Last guess! Make it one that fits every row."), "bad")
        return note(self._from_notes()) if self._from_notes() else None

    def _from_notes(self) -> str:
        draft = self._session.view.draft
        begun = draft.symbols and draft == draft.next_row()
        return tr("Your notes have started this row.") if begun else ""

    def _console(self, style: Style) -> Node:
        composer, practice = self._composer, self._session.view.practice
        tools = [
            composer.delete_button(),
            composer.clear_button(),
            Button("notes", tr("Notes"), self._toggle_notes, Action.NOTES),
            Button("undo", tr("Undo"), self._undo, Action.UNDO) if practice else None,
        ]
        check = Button("check", trc("button", "Check"), self._check, Action.CHECK, primary=True)
        return console(style, composer.palette(80 if style.portrait else 68), tools, check)
