"""Half a minute of play that teaches both roles."""

from pygame import Rect

from game.input.actions import Action
from game.play.match import lesson
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.shapes import Shape, clue_of
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.match.guessing import Guessing
from game.scenes.match.opened import award
from game.scenes.match.stamping import ENVELOPE, Stamping, sound_clue
from game.system.audio import Sound
from game.text import formats
from game.text import match as words
from game.text import match_lesson as teaching
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Control, Node
from game.ui.desk.arrangement import desk
from game.ui.desk.envelope import Envelope, Window
from game.ui.desk.paper import Note, legend, notice
from game.ui.desk.sheet import Writing
from game.ui.paint import NEVER, Style
from game.ui.widgets import Button

_CHEER = 0.7


class LessonScene(Scene[routes.MatchLesson]):
    first_focus = ENVELOPE
    in_game = True
    deletes = True

    def set_up(self) -> None:
        self._stamping: Stamping | None = Stamping(self.shell, self._vet)
        self._draft = Draft.empty(DIGITS)
        self._guessing = Guessing(self.shell, lambda: self._draft, self._edit)
        self._tried: Row | None = None
        self._answered = self._refused = NEVER
        self._said = self._advice()

    def _edit(self, draft: Draft) -> None:
        self._draft = draft

    @property
    def _asked(self) -> tuple[str, Shape] | None:
        return lesson.asked(self._stamping.shapes) if self._stamping else None

    @property
    def _cracked(self) -> bool:
        return self._tried is not None and self._tried.guess == lesson.DECODER_SECRET

    def _advice(self) -> str:
        if self._stamping:
            return teaching.coder_advice(self._asked)
        if self._cracked:
            return teaching.conclusion()
        return teaching.decoder_advice(missed=self._tried is not None)

    def announcement(self) -> str:
        if self._stamping:
            facts = [words.secret_and_guess(lesson.CODER_SECRET, lesson.CODER_GUESS)]
        else:
            facts = words.rows(self._rows)
        return formats.sentences([self._title(), *facts, self._advice()])

    def _title(self) -> str:
        if self._stamping:
            return tr("You are the Coder")
        return tr("You cracked it!") if self._cracked else tr("Now you are the Decoder")

    @property
    def _rows(self) -> tuple[Row, ...]:
        """Only the latest try is kept, so the sheet never runs out."""
        return (*lesson.GIVEN_ROWS, *filter(None, [self._tried]))

    def tick(self, steps: int) -> None:
        if (advice := self._advice()) != self._said:
            self._said = advice
            self.output.say(advice)

    def _vet(self, shape: Shape) -> None:
        if self._asked and shape is not self._asked[1]:
            raise DeclinedError(self._advice())

    def enter(self, text: str) -> None:
        if self._stamping:
            self._stamping.type(text)
        elif not self._cracked:
            self._guessing.press(text)

    def refused(self, reason: str) -> None:
        self._refused = self.now
        super().refused(reason)

    def _move_on(self, focus: str) -> None:
        self.view.focus, self.view.navigated, self._said = focus, False, self._advice()
        self.output.say(self.announcement())

    def _give(self) -> None:
        clue_of(self._stamping.shapes if self._stamping else ())
        self._stamping = None
        self.output.play(Sound.TURN)
        self._move_on("key-1")

    def _guess(self) -> None:
        self._tried, self._answered = lesson.answer(self._draft.code()), self.now
        self._draft = Draft.empty(DIGITS)
        sound_clue(self.output, self._tried.clue)
        if self._cracked:
            self.output.play(Sound.WIN, _CHEER)
            self.deaf_until = self.now + 0.5
        self._move_on("done" if self._cracked else "key-1")

    def build(self, style: Style) -> Node:
        leave = Button("back", tr("Leave the lesson"), self.nav.back, Action.BACK)
        side: list[Node]
        pinned = None
        if stamping := self._stamping:
            asked = self._asked[0] if self._asked else ""
            window = Window(1, lesson.CODER_SECRET, lesson.CODER_GUESS, asked=asked)
            pinned = notice(1, "", self._title(), self._advice())
            control = Control(
                ENVELOPE, words.stamping_help(), self._say, Rect(), steers=stamping.pushes
            )
            entry = stamping.entry(lesson.CODER_GUESS, self._refused)
            writing = Writing(0, secret=lesson.CODER_SECRET, entry=entry)
            side = [
                Envelope(window, None, control).grown(),
                *stamping.controls(self._give),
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
            entry = self._guessing.entry(self._refused)
            writing = Writing(0, self._rows, entry=entry, answered=self._answered)
            side = [
                Note(0, self._title(), self._advice(), legend()),
                *self._guessing.controls(0, self._guess),
                leave,
            ]
        table = tr("Coder table") if self._stamping else tr("Decoder table")
        return desk(
            style, int(bool(self._stamping)), (tr("Lesson"), table), writing, side, pinned=pinned
        )

    def _say(self) -> None:
        self.output.say(self.announcement())
