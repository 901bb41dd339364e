"""The Daily's calendar and streaks."""

import calendar
from dataclasses import dataclass
from datetime import date

from game.play.games import Games
from game.play.record_book import RecordBook
from game.rules.records import DayState
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import launch
from game.scenes.records.tabs import tabbed
from game.text import formats
from game.text.refusals import DeclinedError
from game.ui.buttons import Key, stepper
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Grid, Node, Space, Zoom
from game.ui.style import Style
from game.ui.text import Heading, caption, label
from game.ui.theme import Ink
from game.ui.widgets import glyph, stat

_MARKS: dict[DayState, tuple[str, Ink, str]] = {
    DayState.CRACKED: ("tick", "good", "cracked"),
    DayState.FAILED: ("cross", "bad", "not cracked"),
    DayState.PLAYING: ("play", "accent", "unfinished"),
    DayState.PRACTISED: ("hint", "dim", "practised"),
}


@dataclass(eq=False)
class CalendarScene(Scene[routes.Calendar]):
    book: RecordBook
    games: Games

    first_focus = "tab-Daily"

    def set_up(self) -> None:
        self._month = self._today = self.shell.clock.today()
        self._step(0)

    def _step(self, by: int) -> None:
        today = self._today
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        if by > 0 and date(year, month + 1, 1) > today:
            raise DeclinedError("That month has not come yet.")
        self._month = date(year, month + 1, 1)
        self._states, self._streaks = self.book.month(year, month + 1), self.book.streaks()

    def tick(self, steps: int) -> None:
        self.watch(self.shell.clock.seconds_to_midnight())
        if self._today != (today := self.shell.clock.today()):
            self._today = today
            self._step(0)

    def _day(self, day: date) -> Node:
        if day.month != self._month.month:
            return Space()
        mark = _MARKS.get(self._states.get(day, DayState.OPEN))
        figure = Heading(str(day.day), 17, "dim" if day > self._today else "text", 0.5)
        content = Column(figure, glyph(mark[0], 16, mark[1]) if mark else None, gap=0, align=0.5)
        spoken = f"{formats.date(day)}: {mark[2] if mark else 'not played'}"
        key = Key(
            f"day-{day.day}",
            spoken,
            lambda: launch(self.nav, self.games, self.games.open_day(day)),
            Zoom(content, 1.3),
            2,
        )
        key.chosen, key.tint = day == self._today, mark[1] if mark else None
        return key

    def build(self, style: Style) -> Node:
        month = self._month
        days = [
            self._day(day) for day in calendar.Calendar().itermonthdates(month.year, month.month)
        ]
        weekdays = Grid([label(name[:2], 0.5) for name in calendar.day_abbr], 7, gap=4)
        grid = Box(
            Column(weekdays, Grid(days, 7, gap=4).grown(), gap=4),
            least=(7 * 50, 0),
        )
        side = Column(
            stepper("month", "", f"{month:%B %Y}", self._step),
            Flow(
                stat("Streak", str(self._streaks.current), "accent", roomy=True),
                stat("Best", str(self._streaks.best), roomy=True),
            ).grown(),
            stat(
                "Next code in",
                formats.clock(self.shell.clock.seconds_to_midnight()),
                "good",
                roomy=True,
            ),
            caption("Pick a day that you missed to play it as practice.", 0.5),
        )
        return tabbed(self.shell, self.book, self.route, beside(style, grid.grown(1.7), side))
