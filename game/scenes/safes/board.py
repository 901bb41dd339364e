"""A safe being worked out: its rows, the notes, hints, and a row for the answer."""

from game.rules.draft import Draft
from game.rules.feedback import Row
from game.scenes import routes
from game.scenes.parts.board import Board
from game.scenes.parts.coach import Coach
from game.scenes.parts.door_sounds import sound_shutting
from game.solver.reasoning.misfit import Misfit
from game.system.audio import Sound
from game.text import formats, games
from game.text.board import draft_words
from game.text.modes import code_shape
from game.text.safes import safe_title, stars_words, wrong_answer
from game.text.translation import tr
from game.ui.board.safe_tray import safe_key
from game.ui.core import Node
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Door, DoorWall, note, stars
from game.ui.widgets import Display, Heading


class SafeBoardScene(Board[routes.SafeBoard]):
    def set_up(self) -> None:
        super().set_up()
        self._session = session = self.route.session
        self.coach = Coach(self, session, self.use)
        self._stars = session.view.worth
        self._shuts = NEVER if session.view.begun else self.opened

    def shown(self) -> None:
        if self.now <= self._shuts:
            sound_shutting(self.output)

    def tick(self, steps: int) -> None:
        if self._session.view.worth < self._stars:
            self._stars = self._session.view.worth
            self.output.say(self._worth(), waits=True)
        self._follow()

    def _follow(self) -> None:
        """Another running copy can finish it too."""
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
        return formats.sentences([safe_title(safe.door, safe.level), *about, *self.details()])

    def details(self) -> list[str]:
        safe = self._session.view
        rows = games.rows_words(safe.variant, safe.rows)[::-1]
        if safe.draft.symbols:
            rows.append(draft_words(safe.draft))
        return [*rows, *self.noted(), self._worth()]

    def _worth(self) -> str:
        return tr("Worth {stars}.", stars=stars_words(self._session.view.worth))

    def edit(self, draft: Draft) -> None:
        self._session.edit(draft)

    def pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def check(self) -> None:
        if isinstance(misfit := self._session.check(), Misfit):
            self.put_hint_away()
            self.refused(wrong_answer(self._session.view.variant, misfit))
            self.broken = next(iter(misfit.rows), None)
            self.output.play(Sound.CHECK)
        self._follow()

    def gauge(self, style: Style) -> Node | None:
        return safe_key(style, self.draft.variant)

    def wall(self, style: Style) -> DoorWall:
        safe = self._session.view
        title = Heading(safe_title(safe.door, safe.level), 18, "accent", 0.5)
        aim = note(tr("Only one code fits every row. Work it out, then Check."))
        return DoorWall(
            Door(Metal.JADE, safe.variant, shuts=self._shuts),
            top=(Display(title), Display(stars(safe.worth, 22), (8, 7))),
            bottom=(self.hint_button(), self.pause_button()),
            note=None if safe.begun else aim,
        )
