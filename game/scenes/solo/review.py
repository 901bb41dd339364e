"""A finished game, row by row: what each guess achieved, and the one lesson to take away."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.games import Games
from game.play.record_book import RecordBook
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import launch
from game.solver.codes import counts
from game.solver.grading import Grade
from game.solver.review import Review, review
from game.text import games
from game.text import review as words
from game.text.symbols import code_words
from game.text.translate import trn
from game.ui.board.rows import CodeView, SecretRow, guess_rows
from game.ui.buttons import Button, Tappable, stepper
from game.ui.charts import CountBar
from game.ui.frames import back_button, beside
from game.ui.layout import Box, Column, Flow, Line, Node, Zoom
from game.ui.scroll import Scroll
from game.ui.style import SMALL, Style
from game.ui.text import Heading, Text, caption, label
from game.ui.theme import Ink
from game.ui.widgets import Meter, Panel


class _SkillCell(Box):
    """As wide as the heading of its column."""

    def least(self, style: Style) -> int:
        return label("Skill").least(style) + style.px(2)

    natural = least


def _gauge(name: str, value: int | None, ink: Ink, meaning: str) -> Node:
    figure = Heading("–" if value is None else str(value), 20, ink)
    return Column(
        Flow(label(name).grown(), figure), Meter((value or 0) / 100, ink), caption(meaning), gap=1
    ).grown()


@dataclass(eq=False)
class ReviewScene(Scene[routes.Review]):
    games: Games
    book: RecordBook

    first_focus = "step-more"

    def set_up(self) -> None:
        game = self.route.round
        self._counts = counts(game.variant, game.rows)
        self._reviews: list[Grade] = []
        self._summary: Review | None = None
        self._step = 0
        self.worker.start(review(game.variant, game.rows), self._finish)

    def _finish(self, summary: Review) -> None:
        self._summary, self._reviews = summary, list(summary.grades)
        self._arrived(self._step)
        self.book.set_skill(self.route.round.id, summary.skill)

    def _arrived(self, step: int) -> None:
        if step == self._step:
            self.output.say(self.announcement())

    def tick(self, steps: int) -> None:
        self.watch(round(self.worker.progress, 1) if self._step >= len(self._reviews) else None)

    def announcement(self) -> str:
        game = self.route.round
        if self._step < len(self._reviews):
            review = self._reviews[self._step]
            said = [games.row_words(game.variant, self._step, game.rows[self._step])]
            said.append(
                f"From {trn('{count} code', '{count} codes', review.before)} to {review.after:,}."
            )
            grades = (("Skill", review.skill), ("Luck", review.luck))
            said += [f"{name} {value}." for name, value in grades if value is not None]
            said.append(words.remark(review))
            if review.better:
                said.append(f"Better: {code_words(game.variant, review.better)}.")
            return " ".join(said)
        return words.lesson(self._summary) if self._summary else "Review. Working it out."

    def _move(self, by: int) -> None:
        self._step = (self._step + by) % (len(self.route.round.rows) + 1)
        self.output.say(self.announcement())

    def _retry(self) -> None:
        launch(self.nav, self.games, self.games.retry(self.route.round, self._step))

    def build(self, style: Style) -> Node:
        game = self.route.round
        rows = len(game.rows)
        if self._step < len(self._reviews):
            detail = self._row_detail(self._reviews[self._step])
        elif self._summary:
            detail = self._lesson(self._summary)
        else:
            detail = Column(
                Text("Working it out…", align=0.5), Meter(self.worker.progress), align=0.5
            )
        place = f"Row {self._step + 1} of {rows}" if self._step < rows else "Summary"
        retry = Button("retry", "Retry from here", self._retry, Action.HINT).grown()
        side = Column(
            Panel(Scroll("detail", Zoom(detail, 1.3)), pad=(14, 10)).grown(),
            Flow(
                Box(stepper("step", "", place, self._move), least=(0, 50)).grown(),
                Button(
                    "lesson",
                    "Lesson",
                    partial(self._move, rows - self._step),
                    chosen=self._step == rows,
                ),
                gap=6,
            ),
        )
        header = Flow(
            back_button(self.nav.back),
            Heading("REVIEW", 26).grown(),
            Box(retry, least=(180, 0)) if self._step < rows else None,
            gap=14,
        )
        both = beside(style, self._chart().grown(1.4), side.grown(), 10)
        return Box(Column(header, both), most=(1000, 1100 if style.portrait else 640))

    def _chart_line(self, row: int, lane: Node) -> Node:
        """A row's bar takes its colour, and its figure, when its grade is ready."""
        skill = self._reviews[row].skill if 0 <= row < len(self._reviews) else None
        ink: Ink = "dim"
        if skill is not None:
            ink = "good" if skill >= 80 else "accent" if skill >= 50 else "bad"
        line = Line(
            lane.grown(3),
            CountBar(self._counts[row + 1], self._counts[0], ink).grown(),
            _SkillCell(Heading("" if skill is None else str(skill), SMALL, ink, 1)),
            gap=6,
        )
        if row < 0:
            return line.grown()
        choose = partial(self._move, row - self._step)
        return Tappable(f"row-{row}", f"Row {row + 1}", choose, line).grown()

    def _chart(self) -> Node:
        game = self.route.round
        rows = guess_rows(game.variant, game.rows, lit=self._step)
        lanes = enumerate([SecretRow(game.variant, game.secret), *rows], -1)
        lines = Column(*(self._chart_line(row, lane) for row, lane in lanes), gap=2)
        heading = Line(label("Codes left", 1).grown(), _SkillCell(label("Skill", 1)), gap=6)
        chart = Column(heading, Box(lines, most=(1e4, 76 * (len(rows) + 1))).grown(), gap=0)
        return Panel(Scroll("chart", chart), pad=(10, 7))

    def _row_detail(self, review: Grade) -> Node:
        variant = self.route.round.variant
        narrowed = f"From {trn('{count} code', '{count} codes', review.before)} to {review.after:,}"
        if review.after == review.before:
            narrowed = "Cracked" if review.clue.exact == variant.length else "Nothing ruled out"
        better = None
        if review.better:
            title = label("Better guess")
            better = Flow(title.grown(), CodeView(variant, review.better, 32))
        return Column(
            Heading(narrowed.upper(), 20, "good" if review.after < review.before else "dim"),
            Text(words.remark(review), 17),
            Flow(
                _gauge(
                    "Skill",
                    review.skill,
                    "accent",
                    "Not graded" if review.skill is None else "100 is best",
                ),
                _gauge("Luck", review.luck, "good", "50 is average"),
                gap=16,
            ),
            better,
            gap=16,
            align=0.5,
        )

    def _lesson(self, summary: Review) -> Node:
        return Column(
            None
            if summary.skill is None
            else Heading(f"SKILL {summary.skill} OF 100", 22, "accent"),
            Text(words.lesson(summary), 16),
            gap=7,
            align=0.5,
        )
