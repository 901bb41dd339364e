"""The way in to Circle Diamond Square. One press begins a match."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.match.lesson import CODER_SECRET, EXAMPLE_ROWS
from game.play.match.matches import Matches
from game.play.match.view import Scoreline
from game.rules.match import Setup
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.match.starting import start_match
from game.scenes.parts.launch import play
from game.text import match as words
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Flow, Node
from game.ui.desk import Note, Writing, desk, labelled_stamps, legend
from game.ui.paint import Style
from game.ui.widgets import Button


@dataclass(eq=False)
class LobbyScene(Scene[routes.MatchSetup]):
    matches: Matches

    def set_up(self) -> None:
        self._unfinished = self.matches.unfinished()
        self.first_focus = "continue" if self._unfinished else "start"

    def details(self) -> list[str]:
        return words.rows(EXAMPLE_ROWS)

    def _start(self, setup: Setup) -> None:
        if len({seat.name.casefold() for seat in setup.seats}) == 1:
            raise DeclinedError(tr("Give the two players different names in Options."))
        start_match(self.nav, self.matches, setup)

    def _play_buttons(self, setup: Setup) -> list[Node | None]:
        start = partial(self._start, setup)
        alone = Button(
            "alone", tr("Play the computer"), partial(self._start, self.matches.setup(alone=True))
        )
        people = not any(seat.computer for seat in setup.seats)
        if match := self._unfinished:
            text = tr("Continue: {game}", game=words.game_number(Scoreline.of(match)))
            resume = partial(play, self.shell, self.matches.resume(match))
            first = Button("continue", text, resume, Action.CHECK, primary=True)
            second = Button("start", tr("New match"), start).grown()
        else:
            first, second = (
                Button("start", tr("Start match"), start, Action.CHECK, primary=True),
                None,
            )
        others = Flow(second, alone.grown() if people else None, gap=5)
        return [Box(first, least=(0, 56)), others if second or people else None]

    def build(self, style: Style) -> Node:
        setup, go = self.matches.setup(), self.nav.go
        record = self.matches.head_to_head(setup)
        players = tr(
            "{first} against {second}", first=words.name(setup, 0), second=words.name(setup, 1)
        )
        lines = (words.summary(setup), words.head_to_head(setup, record))
        side = (
            Note(None, players, *lines, legend() if style.large_text else None),
            None if style.large_text else labelled_stamps().grown(1.6),
            *self._play_buttons(setup),
            Flow(
                Button("back", tr("Back"), self.nav.back, Action.BACK).grown(),
                Button(
                    "lesson", tr("Lesson"), partial(go, routes.MatchLesson()), Action.HINT
                ).grown(),
                Button(
                    "options", tr("Options"), partial(go, routes.MatchOptions()), Action.NOTES
                ).grown(),
                gap=5,
            ),
        )
        titles = (tr("Circle Diamond Square"), tr("One hides a number. The other has 8 guesses."))
        writing = Writing(0, EXAMPLE_ROWS, CODER_SECRET, answered=self.opened, opened=self.opened)
        return desk(style, 0, titles, writing, side)
