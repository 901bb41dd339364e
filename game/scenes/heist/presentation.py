"""Heist, on the screens that all games share."""

from game.play.heist.session import HeistSession
from game.play.modes.heist import HeistStatus, HeistSummary
from game.rules.heist.doors import ALARMS, SHORT, SHORT_ALARM, plan_id
from game.rules.heist.heist import Heist, table_of
from game.rules.heist.tools import Tool
from game.rules.locks import LOCKS
from game.rules.records import Record
from game.rules.score import POINTS_PER_GUESS
from game.rules.variant import PLAIN
from game.scenes.framework import (
    Caption,
    GivingUp,
    HistoryLine,
    ManualPage,
    Presentation,
    Reader,
    Shared,
    Ticket,
)
from game.scenes.heist.routes import HeistChoice, HeistDoor, HeistLobby, HeistResult
from game.scenes.routes import Route
from game.text import formats, heist
from game.text.locks import lock_name, lock_rule
from game.text.mood import Mood
from game.text.records import Bar, Sheet
from game.text.translation import tr, trc, trn
from game.ui.board.lock_looks import lock_emblem
from game.ui.core import Box, Column, LeftToRight, Line, Node
from game.ui.heist import Purse, Way, door_lines, tool_picture
from game.ui.paint import Metal
from game.ui.vault import Robot
from game.ui.widgets import Display, Heading, Strip, Text


def _run_page(reader: Reader) -> ManualPage:
    doors, purse = len(ALARMS[1].sizes), 9
    state = Display(Column(LeftToRight(Way(doors, 2, 40)), Purse(purse, 34), gap=10), (14, 10))
    tools = Line(*(tool_picture(tool, 52) for tool in Tool), gap=14, align=0.5)
    return ManualPage(
        heist.title(),
        Column(state, tools, gap=18, align=0.5),
        formats.sentences([heist.purse_words(purse), *map(heist.tool_name, Tool)]),
        [
            tr("All the doors share one purse of guesses. If it runs out, you are caught."),
            tr("Pick one of two doors. One saves you guesses, and the other holds more loot."),
            tr("Each tool works once. Keep it for when you need it."),
            tr(
                "You score the loot, plus {points} for each guess left at the end.",
                points=POINTS_PER_GUESS,
            ),
        ],
    )


def _locks_page(reader: Reader) -> ManualPage:
    tricks = [lock for lock in LOCKS if lock != PLAIN]

    def line(lock: str) -> Node:
        words = Column(
            Heading(lock_name(lock), 15, "accent"), Text(lock_rule(lock), 15), gap=0, align=0.5
        )
        return Strip(Line(lock_emblem(lock, 32), words.grown())).grown()

    return ManualPage(
        tr("Trick locks"),
        Column(*map(line, tricks), gap=3),
        formats.sentences(f"{lock_name(lock)}: {lock_rule(lock)}" for lock in tricks),
        [
            tr("If your guess is right, every lock has to open."),
            tr("The counter always tells the truth."),
            tr("With late pins, use your second guess to try other symbols."),
            tr("Luck cannot crack Shifty. Pick guesses that rule out lots of codes."),
        ],
    )


class _Heist(Presentation):
    name = Heist.mode
    metal = Metal.MIDNIGHT
    lobby = HeistLobby()
    pages = (_run_page, _locks_page)

    @property
    def title(self) -> str:
        return heist.title()

    @property
    def dare(self) -> str:
        return tr("Don’t get caught!")

    def teaser(self, start: float) -> Node:
        """The purse drains."""
        purse, doors = SHORT_ALARM.purse, len(SHORT_ALARM.sizes)
        state = Column(LeftToRight(Way(doors, doors - 1, 44)), Purse(2, 34, purse, start + 1.5))
        return Line(Robot(Mood.WORRIED, 110, start + 2.5).grown(0.5), Display(state).grown())

    def table_title(self, table: str) -> str:
        return heist.full_title(next(n for n in (SHORT, *ALARMS) if table_of(n) == table))

    def notes(self, status: HeistStatus) -> tuple[str, ...]:
        if status.unfinished:
            return (heist.door_place(status.unfinished),)
        if status.level > 1:
            return (heist.level_name(status.level),)
        return (tr("Every guess counts"),)

    def picture(self, status: HeistStatus) -> Node:
        return Robot(Mood.SMUG, 60)

    def screen(self, session: HeistSession) -> Route:
        return HeistDoor(session) if session.view.door else HeistChoice(session)

    def result(self, record: Record[Heist], *, fresh: bool) -> Route:
        return HeistResult(record, fresh)

    def caption(self, session: HeistSession) -> Caption:
        view = session.view
        left = trn("{count} guess left", "{count} guesses left", view.purse)
        return Caption(heist.full_title(view.level), [heist.door_place(view), left])

    @property
    def giving_up(self) -> GivingUp:
        return GivingUp(tr("Give up"), tr("Give up?"), tr("It will not be ranked."))

    def history_line(self, record: Record[Heist]) -> HistoryLine:
        game = record.game
        run = game.progress
        locks = [break_in.job.lock for break_in in run.break_ins]
        return HistoryLine(
            heist.full_title(game.plan.level),
            heist.outcome(game),
            game.day,
            ("tick", "good") if run.won else ("cross", "bad"),
            run.score,
            Line(*(lock_emblem(lock, 22) for lock in locks), gap=1),
            formats.sequence([lock_name(lock) for lock in locks]),
        )

    def shared(self, game: Heist) -> Shared:
        run, how = game.progress, tr("A friend can enter it under Heist to play the same doors.")
        break_ins = (
            heist.break_in_words(number, break_in)
            for number, break_in in enumerate(run.break_ins, 1)
        )
        title = formats.labels([heist.full_title(game.plan.level), heist.origin_words(game)])
        return Shared(
            heist.share_text(game),
            heist.headline(game),
            formats.sentences([title, tr("Score: {score}.", score=run.score)]),
            Column(
                *(Box(Strip(line), most=(1e4, 72)).grown() for line in door_lines(run)),
                gap=3,
                align=0.5,
            ),
            formats.sentences(break_ins),
            Ticket(tr("Heist ID"), plan_id(game.plan), how, spelt=True),
            run.won,
        )

    def sheet(self, summary: HeistSummary) -> Sheet:
        figures = {
            trc("games", "Played"): formats.number(sum(summary.doors.values())),
            tr("Getaways"): formats.number(summary.won),
            tr("Best score"): formats.number(summary.best),
            tr("Alarm level"): formats.number(summary.level),
        }
        bars = [
            Bar(
                formats.number(doors),
                runs,
                trn(
                    "Doors cracked: {doors}, in {count} Heist",
                    "Doors cracked: {doors}, in {count} Heists",
                    runs,
                    doors=doors,
                ),
            )
            for doors in range(len(ALARMS[1].sizes) + 1)
            for runs in [summary.doors.get(doors, 0)]
        ]
        return Sheet(figures, tr("Doors cracked"), bars)


HEIST = _Heist()
