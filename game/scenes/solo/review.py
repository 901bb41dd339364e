"""A finished game: its summary, then each row, and last the computer's own game."""

from dataclasses import dataclass

from game.input.actions import Action, Input, Pointer, Stroke
from game.play.marks import notes_of
from game.play.records.record_book import RecordBook
from game.play.rounds.games import Games
from game.rules.evidence import Evidence
from game.rules.feedback import Row
from game.scenes import routes
from game.scenes.framework import Scene, turn_page
from game.scenes.parts.launch import launch
from game.scenes.solo import review_pages as pages
from game.scenes.solo.review_rows import ReviewRows
from game.solver.contest import computer_line
from game.solver.reasoning.grid import Knowledge
from game.solver.reasoning.reasoner import prove
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Step
from game.solver.review import Review, review
from game.system.audio import Sound
from game.text import formats, games, reasoning
from game.text import review as words
from game.text.notes import notes_words
from game.text.translation import tr
from game.text.tutorial import spoken_secret
from game.ui.board.evidence import step_marks
from game.ui.core import Box, Column, Flow, Node, Scroll
from game.ui.paint import Style
from game.ui.vault import Backdrop, back_button, beside
from game.ui.widgets import Button, stepper

_SUMMARY = -1
_DOUBLE_CLICK = 0.3


@dataclass(frozen=True)
class _ProofPage:
    """`part` is the whole of a step, or one link of a supposition."""

    rule: Rule
    part: Step
    known: Knowledge
    text: str


@dataclass(eq=False)
class ReviewScene(Scene[routes.Review]):
    games: Games
    book: RecordBook

    first_focus = "step-more"

    def set_up(self) -> None:
        self._game = game = self.route.round
        self._rows = self.route.told or game.rows
        self._review: Review | None = None
        self._line: tuple[Row, ...] = ()
        self._page, self._turned = _SUMMARY, self.now
        self._proof: list[_ProofPage] = []
        self._proof_page = 0
        self._tray: ReviewRows | None = None
        self.worker.start(computer_line(game.variant, game.secret), self._played)

    def _played(self, line: tuple[Row, ...]) -> None:
        self._line = line
        self.worker.start(
            review(self._game.variant, self._rows, self._game.hinted_rows), self._reviewed
        )

    def _reviewed(self, result: Review) -> None:
        self._review = result
        self.book.set_skill(self._game.id, result.skill)
        self._go(self._page)

    def tick(self, steps: int) -> None:
        self.watch(round(self._progress, 1))

    @property
    def _progress(self) -> float:
        return self.worker.progress if self._line and not self._review else 0

    @property
    def _row(self) -> int | None:
        """The row whose page is open."""
        return self._page if 0 <= self._page < len(self._rows) else None

    def announcement(self) -> str:
        game, result = self._game, self._review
        if not result:
            return tr("Working it out…")
        if self._proof:
            page = self._proof[self._proof_page]
            return formats.sentences((self._place(), reasoning.rule_name(page.rule), page.text))
        if self._row is not None:
            return words.spoken_row(game.variant, self._row, result.grades[self._row])
        if self._page != _SUMMARY:
            return words.spoken_line(game.variant, self._line)
        secret = spoken_secret(game.variant, game.secret)
        summary = words.spoken_summary(game.variant, result)
        return formats.sentences(
            (games.outcome(game), secret, summary, words.computer_takes(len(self._line)))
        )

    def details(self) -> list[str]:
        game = self._game
        if self._proof:
            rows = [
                *games.rows_words(game.variant, self._rows[: self._page]),
                notes_words(game.variant, notes_of(self._proof[self._proof_page].known)),
            ]
        else:
            shown = self._line if self._page == len(self._rows) else self._rows
            rows = games.rows_words(game.variant, shown)
        line = (
            [words.spoken_line(game.variant, self._line)]
            if self._review and self._page == _SUMMARY
            else []
        )
        return [*line, *rows, spoken_secret(game.variant, game.secret)]

    def _go(self, page: int) -> None:
        if self._review:
            self.worker.cancel()
        self._page, self._proof = page, []
        self._show()

    def _show(self) -> None:
        self._turned = self.now
        self.view.offsets.pop("scroll-detail", None)
        self.output.say(self.announcement())

    def _step(self, by: int) -> None:
        if not self._proof:
            self._go((self._page + 1 + by) % (len(self._rows) + 2) - 1)
        elif 0 <= self._proof_page + by < len(self._proof):
            self._proof_page += by
            self._show()
        else:
            self._go(self._page)

    def intercept(self, item: Input) -> bool:
        settled = self.now > self.opened + _DOUBLE_CLICK
        if isinstance(item, Pointer) and item.stroke is Stroke.DOWN and settled and self._tray:
            row = self._tray.row_at(item.x, item.y)
            if row is not None and self._page < len(self._rows) and not self._proof:
                self.output.play(Sound.PRESS)
                self._go(row)
                self.stale = True
        return turn_page(item, self.view, self.output, "step", self._step)

    def _prove(self) -> None:
        self.worker.start(
            prove(Evidence(self._game.variant, self._rows[: self._page])), self._proved
        )

    def _proved(self, steps: tuple[Step, ...]) -> None:
        if not steps:
            self.output.show(tr("There is no short way here: test codes against every row."))
            return
        for step in steps:
            for place, (part, text) in enumerate(reasoning.pages(self._rows, step)):
                known = step.before if step.cases and not place else part.after
                self._proof.append(_ProofPage(step.rule, part, known, text))
        self._proof_page, self.view.focus = 0, self.first_focus
        self._show()

    def _retry(self) -> None:
        launch(self.shell, self.games.retry(self._game, self._page))

    def _back(self) -> None:
        if self._proof:
            self._go(self._page)
        else:
            self.nav.back()

    def _place(self) -> str:
        if self._proof:
            return tr("Step {step} of {steps}", step=self._proof_page + 1, steps=len(self._proof))
        if self._row is not None:
            return tr("Row {row} of {rows}", row=self._row + 1, rows=len(self._rows))
        return tr("Review") if self._page == _SUMMARY else tr("The computer’s game")

    def _tray_of_rows(self, style: Style) -> ReviewRows:
        game, result = self._game, self._review
        if self._proof:
            page, rows = self._proof[self._proof_page], self._rows[: self._page]
            return ReviewRows(style, game.variant, "", rows, marks=step_marks(rows, page.part))
        if not result:
            return ReviewRows(style, game.variant, game.secret, self._rows, lit=self._row)
        if self._page == len(self._rows):
            return ReviewRows(style, game.variant, game.secret, self._line)
        lit = result.turning_point if self._page == _SUMMARY else self._row
        return ReviewRows(style, game.variant, game.secret, self._rows, result.grades, lit)

    def _detail(self, zoom: float) -> Node:
        game, result = self._game, self._review
        if not result:
            return pages.waiting(self._progress)
        if self._proof:
            page = self._proof[self._proof_page]
            return pages.proof(page.rule, page.known, page.text, zoom)
        if self._page == _SUMMARY:
            return pages.summary(game, result, len(self._line), self._turned, zoom)
        if self._row is None:
            return pages.computer(game, len(self._line), self._turned)
        grade = result.grades[self._row]
        how = Button("how", tr("Show me how"), self._prove, Action.NOTES, primary=True)
        return pages.row(
            game.variant, grade, self._turned, zoom, how if grade.before == 1 else None
        )

    def build(self, style: Style) -> Node:
        # Kept, because `intercept` asks it which row was pressed.
        self._tray = self._tray_of_rows(style)
        retry = Button("retry", tr("Retry from here"), self._retry, Action.HINT)
        on_row = self._row is not None and not self._proof
        side = Column(
            Scroll("detail", self._detail(1.15 if style.roomy else 1)),
            stepper("step", "", self._place(), self._step),
            Flow(back_button(self._back).grown(), retry.grown(2) if on_row else None, gap=6),
            gap=6,
        )
        both = beside(style, self._tray.grown(1 if style.portrait else 1.12), side.grown(), 8)
        page = Box(both, most=(1100, 1200 if style.portrait else 700))
        return Backdrop(page, self.shell.presentations[self._game.mode].metal)
