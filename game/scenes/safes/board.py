"""A safe being worked out: its rows, the notes, hints, and a row for the answer."""

from dataclasses import replace

from game.rules.draft import Draft
from game.rules.feedback import Row
from game.scenes import routes
from game.scenes.parts.board import Board
from game.scenes.parts.coach import Coach
from game.scenes.parts.composer import sound_clue
from game.scenes.parts.door_sounds import sound_shutting
from game.scenes.safes.locked import codes_words, listed_codes, rules_words, safe_door
from game.scenes.safes.opening import in_room
from game.solver import Misfit
from game.system.audio import Sound, lock_sound
from game.text import formats, games
from game.text.board import draft_words
from game.text.locks import plaque_text
from game.text.modes import code_shape
from game.text.safes import safe_title, stars_words, wrong_answer
from game.text.translation import tr, trc
from game.ui.board.marks import Marks
from game.ui.board.plaque import plaque_lines
from game.ui.board.safe_tray import lock_rules, safe_key
from game.ui.core import Node
from game.ui.paint import NEVER, Style
from game.ui.vault import DoorWall, note, stars
from game.ui.widgets import Display, Heading

_LOCK_SOUNDS = 1.3
"""The seconds from the door's shutting to its first lock's sound, and on to the next."""


class SafeBoardScene(Board[routes.SafeBoard]):
    def set_up(self) -> None:
        super().set_up()
        self._session = session = self.route.session
        self.coach = Coach(self, session, self.notebook, self.use, self._price)
        self._stars = session.view.worth
        self._shuts = NEVER if session.view.begun else self.opened

    def shown(self) -> None:
        if self.now <= self._shuts:
            sound_shutting(self.output)
            for order, lock in enumerate(self._session.view.locks, 1):
                self.output.play(lock_sound(lock), order * _LOCK_SOUNDS)

    def tick(self, steps: int) -> None:
        if self._session.view.worth < self._stars:
            self._stars = self._session.view.worth
            self.output.say(self._worth(), waits=True)
        self._follow()

    def _follow(self) -> None:
        if record := self._session.result:
            self.nav.swap(routes.SafeResult(record.game))

    @property
    def draft(self) -> Draft:
        return self._session.view.draft

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._session.view.rows

    def announcement(self) -> str:
        safe = self._session.view
        about = (code_shape(safe.variant), games.repeats_rule(safe.variant))
        return formats.sentences([self._title(), *about, *self.details(), self._aim()])

    def _title(self) -> str:
        safe = self._session.view
        return safe_title(safe.door, safe.level, safe.daily)

    def details(self) -> list[str]:
        safe = self._session.view
        said = rules_words(safe.locks)
        if safe.plaque:
            said.append(plaque_text(safe.variant, safe.plaque))
        said += games.rows_words(safe.variant, safe.rows)
        said += codes_words(safe.variant, safe.codes)
        if safe.draft.symbols:
            said.append(draft_words(safe.draft))
        return [*said, *self.noted(), self._worth()]

    def _aim(self) -> str:
        """What to do, for as long as that needs saying."""
        safe = self._session.view
        tried = "last-try" in safe.locks and not safe.trying
        return self._task() if tried or not safe.begun else ""

    def _task(self) -> str:
        safe = self._session.view
        if "last-try" in safe.locks and not safe.trying:
            return tr("Those pins leave one code. Enter it, then Check.")
        if safe.codes:
            return tr("One of these is the code. Find a guess whose pins will tell you which.")
        if safe.trying:
            return tr("Work out which codes fit. Then find one guess that tells them apart.")
        if "liar" in safe.locks:
            return tr("One row is lying. Find the code that fits all the others, then Check.")
        if safe.plaque:
            return tr("Only one code fits every row and the plaque. Work it out, then Check.")
        return tr("Only one code fits every row. Work it out, then Check.")

    def _price(self) -> str:
        left = stars_words(self._session.view.worth - 1)
        return tr("A hint costs one star. You can still win {stars}.", stars=left)

    def _worth(self) -> str:
        return tr("Worth {stars}.", stars=stars_words(self._session.view.worth))

    def edit(self, draft: Draft) -> None:
        self._session.edit(draft)

    def pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def check(self) -> None:
        trying, wrong = self._session.view.trying, self._session.check()
        self.put_hint_away()
        if isinstance(wrong, Misfit):
            self.refused(wrong_answer(self.draft.variant, wrong))
            self.broken = wrong.rows
            self.output.play(Sound.CHECK)
        elif wrong and self.coach:
            self.coach.explain(wrong)
            self.output.play(Sound.REFUSE)
        elif trying:
            self.checked = self.now
            self.next_row()
            sound_clue(self.shell, self.rows[-1].clue)
            self.output.say(games.rows_words(self.draft.variant, self.rows)[-1])
            self.output.say(self._aim())
        self._follow()

    def check_name(self) -> str:
        # Translators: the button that makes the one guess that a "last try" safe allows.
        return trc("button", "Try it") if self._session.view.trying else super().check_name()

    def rules(self) -> list[Node]:
        return lock_rules(self._session.view.locks)

    def above(self, rules: list[Node], marks: Marks) -> list[Node]:
        safe = self._session.view
        return [*rules, *plaque_lines(safe.variant, [safe.plaque] if safe.plaque else [], marks)]

    @property
    def suspects(self) -> int:
        return len(self.rows) if "liar" in self._session.view.locks else 0

    def lines(self, marks: Marks) -> list[Node]:
        safe = self._session.view
        return [*super().lines(marks), *listed_codes(safe.variant, safe.codes)]

    def gauge(self, style: Style) -> Node | None:
        return None if style.large_text else safe_key(style, self.draft.variant)

    def asides(self, style: Style) -> list[Node]:
        """The task stays, so that no button moves. A larger plain safe gives its room to keys."""
        safe = self._session.view
        key = safe_key(style, safe.variant)
        return [key, note(self._task())] if safe.locks or len(safe.rows) < 4 else [key]

    def build(self, style: Style) -> Node:
        return in_room(super().build(style), self._session.view.door)

    def wall(self, style: Style) -> DoorWall:
        safe, title = self._session.view, Heading(self._title(), 18, "accent", 0.5)
        return DoorWall(
            replace(safe_door(safe.variant, safe.locks), shuts=self._shuts),
            top=(Display(title), Display(stars(safe.worth, 22), (8, 7))),
            bottom=(self.hint_button(), self.pause_button()),
            note=note(self._aim()) if self._aim() and not style.large_text else None,
        )
