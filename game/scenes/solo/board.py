"""A one-player game being played."""

from functools import partial

from game.input.actions import Action
from game.rules.draft import GAP, Draft
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.composer import NOTES_HELP, Composer, sound_clue
from game.scenes.solo.hint_panel import HintPanel, message
from game.solver.codes import counts
from game.system.audio import Sound
from game.text import formats, games
from game.text.modes import code_shape
from game.text.refusals import DeclinedError
from game.text.symbols import code_words
from game.ui.board.counter import counter
from game.ui.board.draft_row import is_tense
from game.ui.board.rows import SecretRow, board, guess_rows
from game.ui.buttons import Button, stepper
from game.ui.cached import Cached
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Node
from game.ui.motion import NEVER
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, caption
from game.ui.widgets import stat


class BoardScene(Scene[routes.Board]):
    in_game = True
    first_focus = "key-1"
    enter_checks = True

    def set_up(self) -> None:
        self._session = session = self.route.session
        self._composer = Composer(self.shell, lambda: session.view.draft, self._edit)
        self._hints = HintPanel(self.shell, session, self.worker, self._composer.fill)
        self._checked = NEVER
        self._rows_changed()

    def _rows_changed(self) -> None:
        game = self._session.view
        self._rows, self._counts = game.rows, counts(game.variant, game.rows)
        self._chosen = self._reread = len(game.rows) - 1
        self._composer.next_row()
        self._hints.next_row()

    def _follow(self) -> None:
        """Catch up with the session, which another running copy can also move on."""
        if record := self._session.record:
            self.nav.swap(routes.Results(record, fresh=True))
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
            self._pause()

    def enter(self, text: str) -> None:
        self._composer.pick(text)

    def unclaimed(self, action: Action) -> None:
        if action in (Action.DELETE, Action.CLEAR, Action.BACK):
            self._composer.toggle_notes()  # Their buttons are missing only while notes are open.
        elif action is Action.HINT:
            self._hints.ask()
        elif action is Action.UNDO:
            self._undo()

    def refused(self, reason: str) -> None:
        self._hints.refusal = reason
        self._composer.shake(reason)

    def announcement(self) -> str:
        game = self._session.view
        about = f"{games.title(game)}. {code_shape(game.variant)}"
        return f"{about} {games.progress(game)}. {games.counter_words(self._counts[-1])}"

    def reread(self) -> str:
        """Each press goes one row further back."""
        game = self._session.view
        if not game.rows:
            return self.announcement()
        index, self._reread = self._reread, (self._reread - 1) % len(game.rows)
        return games.row_words(game.variant, index, game.rows[index])

    def _pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def _edit(self, draft: Draft) -> None:
        warned = self._hints.warning()
        self._session.edit(draft)
        self._hints.refusal = ""
        if (warning := self._hints.warning()) and warning != warned:
            self.output.say(warning)

    def _check(self) -> None:
        place = self.shell.prompts.prompt(Action.SELECT)
        if GAP in self._session.view.draft.slots and self.view.navigated and place:
            # Whoever moved the focus and then pressed Enter probably meant to press that control.
            raise DeclinedError(f"Fill every slot first. {place} presses what you have moved to.")
        self._session.check()
        self._follow()
        game, output = self._session.view, self.output
        if self._session.record:
            return
        self._checked = self.now
        sound_clue(self.shell, game.variant, game.rows[-1].clue)
        if is_tense(game.variant.limit, len(game.rows) + 1):
            output.play(Sound.TENSE, 0.7)
        output.say(games.row_words(game.variant, len(game.rows) - 1, game.rows[-1]))
        output.say(f"{games.counter_words(self._counts[-1])} {games.progress(game)}.")
        for code in self._hints.few_codes(self._counts[-1]):
            output.say(f"Possible: {code_words(game.variant, code)}.")

    def _undo(self) -> None:
        self._session.undo()
        self._follow()
        self._checked = NEVER
        self.output.play(Sound.CLEAR)
        self.output.say(f"Taken back. {games.progress(self._session.view)}.")

    def _choose_row(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._rows)

    def _copy_row(self) -> None:
        self._composer.fill(self._rows[self._chosen].guess)
        self._composer.noting = False
        self.view.focus = "check"
        self.output.say(f"Row {self._chosen + 1} is copied.")

    def build(self, style: Style) -> Node:
        game, composer = self._session.view, self._composer
        rows = guess_rows(
            game.variant,
            game.rows,
            self._checked,
            self._chosen if composer.noting else None,
            "good",
        )
        rows.append(composer.row(len(rows) + 1))
        table = Column(
            board(game.variant, SecretRow(game.variant), rows),
            counter(self._counts, self._checked),
            gap=4,
        )
        title = Column(
            Heading(games.title(game).upper(), 30 if style.roomy and not game.practice else 22),
            caption(code_shape(game.variant).replace(". ", ".\n" if style.portrait else ". ")),
            gap=0,
            align=0.5,
        )
        pause = Box(Button("pause", "Pause", self._pause, Action.PAUSE), least=(76, 0))
        coach = self._hints.panel(self._counts[-1])
        if composer.noting and not self._hints.refusal:
            coach = message("pencil", NOTES_HELP, "accent")
        stats = self._stats(34 if style.roomy and not style.portrait else 26, brief=style.portrait)
        if style.portrait:
            controls = Column(Box(coach, least=(0, 62)), *self._controls(style, pause))
            return Column(Flow(title.grown(1.7), *stats), table.grown(), controls)
        header = Cached((self, "header"), lambda: Flow(title.grown(), pause))
        keys, tools, check = self._controls(style, pause if style.large_text else None)
        if style.large_text:
            side = Column(keys, check, coach, tools, Flow(*stats), title, gap=7)
        else:
            side = Column(header, Flow(*stats), coach.grown(), keys, tools, check, gap=7)
        both = beside(style, table.grown(1.18), Scroll("side", side), 18 if style.roomy else 10)
        return Box(both, most=(980, 760))

    def _stats(self, size: float, *, brief: bool) -> list[Node]:
        game = self._session.view
        guess = stat("Guess", f"{len(game.rows) + 1}/{game.variant.limit}", size=size)
        if game.seconds is None:
            return [guess, stat("Codes left", f"{self._counts[-1]:,}", "good", size)]
        time = stat("Time", formats.clock(game.seconds), size=size)
        return [
            time,
            stat("Now worth" if brief else "Crack it now for", f"{game.worth:,}", "accent", size)
            if game.worth is not None
            else guess,
        ]

    def _controls(self, style: Style, pause: Node | None) -> list[Node]:
        chosen = self._chosen if self._composer.noting and self._rows else None
        return [
            self._composer.palette(80 if style.roomy else 62).grown(0 if style.portrait else 1.7),
            Cached((self, chosen, self._composer.noting), partial(self._tools, style, chosen)),
            Cached((self, "check"), partial(self._check_line, style, pause)),
        ]

    def _tools(self, style: Style, chosen: int | None) -> Node:
        composer = self._composer
        if chosen is None:
            hint = Button("hint", "Hint", self._hints.ask, Action.HINT).grown()
            tools = [composer.delete_button(), composer.clear_button()]
            tools += [hint] if self._session.view.hints else []
        else:
            tools = [
                stepper("row", "", f"Row {chosen + 1}", self._choose_row).grown(2.2),
                Button("copy", "Copy it", self._copy_row).grown(),
            ]
        return Box(
            Flow(*tools, composer.notes_button(), gap=6), least=(0, 52 if style.roomy else 0)
        )

    def _check_line(self, style: Style, pause: Node | None) -> Node:
        undo = Button("undo", "Undo", self._undo, Action.UNDO).grown()
        check = Button("check", "Check", self._check, Action.CHECK, primary=True).grown(3)
        buttons = Flow(pause, undo if self._session.view.practice else None, check, gap=6)
        return Box(buttons, least=(0, 62 if style.roomy else 52))
