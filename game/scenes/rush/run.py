"""A Rush being played: a countdown, then one safe after another against the clock."""

import math

from game.input.actions import Action, Input, Press
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.rush import PENALTY_SECONDS, SECONDS, Answer
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.board import Board
from game.scenes.rush.presentation import RUSH
from game.system.audio import Music, Sound
from game.text import formats, games
from game.text.board import draft_words
from game.text.modes import code_shape
from game.text.refusals import DeclinedError
from game.text.symbols import code_words
from game.text.translation import tr, trn
from game.ui.board.counter import legend
from game.ui.board.rows import CodeView
from game.ui.board.safe_tray import safe_key
from game.ui.core import Box, Column, Line, Node, Scroll, Zoom
from game.ui.paint import NEVER, Style
from game.ui.vault import (
    BOLTS,
    SWING,
    Backdrop,
    Door,
    DoorWall,
    Lamps,
    beside,
    combo_meter,
    note,
)
from game.ui.widgets import Display, Panel, Stamped, Text, Title, stat

_COUNT_FROM = 3
_SETTLING, _READING = 0.6, 4.0
"""Before the countdown begins: for one who knows the rules, and for one who must read them."""
_STANDS_OPEN = SWING + 0.5
_NEWS_LASTS = 2.5
_BRISK_FROM, _FINAL_FROM = 90, 30
_CALLED = (60, 30, 10)
_TICKING = 10
_WAIT = (Action.CHECK, Action.NOTES, Action.DELETE, Action.CLEAR, Action.BACK)


class RushScene(Board[routes.Rush]):
    def set_up(self) -> None:
        super().set_up()
        self._session = session = self.route.session
        self._count, self._seconds = 0, session.view.seconds_left
        self._last: tuple[Answer, int] | None = None
        self._answered = self._raised = self._starts = NEVER

    def shown(self) -> None:
        if not self._session.view.started:
            wait = _READING if self._session.is_first else _SETTLING
            self._starts, self._count = self.now + wait + _COUNT_FROM, _COUNT_FROM + 1
            self.deaf_until = self.now + _SETTLING  # A doubled press would land on Pause.

    @property
    def music(self) -> Music | None:
        if self._count:
            return None
        if self._seconds > _BRISK_FROM:
            return Music.RUSH_CALM
        return Music.RUSH_BRISK if self._seconds > _FINAL_FROM else Music.RUSH_FINAL

    def tick(self, steps: int) -> None:
        self._session.tick(0 if self._count else steps)
        if self._count:
            self._count_down()
        self._follow()
        since = self.now - self._answered
        self.watch((self._count, self._seconds, since < _STANDS_OPEN, since < _NEWS_LASTS))

    def _count_down(self) -> None:
        count = max(0, math.ceil(self._starts - self.now))
        if count < self._count:
            self._count = count
            self.output.play(Sound.TUMBLER if count else Sound.BIG_CUT)
            if not count:
                self.interaction.focus = self.first_focus
                self.output.say(formats.sentences([tr("Go!"), self._safe_words()]), waits=True)

    def _follow(self) -> None:
        before, self._seconds = self._seconds, self._session.view.seconds_left
        if record := self._session.result:
            self.nav.swap(routes.RushResult(record))
        elif any(self._seconds <= called < before for called in _CALLED):
            self.output.say(self._time_words(), waits=True)
        elif self._seconds < min(before, _TICKING):
            self.output.play(Sound.TUMBLER)

    def save(self) -> None:
        self._session.save()

    def interrupted(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.nav.go(routes.Pause(self._session))

    def intercept(self, item: Input) -> bool:
        """With no Check button yet, an impatient Enter would fall to Pause."""
        if self._count and isinstance(item, Press) and (item.digit or item.action in _WAIT):
            raise DeclinedError(tr("Wait for the countdown."))
        return False

    @property
    def draft(self) -> Draft:
        return self._session.view.draft

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._session.view.rows

    def hint(self) -> None:
        raise DeclinedError(tr("Rush has no hints."))

    def refused(self, reason: str) -> None:
        if self._count:
            Scene.refused(self, reason)
        else:
            super().refused(reason)

    def _aim(self) -> str:
        if self._session.view.seconds != SECONDS:
            return tr(
                "Only one code fits all the rows. Open as many safes as you can in 6 minutes!"
            )
        return tr("Only one code fits all the rows. Open as many safes as you can in 3 minutes!")

    def _time_words(self) -> str:
        return tr("Time left: {time}.", time=formats.duration(self._seconds))

    def _safe_words(self) -> str:
        safe = self._session.view
        variant = safe.draft.variant
        return formats.sentences([code_shape(variant), *games.rows_words(variant, safe.rows)])

    def announcement(self) -> str:
        if self._count:
            return formats.sentences([RUSH.title, self._aim()])
        return formats.sentences(self.details())

    def details(self) -> list[str]:
        if self._count:
            return []
        run = self._session.view
        score = tr("Score: {score}.", score=run.score)
        combo = tr("Combo: {combo}. In a row: {streak}.", combo=run.combo, streak=run.streak)
        draft = [draft_words(run.draft)] if run.draft.symbols else []
        return [
            self._safe_words(),
            *draft,
            *self.noted(),
            formats.sentences([self._time_words(), score, combo]),
        ]

    def edit(self, draft: Draft) -> None:
        self._session.edit(draft)

    def check(self) -> None:
        before, output = self._session.view, self.output
        answer = self._session.answer()
        self._last, self._answered = (answer, before.worth), self.now
        self.next_row()
        self.notebook.forget()
        self.interaction.focus = self.first_focus
        output.play(Sound.COINS if answer.opened else Sound.LOSE)
        self.shell.rumble(0.6 if answer.opened else 0.3)
        if self._session.view.combo > before.combo:
            self._raised = self.now
            output.play(Sound.RANK)
        if not self._session.result:
            code = tr(
                "The code was {code}.", code=code_words(answer.safe.variant, answer.safe.answer)
            )
            output.say(
                formats.sentences([self._news(), "" if answer.opened else code, self._safe_words()])
            )
        self._follow()

    def _news(self) -> str:
        if self._last and self._last[0].opened:
            return trn("Open! {count} point.", "Open! {count} points.", self._last[1])
        return trn(
            "Wrong! That costs {count} second.",
            "Wrong! That costs {count} seconds.",
            PENALTY_SECONDS,
        )

    def build(self, style: Style) -> Node:
        return self._countdown(style) if self._count else super().build(style)

    def gauge(self, style: Style) -> Node:
        run = self._session.view
        combo = combo_meter(run.streak, run.combo, self._raised)
        return Column(
            combo, None if style.large_text else safe_key(style, run.draft.variant), gap=4
        )

    def asides(self, style: Style) -> list[Node]:
        return [safe_key(style, self.draft.variant)]

    def wall(self, style: Style) -> DoorWall:
        run, size = self._session.view, 30 if style.roomy else 24
        variant, short = run.draft.variant, self._seconds <= _FINAL_FROM
        since, lamps = self.now - self._answered, Lamps(run.seconds, self._seconds)
        door, prize = Door(RUSH.metal, variant, lamps=lamps, alarm=short), None
        if self._last and self._last[0].opened and since < _STANDS_OPEN:
            door.opens, door.coins = self._answered - BOLTS, 1
            prize = Stamped(Title(formats.code(f"+{self._last[1]}"), 34), self._answered)
        elif self._last and self._last[0].opened:
            door.shuts = self._answered + _STANDS_OPEN
        return DoorWall(
            door,
            top=(
                stat(tr("Time"), formats.clock(self._seconds), "bad" if short else "accent", size),
                stat(tr("Score"), formats.number(run.score), size=size),
            ),
            bottom=(None, self.pause_button()),
            note=self._note(style, since),
            heading=prize,
        )

    def _note(self, style: Style, since: float) -> Node | None:
        if self._last and not self._last[0].opened and since < _NEWS_LASTS:
            missed = self._last[0].safe
            code = Line(
                Text(tr("It was:"), 15), CodeView(missed.variant, missed.answer, 26), align=0.5
            )
            return Display(Column(Text(self._news(), 15, "bad", 0.5), code, gap=2), edge="bad")
        if self._last or style.large_text:  # It would take room from the rows.
            return None
        return note(tr("Enter the one code that fits every row."))

    def _countdown(self, style: Style) -> Node:
        count, variant = min(self._count, _COUNT_FROM), self._session.view.draft.variant
        number: Node = Stamped(Title(formats.number(count), 96), self._starts - count)
        if self._count > _COUNT_FROM:
            number = Title(tr("Get ready!"), 44)
        words = Column(
            Display(Zoom(number, 1.9)).grown(),
            Text(self._aim(), 18, align=0.5),
            Box(legend(variant, 16), most=(270, 0)),
            Box(self.pause_button(), least=(0, 54)),
            gap=12,
        )
        panel = Panel(Scroll("rush", words), 18)
        if style.large_text:
            return Backdrop(panel, RUSH.metal)
        door = Door(RUSH.metal, variant, RUSH.title, shuts=self.opened, size=200)
        side = Box(panel, least=(0, 380), most=(560, 440)).grown(0 if style.portrait else 1)
        return Backdrop(Box(beside(style, door, side, 16), most=(1000, 1000)), RUSH.metal)
