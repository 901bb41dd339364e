"""A match in progress: it takes the people's moves, plays the computer's, and saves."""

from dataclasses import dataclass

from game.play.match.computer import coder_move, decoder_move
from game.play.match.view import Scoreline, SeatView, seat_view
from game.play.profile import Profile
from game.play.session import Session
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.match import Act, Match, Move
from game.rules.match_game import Phase
from game.rules.round import STEPS_PER_SECOND
from game.rules.variant import DIGITS, Code
from game.system.jobs import Worker

THINKING_SECONDS = 1.8
"""The least that the computer takes over a turn, so that a person can follow the game."""


@dataclass(frozen=True)
class Answered:
    """A guess has its clue. `number` counts the table's rows from 1."""

    decoder: int
    number: int
    row: Row


class MatchSession(Session):
    mode = Match.mode

    def __init__(self, profile: Profile, match: Match) -> None:
        self._profile = profile
        self._abandoned = False
        self._worker = Worker()
        self._thought: int | None = None
        self._decided: Move | None = None
        self._viewed: tuple[Match, SeatView] | None = None
        self._saved = match
        self._match = self._settled(match)
        if self._match.over:  # Only a formality was left of it.
            self.save()

    @property
    def score(self) -> Scoreline:
        return Scoreline.of(self._match)

    @property
    def begun(self) -> bool:
        return bool(self._match.moves)

    @property
    def view(self) -> SeatView:
        """For whoever is at the screen: the player to move, or the person facing the computer."""
        if self._viewed is None or self._viewed[0] is not self._match:
            seat, seats = self._match.game.turn.seat, self._match.setup.seats
            waiting = seats[seat].computer and not seats[1 - seat].computer
            self._viewed = (self._match, seat_view(self._match, 1 - seat if waiting else seat))
        return self._viewed[1]

    @property
    def opened(self) -> Match | None:
        """The whole match, at the end of a game, when it holds no secret."""
        return self._match if self._match.game.over else None

    def deal(self) -> Code:
        return DIGITS.draw(self._profile.rng)

    def check(self, move: Move) -> None:
        """Refuse a move as `play` would, but do not make it."""
        self._match.play(move)

    def play(self, move: Move) -> Answered | None:
        before = self._match.game.turn.table
        match = self._match.play(move)
        if move.act is Act.GUESS:
            match = match.with_draft(move.seat, match.drafts[move.seat].next_row())
        self._match = self._settled(match)
        self._thought = self._decided = None
        self._store()
        rows = seat_view(self._match, before.decoder).decoding.rows
        answered = move.act in (Act.GUESS, Act.CLUE) and len(rows) > len(before.rows)
        return Answered(before.decoder, len(rows), rows[-1]) if answered else None

    def next_game(self) -> None:
        self.play(Move(self._match.game.turn.seat, Act.NEXT))

    def edit(self, seat: int, draft: Draft) -> None:
        self._match = self._match.with_draft(seat, draft)

    def tick(self, steps: int) -> None:
        """Let the computer think, if it is its turn."""
        turn = self._match.game.turn
        level = self._match.setup.seats[turn.seat].computer
        if level is None or turn.phase is Phase.OVER:
            return
        if self._thought is None:
            search = decoder_move(seat_view(self._match, turn.seat), level, self._profile.rng)
            self._worker.start(search, self._decide)
        self._thought = 0 if self._thought is None else self._thought + steps
        self._worker.work()

    @property
    def computer_move(self) -> Move | None:
        """Once it has thought for long enough."""
        ready = (self._thought or 0) >= THINKING_SECONDS * STEPS_PER_SECOND
        return self._decided if ready else None

    def _decide(self, move: Move) -> None:
        self._decided = move

    def _settled(self, match: Match) -> Match:
        """Make the moves that need no thought, so that nobody waits for them."""
        while True:
            turn = match.game.turn
            if turn.phase is Phase.LAST_CHANCE and not match.challenges_allowed(turn.seat):
                match = match.play(Move(turn.seat, Act.ACCEPT))
            elif turn.phase in (Phase.SECRET, Phase.CLUE) and match.setup.seats[turn.seat].computer:
                match = match.play(coder_move(seat_view(match, turn.seat), self._profile.rng))
            else:
                return match

    def _store(self) -> None:
        self.result = self._profile.save(self._match)
        self._saved = self._match

    def save(self) -> None:
        if self._match is not self._saved and not self._abandoned:
            self._store()

    def give_up(self) -> None:
        self._profile.abandon(self._match)
        self._abandoned = True
