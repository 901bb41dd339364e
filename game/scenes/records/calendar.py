"""The Daily and the daily safe: a card for each, beside one calendar of medals and stars."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date
from functools import partial

from game.play.offer import Offer
from game.play.records.record_book import RecordBook
from game.play.rounds.games import Games
from game.play.rounds.reviews import Reviews
from game.play.safes.daily_safes import DailySafes
from game.rules.daily import Streaks
from game.rules.records import DayState
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.launch import launch
from game.scenes.records.tabs import tabbed
from game.solver import Medal
from game.text import formats, records
from game.text.controls import with_value
from game.text.locks import lock_name
from game.text.refusals import DeclinedError
from game.text.review import medal_name
from game.text.safes import stars_words
from game.text.translation import tr, trc
from game.ui.core import Box, Cached, Column, Command, Fitting, Line, Node, Space, Spoken, Zoom
from game.ui.paint import SMALL, Ink, Metal, Style
from game.ui.vault import Backdrop, Door, beside, medal, stars, titled
from game.ui.widgets import Display, Heading, Key, Panel, Text, Title, glyph, label, stepper

_WEEK = 7
_MARKS: dict[DayState, tuple[str, Ink]] = {
    DayState.CRACKED: ("tick", "good"),
    DayState.FAILED: ("cross", "bad"),
    DayState.PLAYING: ("play", "accent"),
    DayState.PRACTISED: ("ring", "dim"),
}
_TO_PLAY = (DayState.OPEN, DayState.PLAYING)


@dataclass(eq=False)
class CalendarScene(Scene[routes.Calendar]):
    book: RecordBook
    games: Games
    reviews: Reviews
    safes: DailySafes
    offer: Offer

    def set_up(self) -> None:
        self._today = self._day = self._month = self.shell.clock.today()
        self._medals: dict[date, Medal] = {}

    def shown(self) -> None:
        """A game may have been played on top of it."""
        self._read()
        self.first_focus = self._first_card() if self.route.alone else "tab-Daily"

    def _read(self) -> None:
        """The month on show, with its medals once they are known."""
        self._codes = self.book.month(self._month.year, self._month.month)
        self._safes = self.safes.states(self._codes)
        self._stars, self._streaks = self.safes.stars(), (self.book.streaks(), self.safes.streaks())
        self.worker.start(self.reviews.daily_medals(self._codes), self._graded)

    def _graded(self, medals: dict[date, Medal]) -> None:
        self._medals = medals

    def _first_card(self) -> str:
        waiting = self._codes[self._day] not in _TO_PLAY and self._safes[self._day] in _TO_PLAY
        return "safe" if waiting else "code"

    def _step(self, by: int) -> None:
        year, month = divmod(self._month.year * 12 + self._month.month - 1 + by, 12)
        if by > 0 and date(year, month + 1, 1) > self._today:
            raise DeclinedError(tr("That month has not come yet."))
        self._month = date(year, month + 1, 1)
        self._read()
        self._day = self._today if self._today in self._codes else self._month

    def tick(self, steps: int) -> None:
        self.watch(self.shell.clock.seconds_to_midnight() // 60)
        if self._today != self.shell.clock.today():
            self.set_up()
            self.shown()
            self.stale = True

    def announcement(self) -> str:
        return formats.sentences([self._date(), *self._states(self._day)])

    def _date(self) -> str:
        return tr("Today") if self._day == self._today else formats.long_date(self._day)

    def _code_state(self, day: date) -> str:
        won = self._medals.get(day)
        return medal_name(won) if won else records.day_state(self._codes[day])

    def _safe_state(self, day: date) -> str:
        won = self._stars.get(day)
        return stars_words(won) if won else records.day_state(self._safes[day])

    def _states(self, day: date) -> list[str]:
        states = {tr("Daily code"): self._code_state(day), tr("Daily safe"): self._safe_state(day)}
        return [with_value(name, each) for name, each in states.items()]

    def _pick(self, day: date) -> None:
        if day > self._today and DayState.PLAYING not in (self._codes[day], self._safes[day]):
            raise DeclinedError(tr("That day has not come yet."))
        self._day = day
        self.interaction.focus = self._first_card()

    def _cell(self, day: date) -> Node:
        if day not in self._codes:
            return Space()
        won, count = self._medals.get(day), self._stars.get(day)

        def mark(state: DayState) -> Node | None:
            return glyph(_MARKS[state][0], 13, _MARKS[state][1]) if state in _MARKS else None

        ink: Ink = "accent" if day == self._today else "dim" if day > self._today else "text"
        number = Heading(formats.number(day.day), 15, ink, 0.5)
        code = medal(won.name.lower(), 22) if won else mark(self._codes[day])
        safe = stars(count, 12) if count else mark(self._safes[day])
        content = Column(Line(number, code, gap=2, align=0.5), safe, gap=0, align=0.5)
        said = formats.sentences([formats.long_date(day), *self._states(day)])
        key = Key(f"day-{day.day}", said, partial(self._pick, day), Zoom(content, 1.45), 2)
        key.chosen = day == self._day
        return key

    def _calendar(self) -> Node:
        month = self._month
        dates = Calendar(formats.first_weekday()).itermonthdates(month.year, month.month)
        heads = Spoken(
            _week([label(name, 0.5) for name in formats.weekdays()]),
            formats.sequence(formats.weekdays()),
        )
        days = [self._cell(day) for day in dates]
        weeks = (_week(days[start : start + _WEEK]).grown() for start in range(0, len(days), _WEEK))
        return Panel(Column(heads, *weeks, gap=3), (12, 8))

    def _card(
        self, name: str, title: str, picture: Node, about: str, streaks: Streaks, command: Command
    ) -> Node:
        said = [title, about]
        lines: list[Node] = [Title(title, 20), Text(about, SMALL, align=0.5)]
        if not self.offer.visits:
            said.append(
                tr("Streak: {streak}. Best: {best}.", streak=streaks.current, best=streaks.best)
            )
            flame = glyph("flame", 18, "accent" if streaks.current else "dim")
            streak = Text(said[-1], SMALL, "accent", 0.5)
            lines.append(Fitting(Line(flame, streak, gap=3, align=0.5), streak))
        words = Zoom(Column(*lines, gap=3, align=0.5), 1.45)
        content = Display(Line(picture.grown(0.62), words.grown(), gap=6), (8, 8))
        return Key(name, formats.sentences(said), command, content, (4, 5)).grown()

    def _code_card(self) -> Node:
        day, won = self._day, self._medals.get(self._day)
        about = self._code_state(day)
        if self._codes[day] is DayState.OPEN:
            about = tr("One go, no hints") if day == self._today else tr("Play it as practice")
        picture = medal(won.name.lower(), 40, 200) if won else Door(Metal.BRASS, size=48)

        def command() -> None:
            launch(self.shell, self.games.open_day(day))

        return self._card("code", tr("Daily code"), picture, about, self._streaks[0], command)

    def _safe_card(self) -> Node:
        day, won = self._day, self._stars.get(self._day)
        about = self._safe_state(day)
        if self._safes[day] is DayState.OPEN:
            locks = formats.listed([lock_name(lock) for lock in self.safes.locks(day)])
            about = trc("a safe's lock", "Lock: {lock}", lock=locks or lock_name("plain"))
        picture = Zoom(stars(won, 22), 2) if won else Door(Metal.JADE, size=48)

        def command() -> None:
            launch(self.shell, self.safes.open(day))

        return self._card("safe", tr("Daily safe"), picture, about, self._streaks[1], command)

    def build(self, style: Style) -> Node:
        title = self.shell.presentations["daily"].title
        if self.offer.visits:
            both = Box(Column(self._code_card(), self._safe_card()), most=(640, 700)).grown()
            return Backdrop(titled(self.nav.back, title, both), Metal.BRASS)
        left = max(60, self.shell.clock.seconds_to_midnight() // 60 * 60)
        wait = Text(tr("New ones in {time}", time=formats.duration(left)), SMALL, "dim", 0.5)
        head = Display(Column(Heading(self._date(), 17, "accent", 0.5), wait, gap=0), (8, 4))
        cards = Column(head, self._code_card(), self._safe_card(), gap=5)
        marks = (self._codes, self._safes, self._stars, self._medals)
        state = (self, self._today, self._day, *(tuple(each.items()) for each in marks))
        grid = Cached(state, self._calendar).grown()
        month = Column(
            stepper("month", "", formats.month_and_year(self._month), self._step), grid, gap=6
        )
        if style.large_text:
            body: Node = Column(cards, month)
        else:
            body = beside(style, month.grown(1.4), cards.grown(), 8)
        if self.route.alone:
            return Backdrop(titled(self.nav.back, title, body), Metal.BRASS)
        return tabbed(self.shell, self.book, self.route, style, Metal.BRASS, body)


def _week(cells: list[Node]) -> Node:
    """Always one line of seven, however large the text."""
    return Line(*(Box(cell).grown() for cell in cells), gap=3)
