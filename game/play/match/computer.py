"""The computer in a seat. Like a person, it is given only that seat's view."""

import random

from game.play.match.view import SeatView
from game.rules.feedback import feedback
from game.rules.match import Act, Level, Move
from game.rules.match_game import Phase
from game.rules.variant import DIGITS
from game.solver.codes import counts
from game.solver.levels import choose
from game.solver.search import Search


def coder_move(view: SeatView, rng: random.Random) -> Move:
    """Any secret, and true clues."""
    if view.phase is Phase.SECRET:
        return Move(view.seat, Act.SECRET, DIGITS.draw(rng))
    return Move.clue(view.seat, feedback(view.coding.secret, view.coding.pending))


def decoder_move(view: SeatView, level: Level, rng: random.Random) -> Search[Move]:
    """It challenges exactly when the clues that it was given fit no number."""
    rows = view.decoding.rows
    if view.phase is Phase.LAST_CHANCE:
        return Move(view.seat, Act.ACCEPT if counts(DIGITS, rows)[-1] else Act.CHALLENGE)
    guess = yield from choose(DIGITS, rows, level, rng)
    return Move(view.seat, Act.GUESS, guess) if guess else Move(view.seat, Act.CHALLENGE)
