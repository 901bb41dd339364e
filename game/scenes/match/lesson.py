"""Half a minute of play that teaches both roles."""

from functools import partial

from game.input.actions import Action
from game.play.match import lesson
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.shapes import Shape, shapes_of
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.match.counting import ENVELOPE, Counting, sound_shapes
from game.scenes.match.guessing import Guessing
from game.scenes.match.opened import award
from game.system.audio import Sound
from game.text import formats
from game.text import match as words
from game.text import match_lesson as teaching
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Node
from game.ui.desk import Envelope, Note, Window, Writing, desk, legend, notice
from game.ui.paint import NEVER, Style
from game.ui.widgets import MIDDLE_KEY, Button

_CHEER = 0.7


class LessonScene(Scene[routes.MatchLesson]):
    first_focus = ENVELOPE
    in_game = True
    deletes = True

    def set_up(self) -> None:
        self._counting: Counting | None = Counting(self.shell, self.interaction, self._vet)
        self._draft = Draft.empty(DIGITS)
        self._guessing = Guessing(self.shell, lambda: self._draft, self._edit)
        self._tried: Row | None = None
        self._answered = self._refused = NEVER
        self._said = self._advice()

    def _edit(self, draft: Draft) -> None:
        self._draft = draft

    @property
    def _cracked(self) -> bool:
        return self._tried is not None and self._tried.guess == lesson.DECODER_SECRET

    def _advice(self) -> str:
        if self._counting:
            return teaching.coder_advice(self._counting.counts.asked)
        if self._cracked:
            return teaching.conclusion()
        return teaching.decoder_advice(missed=self._tried is not None)

    def announcement(self) -> str:
        if self._counting:
            facts = [words.secret_and_guess(lesson.CODER_SECRET, lesson.CODER_GUESS)]
        else:
            facts = words.rows(self._rows)
        return formats.sentences([self._title(), *facts, self._advice()])

    def _title(self) -> str:
        if self._counting:
            return tr("You are the Coder")
        return tr("You cracked it!") if self._cracked else tr("Now you are the Decoder")

    @property
    def _rows(self) -> tuple[Row, ...]:
        """Only the latest try is kept, so the sheet never runs out."""
        return (*lesson.GIVEN_ROWS, *filter(None, [self._tried]))

    def tick(self, steps: int) -> None:
        if (advice := self._advice()) != self._said:
            self._said = advice
            self.output.say(advice, waits=True)

    def _vet(self, shape: Shape, count: int) -> None:
        if count != len(digits := lesson.earning(shape)):
            raise DeclinedError(teaching.miscount(shape, digits))

    def enter(self, text: str) -> None:
        if self._counting:
            self._counting.type(text)
        elif not self._cracked:
            self._guessing.press(text)

    def refused(self, reason: str) -> None:
        self._refused = self.now
        super().refused(reason)

    def _move_on(self, focus: str) -> None:
        self.interaction.focus, self.interaction.navigated, self._said = (
            focus,
            False,
            self._advice(),
        )
        self.output.say(self.announcement())

    def _give(self, counting: Counting) -> None:
        counting.counts.clue()
        self._counting = None
        self.output.play(Sound.TURN)
        self._move_on(MIDDLE_KEY)

    def _guess(self) -> None:
        self._tried, self._answered = lesson.answer(self._draft.code()), self.now
        self._draft = Draft.empty(DIGITS)
        sound_shapes(self.output, shapes_of(self._tried.clue))
        if self._cracked:
            self.output.play(Sound.WIN, _CHEER)
            self.deaf_until = self.now + 0.5
        self._move_on("done" if self._cracked else MIDDLE_KEY)

    def build(self, style: Style) -> Node:
        leave = Button("back", tr("Leave the lesson"), self.nav.back, Action.BACK)
        side: list[Node]
        pinned = None
        if counting := self._counting:
            shape = counting.counts.asked
            asked = "" if shape is None else lesson.earning(shape)
            window = Window(1, lesson.CODER_SECRET, lesson.CODER_GUESS, asked=asked)
            pinned = notice(1, "", self._title(), self._advice())
            control = counting.envelope(self._say)
            open_row = counting.open_row(lesson.CODER_GUESS, self._refused)
            writing = Writing(0, secret=lesson.CODER_SECRET, open_row=open_row)
            side = [
                Envelope(window, None, control).grown(),
                *counting.controls(partial(self._give, counting)),
                leave,
            ]
        elif self._cracked:
            when = self._answered
            writing = Writing(0, self._rows, lesson.DECODER_SECRET, answered=when, opened=when)
            done = Button(
                "done", tr("Done"), self.nav.back, Action.CHECK, Action.BACK, primary=True
            )
            side = [
                award(0, self._title(), [self._advice()], when + _CHEER),
                Box(done, least=(0, 56)),
            ]
        else:
            open_row = self._guessing.open_row(self._refused)
            writing = Writing(0, self._rows, open_row=open_row, answered=self._answered)
            side = [
                Note(0, self._title(), self._advice(), legend()),
                *self._guessing.controls(0, self._guess),
                leave,
            ]
        table = tr("Coder table") if self._counting else tr("Decoder table")
        return desk(
            style, int(bool(self._counting)), (tr("Lesson"), table), writing, side, pinned=pinned
        )

    def _say(self) -> None:
        self.output.say(self.announcement())
