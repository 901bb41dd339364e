"""A finished game: one thing to do better, then each row, and last the computer's own game."""

from dataclasses import dataclass

from game.input.actions import Action, Input, Pointer, Stroke
from game.play.rounds.games import Games
from game.play.rounds.reviews import Reviews
from game.rules.feedback import Row
from game.rules.safe import Safe
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.scenes.parts.launch import launch
from game.scenes.solo import review_figures as figures
from game.scenes.solo import review_pages as pages
from game.scenes.solo.review_rows import ReviewRows
from game.solver import Review
from game.system.audio import Sound
from game.text import formats, games
from game.text import review as words
from game.text.translation import tr, trc
from game.text.tutorial import spoken_secret
from game.ui.core import Box, Column, Flow, Node, Scroll
from game.ui.paint import Style
from game.ui.vault import Backdrop, back_button, beside
from game.ui.widgets import Button

_DOUBLE_CLICK = 0.3


@dataclass(eq=False)
class ReviewScene(Scene[routes.Review]):
    games: Games
    reviews: Reviews

    first_focus = "step-more"

    def set_up(self) -> None:
        self._game = game = self.route.round
        self._rows = self.route.told or game.rows
        self._review: Review | None = None
        self._line: tuple[Row, ...] = ()
        self._more = False
        self._pager = Pager(self, "step", len(self._rows) + 2)
        self._tray: ReviewRows | None = None
        self.worker.start(self.reviews.computer_line(game), self._played)

    def _played(self, line: tuple[Row, ...]) -> None:
        self._line = line
        self.worker.start(self.reviews.review(self._game, self._rows), self._reviewed)

    def _reviewed(self, result: Review) -> None:
        self._review = result
        self._pager.go(self._pager.index)

    def tick(self, steps: int) -> None:
        self.watch(round(self._progress, 1))

    @property
    def _progress(self) -> float:
        return self.worker.progress if self._line and not self._review else 0

    @property
    def _on_summary(self) -> bool:
        return self._pager.index == 0

    @property
    def _on_computer(self) -> bool:
        return self._pager.index > len(self._rows)

    @property
    def _row(self) -> int | None:
        """The row that the page is about."""
        if self._on_summary and self._review:
            return self._review.turning_point if self._more else self._review.lesson_row
        return None if self._on_summary or self._on_computer else self._pager.index - 1

    def announcement(self) -> str:
        game, result, row = self._game, self._review, self._row
        if not result:
            return tr("Working it out…")
        if self._on_computer:
            return words.spoken_line(game.variant, self._line)
        if row is not None and not self._on_summary:
            if self._more:
                return words.spoken_figures(game.variant, row, result.grades[row])
            return words.spoken_row(game.variant, result, row)
        if self._more:
            summary = words.spoken_summary(game.variant, result)
            return formats.sentences((summary, words.computer_takes(len(self._line))))
        about = (games.outcome(game), spoken_secret(game.variant, game.secret))
        return formats.sentences((*about, words.spoken_lesson(game.variant, result)))

    def details(self) -> list[str]:
        game = self._game
        rows = games.latest_first(game.variant, self._line if self._on_computer else self._rows)
        return [self.announcement(), *rows, spoken_secret(game.variant, game.secret)]

    def intercept(self, item: Input) -> bool:
        settled = self.now > self.opened + _DOUBLE_CLICK
        if isinstance(item, Pointer) and item.stroke is Stroke.DOWN and settled and self._tray:
            row = self._tray.row_at(item.x, item.y)
            if row is not None and not self._on_computer:
                self.output.play(Sound.PRESS)
                self._pager.go(row + 1)
                self.stale = True
        return self._pager.intercept(item)

    def _toggle_more(self) -> None:
        self._more = not self._more
        self._pager.go(self._pager.index)

    def _prove(self) -> None:
        self.worker.start(self.reviews.as_safe(self._game, self._rows[: self._row]), self._proved)

    def _proved(self, safe: Safe | None) -> None:
        if safe:
            self.nav.go(routes.ShowHow(safe, self._game.mode))
        else:
            self.output.show(tr("There is no short way here: test codes against every row."))

    def _retry(self) -> None:
        launch(self.shell, self.games.retry(self._game, self._row or 0))

    def _place(self) -> str:
        if self._on_summary:
            return tr("Review")
        if self._on_computer:
            return tr("The computer’s game")
        return tr("Row {row} of {rows}", row=self._pager.index, rows=len(self._rows))

    def _tray_of_rows(self, style: Style) -> ReviewRows:
        game, result, row = self._game, self._review, self._row
        if result and self._on_computer:
            return ReviewRows(style, game.variant, game.secret, self._line)
        if result and self._more:
            return ReviewRows(style, game.variant, game.secret, self._rows, row, result.grades)
        marks = pages.tip_marks(result, row, self._pager.turned)
        return ReviewRows(style, game.variant, game.secret, self._rows, row, marks=marks)

    def _detail(self, zoom: float) -> Node:
        game, result, row, turned = self._game, self._review, self._row, self._pager.turned
        if not result:
            return pages.waiting(self._progress)
        if self._on_computer:
            return pages.computer(game, len(self._line), turned)
        if self._on_summary and self._more:
            return figures.summary(game, result, len(self._line), turned, zoom)
        if row is not None and self._more:
            return figures.row(game.variant, result.grades[row], turned, zoom)
        how = None
        if row is not None and result.grades[row].before == 1:
            how = Button("how", tr("Show me how"), self._prove, primary=True)
        if row is None or self._on_summary:
            return pages.lesson(game.variant, result, turned, zoom, how)
        return pages.row(game.variant, result, row, turned, zoom, how)

    def _buttons(self, style: Style) -> Node:
        buttons = [back_button(self.nav.back).grown()]
        retry = Button("retry", tr("Retry from here"), self._retry, Action.HINT).grown(2)
        if style.large_text:
            back = Button("back", "", self.nav.back, Action.BACK, icon="left", spoken=tr("Back"))
            buttons, retry = [back], Button("retry", tr("Retry"), self._retry, Action.HINT).grown()
        if self._row is not None:
            buttons.append(retry)
        if not self._on_computer:
            text = trc("show figures and charts", "More")
            more = Button("more", text, self._toggle_more, Action.NOTES, chosen=self._more)
            buttons.append(more.grown())
        return Flow(*buttons, gap=6)

    def build(self, style: Style) -> Node:
        # Kept, because `intercept` asks it which row was pressed.
        self._tray = self._tray_of_rows(style)
        side = Column(
            Scroll("detail", self._detail(1.3 if style.roomy else 1)),
            self._pager.stepper(self._place()),
            self._buttons(style),
            gap=6,
        )
        plain, figured = (0.98, 1.36) if style.large_text else (0.9, 1.12)
        both = beside(style, self._tray.grown(figured if self._more else plain), side.grown(), 8)
        page = Box(both, most=(1100, 1200 if style.portrait else 700))
        return Backdrop(page, self.shell.presentations[self._game.mode].metal)
