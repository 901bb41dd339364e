"""A chapter's lesson: a small safe, on which the player draws each conclusion."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.input.actions import Action
from game.play.safes.campaign import chapter_of, chapters
from game.play.safes.lessons import Pick, Question, lesson
from game.play.safes.wall import Safes
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.safe import Safe
from game.scenes import routes
from game.scenes.parts.beats import Beat, step_beat
from game.scenes.safes.opening import in_room, open_door
from game.scenes.safes.walkthrough import Walkthrough, last_beat
from game.solver import Case, Step
from game.system.audio import lock_sound
from game.text import formats, games, reasoning
from game.text.lessons import chapter_idea, question_text, try_again
from game.text.refusals import DeclinedError
from game.text.safes import chapter_title, safe_title
from game.text.symbols import code_words
from game.text.translation import tr
from game.ui.board.large_code import LargeCode
from game.ui.board.marks import Marks
from game.ui.board.palette import Palette, key_id
from game.ui.core import Box, Column, Flow, Grid, Node, Zoom
from game.ui.paint import Style
from game.ui.widgets import Button, Key, Panel


def _asking(safe: Safe, step: Step, shown: Beat, asked: Question) -> Beat:
    """The beat before a step: what to look at, with nothing that gives the answer away."""
    notes, prompt = shown.before or Notes(), question_text(asked)
    doubted = frozenset(step.before.suspects)
    if asked.pick is Pick.LIAR:
        text = tr("Test each row against the others, and against your notes.")
        return Beat(shown.title, text, notes, marks=Marks(doubted=doubted), prompt=prompt)
    if asked.pick is Pick.CASE:
        marks = replace(shown.marks, out=(), sure=(), cases=())
        said = formats.sentences([*reasoning.lit_words(step), shown.text])
        return Beat(shown.title, shown.text, notes, None, marks, said, prompt=prompt)
    if asked.pick is Pick.TRY:
        return Beat(shown.title, tr("You have only one guess."), notes, prompt=prompt)
    if asked.pick is Pick.CODE:
        row = len(safe.rows)
        text, said = (
            tr("Your guess got these pins."),
            games.row_words(safe.variant, row, *shown.added),
        )
        marks = Marks(frozenset({row}))
        return Beat(shown.title, text, notes, None, marks, said, prompt=prompt, added=shown.added)
    lit = shown.marks
    marks = Marks(
        frozenset(step.rows), pins=lit.pins, spent=lit.spent, plaque=lit.plaque, doubted=doubted
    )
    text = reasoning.where_to_look(step)
    rows = (games.row_words(safe.variant, row, safe.rows[row]) for row in step.rows)
    said = formats.sentences([text, *rows])
    return Beat(shown.title, text, notes, None, marks, said, prompt=prompt)


@dataclass(eq=False)
class SafeLessonScene(Walkthrough[routes.SafeLesson]):
    safes: Safes

    in_game = True

    def set_up(self) -> None:
        self._chapter = chapter_of(self.route.door)
        self._open = not self.safes.progress().is_locked(self.route.door)
        safe = chapters()[self._chapter].lesson
        steps, code = lesson(safe)
        self._beats, self._questions = zip(*self._script(safe, steps, code), strict=True)
        self.show(safe, self._beats, code)

    def shown(self) -> None:
        if self.showing.index == 0 and self.safe.locks:
            self.output.play(lock_sound(self.safe.locks[0]))

    def _script(
        self, safe: Safe, steps: list[tuple[Step, Question | None]], code: str
    ) -> Iterator[tuple[Beat, Question | None]]:
        idea = chapter_idea(chapters()[self._chapter].name)
        beat = Beat(chapter_title(self._chapter), idea, Notes())
        yield beat, None
        for step, asked in steps:
            beat = step_beat(step, beat.notes)
            if asked:
                yield _asking(safe, step, beat, asked), asked
                beat = replace(beat, title=tr("Yes!"))
            yield beat, None
        yield last_beat(safe, code, beat), None

    @property
    def _asked(self) -> Question | None:
        asked: Question | None = self._questions[self.showing.index]
        return asked

    def turned(self) -> None:
        super().turned()
        asked = self._asked
        self.interaction.focus = key_id(asked.choices[0]) if asked else "next"
        if self.ended:
            self.safes.lesson_taken(self._chapter)

    def enter(self, text: str) -> None:
        asked = self._asked
        if asked is None:
            raise DeclinedError(tr("There is nothing to pick yet."))
        if asked.pick is Pick.SYMBOL:
            self.safe.variant.require_symbol(text)
        elif text not in asked.choices:
            raise DeclinedError(tr("Pick one of the buttons."))
        if text not in asked.answers:
            case = self._case(asked, text)
            raise DeclinedError(reasoning.case_caption(case) if case else try_again(asked, text))
        self.showing.next()

    def _case(self, asked: Question, choice: str) -> Case | None:
        """The step that a question is about is the next beat's."""
        cases = self._beats[self.showing.index + 1].cases if asked.pick is Pick.CASE else ()
        return next((case for case in cases if case.slots == choice), None)

    def _go_on(self) -> None:
        self.safes.lesson_taken(self._chapter)
        if self._open:
            open_door(self, self.safes, self.route.door)
        else:
            self.nav.back()

    def build(self, style: Style) -> Node:
        return in_room(super().build(style), self.route.door)

    def _choices(self, asked: Question) -> Node:
        variant = self.safe.variant
        if asked.pick is Pick.SYMBOL:
            return Panel(Palette(Draft.empty(variant), self.enter, 64), 4)
        keys: list[Node] = []
        for choice in asked.choices:
            name, pick = key_id(choice), partial(self.enter, choice)
            if asked.pick is Pick.LIAR:
                keys.append(Button(name, choice, pick, spoken=tr("Row {row}", row=int(choice))))
            else:
                shown = Zoom(LargeCode(variant, choice, 26))
                case = self._case(asked, choice)
                spoken = reasoning.supposition(case) if case else code_words(variant, choice)
                keys.append(Key(name, spoken, pick, shown))
        return Grid(keys, 2 if len(keys) == 4 and asked.pick is not Pick.LIAR else len(keys), gap=4)

    def controls(self, style: Style) -> Node:
        if self._asked:
            main = self._choices(self._asked)
        elif self.ended and not self._open:
            main = Button("next", tr("Done"), self._go_on, primary=True)
        elif self.ended:
            text = safe_title(self.route.door, None)
            main = Button("next", text, self._go_on, icon="play", primary=True)
        else:
            main = Button("next", tr("Next"), self.showing.next, primary=True)
        back = Button("back", tr("Back"), self.leave, Action.BACK).grown()
        skip = (
            None
            if self.ended or not self._open
            else Button("skip", tr("Skip"), self._go_on).grown()
        )
        if self._asked:
            return Column(main, Flow(back, skip, gap=4), gap=4)
        return Box(Flow(back, skip, main.grown(2), gap=4), least=(0, 56 if style.roomy else 0))
