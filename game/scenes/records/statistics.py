"""How a player is doing, beside how the computer does."""

from dataclasses import dataclass
from functools import partial

from game.play.record_book import RecordBook
from game.rules.variant import CLASSIC, HARD, VARIANTS
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.records.tabs import tabbed
from game.solver.review import Review, review
from game.solver.strategies import average_guesses
from game.text.modes import mode_title
from game.ui.buttons import cycled, stepper
from game.ui.charts import Bars, Trend
from game.ui.frames import beside, nothing_yet
from game.ui.layout import Column, Grid, Node
from game.ui.style import Style
from game.ui.text import label
from game.ui.widgets import Panel, stat

_MODES = ("classic", "hard", "daily", "digits")
_RECENT = 20


@dataclass(eq=False)
class StatisticsScene(Scene[routes.Statistics]):
    book: RecordBook

    first_focus = "tab-Statistics"

    def set_up(self) -> None:
        self._mode = _MODES[0]
        self._step(0)

    def _step(self, by: int) -> None:
        self._mode = cycled(_MODES, self._mode, by)
        records = self.book
        self._figures = records.statistics(self._mode)
        recent = records.page(self._mode, 0, _RECENT)[::-1]
        unaided = [
            record for record in recent if not (record.round.practice or record.round.hinted)
        ]
        self._skills = {record.round.id: record.skill for record in unaided}
        self._ungraded = [record.round for record in unaided if record.skill is None]
        self._grade()

    def _grade(self) -> None:
        """Games that were never reviewed are graded now, one after another."""
        self.worker.cancel()
        if self._ungraded:
            game = self._ungraded.pop()
            self.worker.start(review(game.variant, game.rows), partial(self._graded, game.id))

    def _graded(self, game_id: str, graded: Review) -> None:
        self._skills[game_id] = skill = graded.skill
        if skill is not None:
            self.book.set_skill(game_id, skill)
        self._grade()

    def build(self, style: Style) -> Node:
        figures, variant = self._figures, VARIANTS.get(self._mode, CLASSIC)
        tiles = [
            stat("Played", f"{figures.played:,}"),
            stat("Cracked", f"{figures.cracked:,}", "good"),
            stat(
                "Average guesses",
                f"{figures.average:.2f}" if figures.average else "–",
                "accent",
            ),
            # Hard's strategy is the best found, not one that is proved perfect.
            stat(
                "Best known play" if variant is HARD else "With perfect play",
                f"{average_guesses(variant):.2f}",
            ),
        ]
        bars = [
            (str(count), figures.distribution.get(count, 0))
            for count in range(1, variant.limit + 1)
        ]
        skills = [skill for skill in self._skills.values() if skill is not None]
        spread = Bars(bars) if figures.cracked else nothing_yet("chart", "Crack a code to begin.")
        trend = (
            Trend(skills)
            if skills
            else nothing_yet("hint", "Each game’s skill will be plotted here.")
        )
        charts = beside(
            style,
            Panel(Column(label("Games by guesses taken"), spread)).grown(),
            Panel(Column(label("Skill in recent games"), trend)).grown(),
            8,
        )
        mode = stepper("mode", "", mode_title(self._mode), self._step)
        return tabbed(
            self.shell,
            self.book,
            self.route,
            Column(mode, Grid(tiles, 2 if style.portrait else 4), charts),
        )
