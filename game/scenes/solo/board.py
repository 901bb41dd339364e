"""A one-player game being played."""

from functools import partial

from game.input.actions import Action
from game.rules.draft import Draft
from game.rules.evidence import Evidence
from game.rules.feedback import Row
from game.rules.variant import Code
from game.scenes import routes
from game.scenes.parts.board import Board
from game.scenes.parts.coach import Coach
from game.scenes.parts.composer import how_to_place, sound_clue
from game.scenes.parts.door_sounds import sound_shutting, sound_sweep
from game.scenes.solo.help_offer import help_offer, help_words
from game.solver.codes import counts, possible
from game.solver.reasoning.misfit import misfit
from game.system.audio import Sound
from game.text import formats, games
from game.text.board import draft_words
from game.text.modes import code_shape
from game.text.reasoning import misfit_text
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.counter import after_pins, counter
from game.ui.board.draft_row import is_tense
from game.ui.board.rows import CodeView
from game.ui.core import Cached, Column, Grid, Node
from game.ui.paint import NEVER, Style
from game.ui.vault import SHUTTING, SWEEP, Door, DoorWall, Lamps, note
from game.ui.widgets import Button, Display, Strip, label, stat

_FEW = 6
_DOOR_WAITS = 0.25
"""Until the shutters have parted."""


def _price() -> str:
    return tr("With a hint, this game will be unranked. It still gets a score.")


class BoardScene(Board[routes.Board]):
    live = True

    def set_up(self) -> None:
        super().set_up()
        self._session = session = self.route.session
        self._shown = self.shell.presentations[session.mode]
        if session.view.hints:
            self.coach = Coach(self, session, self.notebook, self.use, _price)
        self._shuts = NEVER if session.view.started else self.opened + _DOOR_WAITS
        self._rows_changed()

    def shown(self) -> None:
        if self.now < self._shuts:
            sound_shutting(self.output, self._shuts - self.now)

    def _rows_changed(self) -> None:
        game = self._session.view
        self._rows, self._counts = game.rows, counts(game.variant, game.rows)
        self.next_row()

    @property
    def draft(self) -> Draft:
        return self._session.view.draft

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._session.view.rows

    def _follow(self) -> None:
        """Catch up with the session, which another running copy can also move on."""
        if record := self._session.result:
            self.nav.swap(self._shown.result(record, fresh=True))
        elif self._session.view.rows != self._rows:
            self._rows_changed()

    def tick(self, steps: int) -> None:
        self._session.tick(steps)
        self._follow()
        self.watch(
            (self._session.view.seconds, self.worker.busy and round(self.worker.progress, 1))
        )

    def save(self) -> None:
        self._session.save()

    def interrupted(self) -> None:
        if self._session.view.started:
            self.pause()

    def announcement(self) -> str:
        game = self._session.view
        about = (
            games.title(self._shown.title, game),
            code_shape(game.variant),
            games.repeats_rule(game.variant),
        )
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
        return [f"{rows[0]} {self._status()}", *rows[1:], *self.noted()] if rows else self.noted()

    @property
    def _tense(self) -> bool:
        game = self._session.view
        return is_tense(game.variant.limit, len(game.rows) + 1)

    @property
    def _stuck(self) -> bool:
        """Two guesses have missed since only one code was left."""
        return self.draft.variant.gentle and list(self._counts[-3:]) == [1, 1, 1]

    def _warning(self) -> str:
        """In practice, why the row being built cannot be the code."""
        game = self._session.view
        found = (
            game.practice
            and game.draft.symbols
            and misfit(Evidence(game.variant, game.rows), game.draft.slots)
        )
        return misfit_text(game.variant, found) if found else ""

    def _few_codes(self) -> list[Code]:
        game = self._session.view
        few = game.practice and self._counts[-1] <= _FEW
        return possible(game.variant, game.rows, _FEW) if few else []

    def pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def edit(self, draft: Draft) -> None:
        warned = self._warning()
        self._session.edit(draft)
        if (warning := self._warning()) and warning != warned:
            self.output.say(warning)

    def check(self) -> None:
        self._session.check()
        self._follow()
        game, output = self._session.view, self.output
        if self._session.result:
            return
        self.checked = self.now
        sound_clue(self.shell, game.rows[-1].clue)
        sweep = after_pins(game.variant.length)
        sound_sweep(output, self._counts[-2], self._counts[-1], sweep)
        if self._tense:
            output.play(Sound.TENSE, sweep + SWEEP)
        output.say(games.row_words(game.variant, len(game.rows) - 1, game.rows[-1]))
        output.say(f"{games.counter_words(self._counts[-1])} {games.progress(game)}.")
        if self._stuck:
            output.say(help_words())
        if begun := self._from_notes():
            output.say(f"{begun} {draft_words(game.draft)}")
        for code in self._few_codes():
            output.say(tr("Possible: {code}.", code=code_words(game.variant, code)))

    def _undo(self) -> None:
        self._session.undo()
        self._rows_changed()
        self.checked = NEVER
        self.output.play(Sound.CLEAR)
        if self._session.view.worth is None:
            self.output.say(f"{tr('Taken back.')} {games.progress(self._session.view)}.")
        else:
            self.output.show(tr("That check still counts, as this game has a score."))

    def gauge(self, style: Style) -> Node:
        variant = self.draft.variant
        make = partial(counter, self._counts, self.checked, brief=style.large_text, key=variant)
        return Cached((self, self.rows, self.checked), make)

    def wall(self, style: Style) -> DoorWall:
        corners = (self.hint_button() if self.coach else None, self.pause_button())
        return DoorWall(self._door(), self._displays(style), corners, self._note())

    def _door(self) -> Door:
        game, left = self._session.view, self._counts
        if self.checked != NEVER:
            before, swept = left[-2], self.checked + after_pins(game.variant.length)
        else:
            before, swept = 0, NEVER if game.rows else self._shuts + SHUTTING
        lamps = Lamps(left[0], left[-1], before, swept, game.rows[0].guess if game.rows else "")
        return Door(
            self._shown.metal,
            game.variant,
            tr("Practice") if game.practice else self._shown.title,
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

    def _note(self) -> Node | None:
        game = self._session.view
        if warning := self._warning():
            return note(warning, "accent")
        if self._stuck:
            return help_offer(self.hint)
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

    def tools(self) -> list[Node]:
        if not self._session.view.practice:
            return []
        return [Button("undo", tr("Take back"), self._undo, Action.UNDO)]
