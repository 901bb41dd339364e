"""Rush, on the screens that all games share."""

from dataclasses import replace

from game.play.modes.rush import RECENT_RUNS, BestRun, RushSummary
from game.play.rush.session import RushSession
from game.rules.records import Record
from game.rules.rush import BEST_COMBO, IN_A_ROW, POINTS_PER_GRADE, Run
from game.scenes import routes
from game.scenes.framework import Caption, GivingUp, ManualPage, Presentation, Reader, Shared
from game.scenes.rush.shared import shared_run
from game.text import formats
from game.text.records import Bar, Sheet
from game.text.results import points_words
from game.text.translation import tr, trc
from game.ui.core import Column, Node
from game.ui.paint import NEVER, Metal
from game.ui.vault import Door, Lamps, TimedDoor, combo_meter


def _page(reader: Reader) -> ManualPage:
    streak, combo = IN_A_ROW + 2, 2
    door = Door(RUSH.metal, lamps=Lamps(3, 2), size=140)
    return ManualPage(
        RUSH.title,
        Column(door, combo_meter(streak, combo, NEVER)),
        tr("Combo: {combo}. In a row: {streak}.", combo=combo, streak=streak),
        [
            tr("Only one code fits all the rows. Open as many safes as you can in 3 minutes!"),
            tr(
                "An easy safe scores {points}, and harder ones more. Every 3 in a row raise "
                "your combo, up to ×{most}.",
                points=POINTS_PER_GRADE,
                most=BEST_COMBO,
            ),
            tr("A wrong answer costs 10 seconds and your combo."),
        ],
    )


class _Rush(Presentation):
    name = "rush"
    metal = Metal.VIOLET
    pages = (_page,)

    @property
    def title(self) -> str:
        # Translators: a race against the clock.
        return trc("mode", "Rush")

    @property
    def dare(self) -> str:
        return tr("Beat the clock!")

    def notes(self, status: BestRun) -> tuple[str, ...]:
        if status.unfinished:
            return (tr("Under way"),)
        if status.long:
            return (tr("6 minutes, not ranked"),)
        if status.score:
            return (tr("Your best: {score}", score=status.score),)
        return (tr("3 minutes. How many?"),)

    def picture(self, status: BestRun) -> Node:
        return TimedDoor(self.metal)

    def screen(self, session: RushSession) -> routes.Route:
        return routes.Rush(session)

    def result(self, record: Record[Run], *, fresh: bool) -> routes.Route:
        return routes.RushResult(record)

    def caption(self, session: RushSession) -> Caption:
        return Caption(self.title, [points_words(session.view.score)])

    @property
    def giving_up(self) -> GivingUp:
        return replace(super().giving_up, stake=tr("It will not be ranked."))

    def shared(self, game: Run) -> Shared:
        return shared_run(self.title, game, self.metal)

    def sheet(self, summary: RushSummary) -> Sheet:
        figures = {
            trc("games", "Played"): formats.number(summary.played),
            tr("Best score"): formats.number(summary.best),
            tr("Average score"): formats.number(summary.average),
        }
        first = summary.played - len(summary.recent) + 1
        to_come = [0] * (RECENT_RUNS - len(summary.recent))
        bars = [
            Bar(formats.number(number), score, points_words(score))
            for number, score in enumerate([*summary.recent, *to_come], first)
        ]
        return Sheet(figures, tr("Recent scores"), bars)


RUSH = _Rush()
