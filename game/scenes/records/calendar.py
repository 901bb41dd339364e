"""The Daily's calendar and streaks."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date

from game.play.records.record_book import RecordBook
from game.play.rounds.games import Games
from game.rules.records import DayState
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.launch import launch
from game.scenes.records.tabs import tabbed
from game.text import formats, records
from game.text.refusals import DeclinedError
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Line, Node, Space, Spoken, Zoom
from game.ui.paint import NEVER, Ink, Style
from game.ui.vault import Door, DoorWall, note
from game.ui.widgets import Heading, Key, Panel, glyph, label, stat, stepper

_WEEK = 7
_MARKS: dict[DayState, tuple[str, Ink]] = {
    DayState.CRACKED: ("tick", "on_accent"),
    DayState.FAILED: ("cross", "bad"),
    DayState.PLAYING: ("play", "accent"),
    DayState.PRACTISED: ("ring", "dim"),
}


@dataclass(eq=False)
class CalendarScene(Scene[routes.Calendar]):
    book: RecordBook
    games: Games

    first_focus = "tab-Daily"

    def set_up(self) -> None:
        dated = self.book.dated_mode
        assert dated
        self._metal = self.shell.presentations[dated.name].metal
        self._month = self.shell.clock.today()
        self._new_day()

    def _new_day(self) -> None:
        self._today = today = self.shell.clock.today()
        self._cracked = self.book.month(today.year, today.month)[today] is DayState.CRACKED
        self._streaks = self.book.streaks()
        self._step(0)

    def _step(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        if by > 0 and date(year, month + 1, 1) > self._today:
            raise DeclinedError(tr("That month has not come yet."))
        self._month = date(year, month + 1, 1)
        self._states = self.book.month(year, month + 1)

    def tick(self, steps: int) -> None:
        self.watch(self.shell.clock.seconds_to_midnight())
        if self._today != self.shell.clock.today():
            self._new_day()

    def _day(self, day: date) -> Node:
        """A cracked date turns to gold."""
        if day not in self._states:
            return Space()
        state = self._states[day]
        mark, cracked = _MARKS.get(state), state is DayState.CRACKED
        ink: Ink = "on_accent" if cracked else "dim" if day > self._today else "text"
        figure = Heading(formats.number(day.day), 17, ink, 0.5)
        content = Column(figure, glyph(mark[0], 14, mark[1]) if mark else None, gap=0, align=0.5)
        said = tr(
            "{setting}: {value}", setting=formats.long_date(day), value=records.day_state(state)
        )

        def open_day() -> None:
            launch(self.shell, self.games.open_day(day))

        key = Key(f"day-{day.day}", said, open_day, Zoom(content, 1.3), 2)
        key.primary, key.chosen = cracked, day == self._today
        return key

    def _calendar(self) -> Node:
        month = self._month
        dates = Calendar(formats.first_weekday()).itermonthdates(month.year, month.month)
        heads = Spoken(
            _week([label(name, 0.5) for name in formats.weekdays()]),
            formats.sequence(formats.weekdays()),
        )
        days = [self._day(day) for day in dates]
        weeks = (_week(days[start : start + _WEEK]).grown() for start in range(0, len(days), _WEEK))
        return Panel(Column(heads, *weeks, gap=3), (14, 10))

    def build(self, style: Style) -> Node:
        streak, best = map(formats.number, (self._streaks.current, self._streaks.best))
        wait = formats.clock(self.shell.clock.seconds_to_midnight())
        door = Door(self._metal, opens=NEVER if self._cracked else None)
        wall = DoorWall(
            door,
            top=(stat(tr("Streak"), streak, "good"), stat(trc("streak", "Best"), best)),
            bottom=(None, stat(tr("Next code in"), wait, "text", 22)),
        )
        hint = note(tr("Pick a day that you missed to play it as practice."))
        month = stepper("month", "", formats.month_and_year(self._month), self._step)
        body: Node
        if style.large_text:
            body = Column(month, self._calendar().grown(), wall, hint)
        elif style.portrait:
            body = Column(wall, hint, self._calendar().grown(1.4), month)
        else:
            sides = [
                Column(month, self._calendar().grown(), gap=6).grown(1.5),
                Column(wall, hint).grown(),
            ]
            body = Line(*(sides[::-1] if style.left_handed else sides), gap=12).grown()
        return tabbed(self.shell, self.book, self.route, style, self._metal, body)


def _week(cells: list[Node]) -> Node:
    """Always one line of seven, however large the text."""
    return Line(*(Box(cell).grown() for cell in cells), gap=3)
