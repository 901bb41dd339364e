"""A match of Circle Diamond Square: its set-up and the moves made, from which all else follows."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

from game.rules.draft import Draft
from game.rules.feedback import Clue
from game.rules.match_game import FOUR_SQUARES, MatchGame, Table
from game.rules.refusal import Reason, RefusalError
from game.rules.round import Round
from game.rules.variant import DIGITS

ROUNDS_CHOICES = (2, 4, 6)
_LOST_GAME_GUESSES = DIGITS.limit + 1
_NO_DRAFTS = (Draft.empty(DIGITS), Draft.empty(DIGITS))


class Level(StrEnum):
    """How well the computer decodes."""

    CASUAL = "casual"
    SHARP = "sharp"
    PERFECT = "perfect"


@dataclass(frozen=True)
class Seat:
    name: str
    computer: Level | None = None


@dataclass(frozen=True)
class Setup:
    """`first` is the seat that decodes first. A Race is one game, whatever `games` says."""

    seats: tuple[Seat, Seat]
    race: bool = False
    games: int = 2
    automatic: bool = False
    counter: bool = False
    own_pads: bool = False
    first: int = 0


class Act(StrEnum):
    SECRET = "secret"
    GUESS = "guess"
    LOOK = "look"
    CLUE = "clue"
    CHALLENGE = "challenge"
    ACCEPT = "accept"
    NEXT = "next"


@dataclass(frozen=True)
class Move:
    """`text` is the code of a secret or a guess, or a clue's squares and diamonds, as "21"."""

    seat: int
    act: Act
    text: str = ""

    @classmethod
    def clue(cls, seat: int, clue: Clue) -> Self:
        return cls(seat, Act.CLUE, f"{clue.exact}{clue.misplaced}")


def _new_game(setup: Setup, index: int) -> MatchGame:
    decoder = (setup.first + index) % 2
    decoders = (decoder, 1 - decoder) if setup.race else (decoder,)
    return MatchGame(tuple(map(Table, decoders)), setup.automatic)


@dataclass(frozen=True)
class Match:
    """`drafts` are each seat's next guess and notes. A secret is never a draft."""

    id: str
    setup: Setup
    day: date
    games: tuple[MatchGame, ...]
    moves: tuple[Move, ...] = ()
    drafts: tuple[Draft, Draft] = _NO_DRAFTS

    mode = "match"

    @classmethod
    def new(cls, match_id: str, setup: Setup, day: date) -> Self:
        return cls(match_id, setup, day, (_new_game(setup, 0),))

    @property
    def game(self) -> MatchGame:
        return self.games[-1]

    @property
    def over(self) -> bool:
        return self.game.over and (self.setup.race or len(self.games) == self.setup.games)

    def points(self, seat: int) -> int:
        return sum(game.winner == seat for game in self.games)

    def guesses_used(self, seat: int) -> int:
        """The tie-break: a seat's guesses as Decoder in finished games, a lost one counting 9."""
        return sum(
            len(table.rows) if game.winner == seat else _LOST_GAME_GUESSES
            for game in self.games
            for table in game.tables
            if game.over and table.decoder == seat
        )

    @property
    def winner(self) -> int | None:
        """The winning seat; None while it is being played, and for a draw."""
        first, second = ((self.points(seat), -self.guesses_used(seat)) for seat in (0, 1))
        return None if not self.over or first == second else int(second > first)

    def with_draft(self, seat: int, draft: Draft) -> Self:
        first, second = self.drafts
        return replace(self, drafts=(first, draft) if seat else (draft, second))

    def challenges_allowed(self, decoder: int) -> bool:
        """Only a person can give a wrong clue."""
        return not (self.setup.automatic or self.setup.seats[1 - decoder].computer)

    def play(self, move: Move) -> Self:
        """Make a move, or refuse it."""
        if move.seat != self.game.turn.seat:
            raise RefusalError(Reason.OUT_OF_TURN)
        if move == Move.clue(move.seat, FOUR_SQUARES):
            raise RefusalError(Reason.FOUR_SQUARES)
        if move.act is Act.CHALLENGE and not self.challenges_allowed(move.seat):
            raise RefusalError(Reason.CLUES_ARE_AUTOMATIC)
        return self.replay(move.act, move.text)

    def replay(self, act: Act, text: str = "") -> Self:
        """Make a stored move, for whichever seat's turn it is.

        Version 1 let a Coder claim four squares, and a Decoder challenge the computer.
        """
        move = Move(self.game.turn.seat, act, text)
        played = replace(self, moves=(*self.moves, move))
        if move.act is not Act.NEXT:
            return replace(played, games=(*self.games[:-1], self._game_after(move)))
        if self.over or not self.game.over:
            raise RefusalError(Reason.NO_NEXT_GAME)
        games = (*self.games, _new_game(self.setup, len(self.games)))
        return replace(played, games=games, drafts=_NO_DRAFTS)

    def _game_after(self, move: Move) -> MatchGame:
        match move.act:
            case Act.SECRET:
                return self.game.set_secret(move.text)
            case Act.GUESS:
                return self.game.guess(move.text)
            case Act.LOOK:
                return self.game.look()
            case Act.CLUE:
                exact, misplaced = map(int, move.text)
                return self.game.give_clue(Clue(exact, misplaced))
            case Act.CHALLENGE:
                return self.game.challenge()
            case _:
                return self.game.accept()


def as_round(match: Match, table: Table) -> Round:
    """A table as a one-player game with true clues, for its review."""
    guesses = tuple(row.guess for row in table.rows)
    return Round(
        match.id,
        DIGITS,
        table.secret,
        match.day,
        Draft.empty(DIGITS),
        guesses=guesses,
        mode=DIGITS.name,
    )
