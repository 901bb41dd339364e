"""A match as one seat may see it. The other's secret is not in it until its game is over."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.match import Match, Setup
from game.rules.match_game import Phase, Table
from game.rules.variant import DIGITS, Code
from game.solver.codes import counts


class Stake(Enum):
    """What a challenge costs if every clue was true."""

    GAME = auto()
    DRAW = auto()
    NOTHING = auto()


class When(Enum):
    """The game to which a table belongs."""

    LAST = auto()
    NOW = auto()
    NEXT = auto()


@dataclass(frozen=True)
class Scoreline:
    setup: Setup
    game: int
    points: tuple[int, int]

    @classmethod
    def of(cls, match: Match) -> "Scoreline":
        return cls(match.setup, len(match.games), (match.points(0), match.points(1)))


@dataclass(frozen=True)
class TableView:
    """`secret` is empty where it may not be seen, and `left` is None with the counter off."""

    decoder: int
    when: When
    sealed: bool = False
    secret: Code = ""
    rows: tuple[Row, ...] = ()
    pending: Code = ""
    looks: int = 0
    left: int | None = None
    cracked: bool = False


@dataclass(frozen=True)
class SeatView:
    """`actor` is the seat whose turn it is. `stake` is None where this seat cannot challenge."""

    seat: int
    score: Scoreline
    phase: Phase
    actor: int
    decoding: TableView
    coding: TableView
    draft: Draft
    stake: Stake | None

    @property
    def setup(self) -> Setup:
        return self.score.setup

    @property
    def my_turn(self) -> bool:
        """Whether a person in this seat is to move."""
        return self.actor == self.seat and not self.setup.seats[self.seat].computer

    @property
    def watched(self) -> bool:
        """Whether the other seat is a person, from whom the secret must be kept."""
        return not self.setup.seats[1 - self.seat].computer

    @property
    def in_play(self) -> TableView:
        coder_acts = self.phase in (Phase.SECRET, Phase.CLUE)
        return self.table(1 - self.actor if coder_acts else self.actor)

    @property
    def guess_to_draw(self) -> bool:
        """A Race has been cracked, and the second player is owed one guess."""
        other = self.table(1 - self.actor)
        return self.phase is Phase.GUESS and other.when is When.NOW and other.cracked

    def table(self, decoder: int) -> TableView:
        return self.decoding if decoder == self.seat else self.coding


def _table_view(match: Match, decoder: int, seat: int) -> TableView:
    tables = [table for game in match.games for table in game.tables if table.decoder == decoder]
    if not tables:
        return TableView(decoder, When.NEXT)
    table = tables[-1]
    current = any(table is one for one in match.game.tables)
    hidden = current and not match.game.over and decoder == seat
    return TableView(
        decoder,
        When.NOW if current else When.LAST,
        bool(table.secret),
        "" if hidden else table.secret,
        table.rows,
        table.pending,
        table.looks,
        counts(DIGITS, table.rows)[-1] if current and match.setup.counter else None,
        table.cracked,
    )


def _stake(match: Match, table: Table) -> Stake | None:
    phase = match.game.turn.phase
    if not match.challenges_allowed(table.decoder) or phase not in (Phase.GUESS, Phase.LAST_CHANCE):
        return None
    if phase is Phase.GUESS:
        return Stake.GAME
    drawn = match.setup.race and not any(one.cracked for one in match.game.tables)
    return Stake.DRAW if drawn else Stake.NOTHING


def seat_view(match: Match, seat: int) -> SeatView:
    turn = match.game.turn
    return SeatView(
        seat,
        Scoreline.of(match),
        turn.phase,
        turn.seat,
        _table_view(match, seat, seat),
        _table_view(match, 1 - seat, seat),
        match.drafts[seat],
        _stake(match, turn.table) if turn.seat == seat else None,
    )
