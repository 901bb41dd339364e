"""A safe being worked out: its rows, the notes, hints, and a row for the answer."""

from functools import partial

from game.input.actions import Action
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.coach import Coach
from game.scenes.parts.composer import Composer
from game.scenes.parts.door_sounds import sound_shutting
from game.system.audio import Sound
from game.text import formats, games
from game.text.board import draft_words
from game.text.modes import code_shape
from game.text.safes import safe_title, stars_words, wrong_answer
from game.text.translation import tr, trc
from game.ui.board.notes_grid import NotesGrid
from game.ui.board.safe_tray import safe_key, safe_tray
from game.ui.core import Cached, Node
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Door, DoorWall, console, note, sideboard, stars
from game.ui.vault.machine import machine
from game.ui.widgets import Button, Display, Heading, Key


class SafeBoardScene(Scene[routes.SafeBoard]):
    in_game = True
    first_focus = "key-1"

    def set_up(self) -> None:
        self._session = session = self.route.session
        self._composer = Composer(
            self.shell, lambda: session.view.draft, self._edit, lambda: self._coach.close()
        )
        self._coach = Coach(self, session, self._composer.fill)
        self._refusal, self._stars = "", session.view.worth
        self._broken: int | None = None
        self._shuts = NEVER if session.view.begun else self.opened

    def shown(self) -> None:
        if self.now <= self._shuts:
            sound_shutting(self.output)

    def tick(self, steps: int) -> None:
        self.enter_checks = not self._coach.noting
        if self._session.view.worth < self._stars:
            self._stars = self._session.view.worth
            self.output.say(self._worth(), waits=True)
        self._follow()

    def _follow(self) -> None:
        """Another running copy can finish it too."""
        if finished := self._session.finished:
            self.nav.swap(routes.SafeResult(finished))

    def enter(self, text: str) -> None:
        (self._coach.enter if self._coach.noting else self._composer.pick)(text)

    def unclaimed(self, action: Action) -> None:
        """The notes have fewer buttons than the board, and so has a hint in large text."""
        if action in (Action.DELETE, Action.CLEAR, Action.BACK, Action.NOTES):
            self._notes()
        elif command := {Action.HINT: self._hint, Action.PAUSE: self._pause}.get(action):
            command()

    def refused(self, reason: str) -> None:
        if self._coach.noting:
            super().refused(reason)
        else:
            self._refusal, self._broken = reason, None
            self._composer.shake(reason)

    def announcement(self) -> str:
        safe = self._session.view
        about = (code_shape(safe.variant), games.repeats_rule(safe.variant))
        return formats.sentences([safe_title(safe.door, safe.level), *about, *self.details()])

    def details(self) -> list[str]:
        safe = self._session.view
        rows = games.rows_words(safe.variant, safe.rows)[::-1]
        return [*rows, *[draft_words(safe.draft)] * bool(safe.draft.symbols), self._worth()]

    def _worth(self) -> str:
        return tr("Worth {stars}.", stars=stars_words(self._session.view.worth))

    def _calm(self) -> None:
        self._refusal, self._broken = "", None

    def _edit(self, draft: Draft) -> None:
        self._session.edit(draft)
        self._calm()

    def _hint(self) -> None:
        self._calm()
        self._coach.ask()

    def _notes(self) -> None:
        self._calm()
        self._coach.toggle_notes()

    def _pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def _check(self) -> None:
        if misfit := self._session.check():
            self._coach.close()
            self.refused(wrong_answer(self._session.view.variant, misfit))
            self._broken = misfit.row
            self.output.play(Sound.CHECK)
        self._follow()

    def build(self, style: Style) -> Node:
        safe, coach = self._session.view, self._coach
        if coach.noting:
            rows = safe_tray(style, safe.variant, safe.rows, None, coach.marks)
            return sideboard(style, Metal.JADE, rows, coach.notes())
        card, title = coach.card(), Heading(safe_title(safe.door, safe.level), 18, "accent", 0.5)
        wall = DoorWall(
            Door(Metal.JADE, safe.variant, shuts=self._shuts),
            top=(Display(title), Display(stars(safe.worth, 22), (8, 7))),
            bottom=(
                Button("hint", tr("Hint"), self._hint, Action.HINT),
                Button("pause", tr("Pause"), self._pause, Action.PAUSE),
            ),
            note=self._note(hinting=bool(card)),
            panel=card or self._noted(style),
        )
        answer = self._composer.answer_row()
        return machine(
            style,
            safe_tray(style, safe.variant, safe.rows, answer, coach.marks, self._broken),
            safe_key(style, safe.variant),
            wall,
            Cached(
                (self, safe.draft.notes.crossed, safe.draft.notes.ringed),
                partial(self._console, style),
            ),
        )

    def _note(self, *, hinting: bool) -> Node | None:
        if self._refusal:
            return note(self._refusal, "bad")
        if hinting or self._session.view.begun:
            return None
        return note(tr("Only one code fits every row. Work it out, then Check."))

    def _noted(self, style: Style) -> Node | None:
        """Once there are notes they take the door's place, to be read while the answer is made."""
        draft = self._session.view.draft
        if not draft.noted or self._refusal or style.large_text:
            return None
        return Key("noted", tr("Notes"), self._notes, NotesGrid(draft), (4, 5)).grown()

    def _console(self, style: Style) -> Node:
        composer = self._composer
        notes = Button("notes", tr("Notes"), self._notes, Action.NOTES)
        check = Button("check", trc("button", "Check"), self._check, Action.CHECK, primary=True)
        tools = [composer.delete_button(), composer.clear_button(), notes]
        return console(style, composer.palette(80 if style.portrait else 64), tools, check)
