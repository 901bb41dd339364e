"""A Coder's two counts, and the sound of a clue landing."""

from collections.abc import Callable

from pygame import Rect

from game.input.actions import Action
from game.rules.shapes import Counts, Shape, Shapes
from game.rules.variant import Code
from game.scenes.framework import Output, Shell
from game.system.audio import Sound
from game.text import formats
from game.text import match as words
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Command, Control, Flow, Interaction, Node
from game.ui.desk import STAMP_GAP, OpenRow, count_id, count_questions
from game.ui.paint import NEVER
from game.ui.widgets import Button

ENVELOPE = "envelope"
"""The control that has the focus when a Coder's turn begins."""
_SOUNDS = (Sound.STAMP_SQUARE, Sound.STAMP_DIAMOND, Sound.STAMP_CIRCLE)
# From the envelope, one push reaches any of the usual answers.
_PUSHES = (Action.LEFT, Action.DOWN, Action.RIGHT)


def sound_shapes(output: Output, shapes: Shapes, first: float = STAMP_GAP) -> None:
    for order, shape in enumerate(shapes):
        output.play(_SOUNDS[shape], first + order * STAMP_GAP)


class Counting:
    """All that it shows, plays and says comes from the counts. `before` may refuse an answer."""

    def __init__(
        self, shell: Shell, interaction: Interaction, before: Callable[[Shape, int], None]
    ) -> None:
        self._clock, self._output, self._interaction, self._before = (
            shell.clock,
            shell.output,
            interaction,
            before,
        )
        self.counts = Counts()
        self._since = NEVER

    @property
    def _next(self) -> Shape:
        return Shape.DIAMOND if self.counts.asked is Shape.DIAMOND else Shape.SQUARE

    def envelope(self, command: Command) -> Control:
        leads = {push: count_id(self._next, count) for count, push in enumerate(_PUSHES)}
        return Control(ENVELOPE, tr("Envelope"), command, Rect(), leads=leads)

    def _choose(self, shape: Shape, count: int) -> None:
        counts = self.counts.answered(shape, count)
        self._before(shape, count)
        self.counts, self._since = counts, self._clock.now
        sound_shapes(self._output, counts.shapes[counts.settled :], 0)
        self._output.say(self.spoken())
        if self._interaction.focus == count_id(shape, count):
            self._interaction.focus = "check" if counts.asked is None else count_id(counts.asked, 1)

    def type(self, digit: str) -> None:
        """A third digit starts the clue again."""
        self._choose(self._next, int(digit))

    def spoken(self) -> str:
        counts = self.counts
        if counts.asked is None:
            return words.clue(counts.shapes)
        given = "" if counts.squares is None else words.counted(Shape.SQUARE, counts.squares)
        return formats.sentences([given, words.question(counts.asked)])

    def _go_back(self, counts: Counts) -> None:
        if self.counts == Counts():
            raise DeclinedError(tr("Nothing is stamped yet."))
        self.counts, self._since = counts, NEVER
        self._output.play(Sound.CLEAR)
        self._output.say(self.spoken())
        if self._interaction.focus not in (ENVELOPE, "delete") and counts.asked is not None:
            self._interaction.focus = count_id(counts.asked, 1)

    def _undo(self) -> None:
        self._go_back(Counts(self.counts.squares) if self.counts.asked is None else Counts())

    def clear(self) -> None:
        self._go_back(Counts())

    def open_row(self, guess: Code, refused: float) -> OpenRow:
        return OpenRow.stamped(guess, self.counts, self._since, refused)

    def controls(self, give: Command, slip: Node | None = None) -> tuple[Node, Node]:
        undo = Button("delete", tr("Undo"), self._undo, Action.DELETE)
        check = Button("check", tr("Give clue"), give, Action.CHECK, primary=True)
        return (
            count_questions(self.counts, self._choose, self._since),
            Flow(undo.grown(), slip, check.grown(1.6), gap=5),
        )
