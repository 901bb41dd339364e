"""The Coder's keys: a press for the squares, one for the diamonds, and the circles follow."""

from functools import partial

from game.rules.feedback import Clue
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import DIGITS
from game.scenes.shell import Shell
from game.system.audio import Sound
from game.text.refusals import DeclinedError
from game.ui.board.counter import clue_mark
from game.ui.buttons import Key
from game.ui.cached import Cached
from game.ui.layout import Column, Flow, Grid, Node
from game.ui.text import Heading, caption

_KINDS = (("squares", "right place"), ("diamonds", "wrong place"))


class CluePad:
    """Nothing is chosen at first, so that a doubled Enter cannot give a clue by accident."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.reset()

    def reset(self) -> None:
        self._counts: list[int | None] = [None, None]

    def choose(self, kind: int, count: int) -> None:
        if count > DIGITS.length or (kind and count + (self._counts[0] or 0) > DIGITS.length):
            raise RefusalError(Reason.CLUE_TOO_LARGE)
        self._counts[kind] = count
        if not kind and count + (self._counts[1] or 0) > DIGITS.length:
            self._counts[1] = None
        if self._counts[0] == DIGITS.length:
            self._counts[1] = 0
        self._shell.output.play(Sound.PRESS)
        self._shell.output.say(f"{_KINDS[kind][0]}: {count}")

    def type(self, digit: str) -> None:
        """Digit keys give the squares and the diamonds in turn."""
        if None not in self._counts:
            self.reset()
        self.choose(self._counts.index(None), int(digit))

    def clue(self) -> Clue:
        squares, diamonds = self._counts
        if squares is None or diamonds is None:
            raise DeclinedError("Choose how many squares and how many diamonds first.")
        return Clue(squares, diamonds)

    def _line(self, kind: int) -> Node:
        name, meaning = _KINDS[kind]
        keys = []
        for count in range(DIGITS.length + 1):
            chosen = self._counts[kind] == count
            face = Heading(str(count), 24, "on_accent" if chosen else "text", 0.5)
            keys.append(
                Key(
                    f"{name}-{count}",
                    f"{name}: {count}",
                    partial(self.choose, kind, count),
                    face,
                    4,
                )
            )
            keys[-1].primary = chosen
        return Column(_title(kind, name, meaning), Grid(keys, 5, gap=6).grown(), gap=6)

    def build(self) -> Node:
        circles = (
            "circles" if None in self._counts else f"circles: {DIGITS.length - self.clue().total}"
        )
        lines = (
            Cached((self, kind, self._counts[kind]), partial(self._line, kind)).grown()
            for kind in (0, 1)
        )
        return Column(*lines, _title(2, circles, "the rest"), gap=10, align=0.5)


def _title(kind: int, name: str, meaning: str) -> Node:
    return Flow(
        clue_mark(DIGITS, kind, 17), Heading(name.upper(), 16), caption(meaning, 1).grown(), gap=6
    )
