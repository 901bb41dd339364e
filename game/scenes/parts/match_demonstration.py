"""A game that plays itself at the desk, for attract mode. It has no controls."""

import random

from game.play.match.demonstration import demonstration_game
from game.rules.draft import GAP
from game.rules.shapes import shapes_of
from game.rules.variant import DIGITS
from game.text.translation import tr
from game.ui.core import Node
from game.ui.desk.arrangement import desk
from game.ui.desk.envelope import Envelope, Window
from game.ui.desk.paper import Note
from game.ui.desk.rows import Entry
from game.ui.desk.sheet import Writing
from game.ui.desk.stamps import stamps
from game.ui.paint import Style

_BEAT = 0.36
_BEATS_A_ROW = 10  # Four digits, a breath, four stamps and a breath.
_FIRST_STAMP = DIGITS.length + 1
_ENDING = 3.0


class Demonstration:
    def __init__(self, rng: random.Random) -> None:
        self._secret, self._rows = demonstration_game(rng)
        self._beats = len(self._rows) * _BEATS_A_ROW
        self.seconds = self._beats * _BEAT + _ENDING

    def step(self, elapsed: float) -> int:
        """It looks different when this changes."""
        return min(int(elapsed / _BEAT), self._beats)

    def build(self, style: Style, started: float, now: float, below: Node | None = None) -> Node:
        """`below` is put under the stamps."""
        step = self.step(now - started)
        (played, beat), since = divmod(step, _BEATS_A_ROW), started + step * _BEAT
        row, last, entry = self._rows[min(played, len(self._rows) - 1)], None, None
        guess = row.guess
        if step == self._beats:
            seat, title = 0, tr("Four squares: cracked!")
        elif beat < _FIRST_STAMP:
            seat, title = 0, tr("One player guesses")
            guess = guess[: beat + 1].ljust(DIGITS.length, GAP)
            entry = Entry(guess, since={beat: since})
        else:
            seat, title, slot = 1, tr("The other stamps a clue"), beat - _FIRST_STAMP
            shapes = shapes_of(row.clue)[: slot + 1]
            entry = Entry(guess, shapes, since={slot: since})
            last = (shapes[-1], since) if slot < DIGITS.length else None
        writing = Writing(
            0, self._rows[:played], "" if entry else self._secret, entry=entry, opened=since
        )
        side = (
            Note(seat, title),
            Envelope(Window(1, self._secret, guess)).grown(),
            stamps(None, last).grown(1.6),
            below,
        )
        titles = (tr("Circle Diamond Square"), tr("One hides a number. The other has 8 guesses."))
        return desk(style, 0, titles, writing, side)
