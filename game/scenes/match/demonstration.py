"""A game that plays itself at the desk, for attract mode. It has no controls."""

import random

from game.play.match.demonstration import demonstration_game
from game.rules.draft import GAP
from game.rules.shapes import Counts
from game.rules.variant import DIGITS
from game.text.translation import tr
from game.ui.core import Node
from game.ui.desk import Envelope, Note, OpenRow, Window, Writing, count_questions, desk
from game.ui.paint import NEVER, Style

_BEAT = 0.36
_BEATS_A_ROW = 10  # Four digits, a breath, and two counts.
_SQUARES, _DIAMONDS = 5, 7  # The beats on which they are counted.
_ENDING = 3.0


class DeskDemonstration:
    def __init__(self, rng: random.Random) -> None:
        self._secret, self._rows = demonstration_game(rng)
        self._beats = len(self._rows) * _BEATS_A_ROW
        self.seconds = self._beats * _BEAT + _ENDING

    def step(self, elapsed: float) -> int:
        """It looks different when this changes."""
        return min(int(elapsed / _BEAT), self._beats)

    def build(self, style: Style, started: float, now: float, below: Node | None = None) -> Node:
        """`below` is put under the counts."""
        step = self.step(now - started)
        (played, beat), since = divmod(step, _BEATS_A_ROW), started + step * _BEAT
        row, open_row = self._rows[min(played, len(self._rows) - 1)], None
        guess, counts, answered = row.guess, Counts(), NEVER
        if step == self._beats:
            seat, title = 0, tr("Four squares: cracked!")
        elif beat < _SQUARES:
            seat, title = 0, tr("One player guesses")
            guess = guess[: beat + 1].ljust(DIGITS.length, GAP)
            open_row = OpenRow(guess, since={beat: since})
        else:
            seat, title, clue = 1, tr("The other stamps a clue"), row.clue
            first = _DIAMONDS if beat >= _DIAMONDS else _SQUARES
            counts = Counts(clue.exact, clue.misplaced if first == _DIAMONDS else None)
            answered = since - (beat - first) * _BEAT
            open_row = OpenRow.stamped(guess, counts, answered)
        writing = Writing(
            0,
            self._rows[:played],
            "" if open_row else self._secret,
            open_row=open_row,
            opened=since,
        )
        side = (
            Note(seat, title),
            Envelope(Window(1, self._secret, guess)).grown(),
            count_questions(counts, since=answered),
            below,
        )
        titles = (tr("Circle Diamond Square"), tr("One hides a number. The other has 8 guesses."))
        return desk(style, 0, titles, writing, side)
