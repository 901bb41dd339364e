"""A Coder's stamps, and the sound of a clue landing."""

from collections.abc import Callable
from functools import partial

from game.input.actions import Action
from game.rules.feedback import Clue
from game.rules.shapes import Shape, Shapes, shapes_of, stamped
from game.rules.variant import Code
from game.scenes.framework import Output, Shell
from game.system.audio import Sound
from game.text import match as words
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Command, Flow, Node
from game.ui.desk.rows import STAMP_GAP, Entry
from game.ui.desk.stamps import DIRECTIONS, KEYS, stamps
from game.ui.widgets import Button

ENVELOPE = "envelope"
"""The control that has the focus on a Coder's turn, and lets three pushes work the stamps."""
SOUNDS = (Sound.STAMP_SQUARE, Sound.STAMP_DIAMOND, Sound.STAMP_CIRCLE)


def sound_clue(output: Output, clue: Clue) -> None:
    for order, shape in enumerate(shapes_of(clue)):
        output.play(SOUNDS[shape], (order + 1) * STAMP_GAP)


class Stamping:
    """The sheet shows the shapes in order, whichever way they came. `before` may refuse one."""

    def __init__(self, shell: Shell, before: Callable[[Shape], None]) -> None:
        self._clock, self._output, self._before = shell.clock, shell.output, before
        self._pressed: list[Shape] = []
        self._last: tuple[Shape, float] | None = None

    @property
    def shapes(self) -> Shapes:
        return tuple(sorted(self._pressed))

    @property
    def pushes(self) -> dict[Action, Command]:
        return {way: partial(self.press, shape) for way, shape in DIRECTIONS.items()}

    def press(self, shape: Shape) -> None:
        stamped(self._pressed, shape)
        self._before(shape)
        self._pressed.append(shape)
        self._last = (shape, self._clock.now)
        self._output.play(SOUNDS[shape])
        self._output.say(words.clue(self.shapes))

    def type(self, key: str) -> None:
        if key not in KEYS:
            raise DeclinedError(tr("Press 1 for a square, 2 for a diamond or 3 for a circle."))
        self.press(KEYS[key])

    def _keep(self, pressed: list[Shape]) -> None:
        if not self._pressed:
            raise DeclinedError(tr("Nothing is stamped yet."))
        self._pressed, self._last = pressed, None
        self._output.play(Sound.CLEAR)
        self._output.say(words.clue(self.shapes) or tr("Nothing is stamped yet."))

    def _take_back(self, slot: int) -> None:
        index = self._pressed.index(self.shapes[slot])
        self._keep(self._pressed[:index] + self._pressed[index + 1 :])

    def _undo(self) -> None:
        self._keep(self._pressed[:-1])

    def clear(self) -> None:
        self._keep([])

    def entry(self, guess: Code, refused: float) -> Entry:
        shapes, since = self.shapes, {}
        if self._last:
            shape, when = self._last
            since[shapes.index(shape) + shapes.count(shape) - 1] = when
        labels = {
            slot: tr("Take back: {shape}", shape=words.shape_name(shape))
            for slot, shape in enumerate(shapes)
        }
        return Entry(guess, shapes, self._take_back, labels, since, refused=refused)

    def controls(self, give: Command, slip: Node | None = None) -> tuple[Node, Node]:
        undo = Button("delete", tr("Undo"), self._undo, Action.DELETE)
        check = Button("check", tr("Give clue"), give, Action.CHECK, primary=True)
        return (
            stamps(self.press, self._last, ENVELOPE).grown(1.6),
            Flow(undo.grown(), slip, check.grown(1.6), gap=5),
        )
