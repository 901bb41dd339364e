"""How a game and a match ended."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.match import Match
from game.rules.match_game import MatchGame, Table


class Ending(Enum):
    CRACKED = auto()
    HELD_OUT = auto()
    BOTH_CRACKED = auto()
    NEITHER_CRACKED = auto()
    CHALLENGE_WON = auto()
    CHALLENGE_LOST = auto()


@dataclass(frozen=True)
class GameOutcome:
    """`table` is the one that decided it. `unchallenged` hold wrong clues that were let stand."""

    ending: Ending
    winner: int | None
    table: Table
    unchallenged: tuple[Table, ...]

    def rests_on(self, table: Table) -> bool:
        """Whether a challenge at this table would have taken the win away."""
        return table in self.unchallenged and table.coder == self.winner and not self.challenged

    @property
    def challenged(self) -> bool:
        return self.table.challenged


def game_outcome(game: MatchGame) -> GameOutcome:
    table, cracked = game.turn.table, [table for table in game.tables if table.cracked]
    if table.challenged:
        ending = Ending.CHALLENGE_WON if table.wrong_rows else Ending.CHALLENGE_LOST
    elif len(cracked) == 1:
        ending, table = Ending.CRACKED, cracked[0]
    elif cracked:
        ending = Ending.BOTH_CRACKED
    else:
        ending = Ending.NEITHER_CRACKED if len(game.tables) > 1 else Ending.HELD_OUT
    unchallenged = tuple(one for one in game.tables if one.wrong_rows and not one.challenged)
    return GameOutcome(ending, game.winner, table, unchallenged)


@dataclass(frozen=True)
class MatchOutcome:
    """`tie_break` is the fewer and the more guesses, where the points were level.

    `doubtful` numbers the winner's games that rested on an unchallenged wrong clue.
    """

    winner: int | None
    tie_break: tuple[int, int] | None
    doubtful: tuple[int, ...]


def match_outcome(match: Match) -> MatchOutcome:
    fewer, more = sorted(map(match.guesses_used, (0, 1)))
    doubtful = tuple(
        number
        for number, game in enumerate(map(game_outcome, match.games), 1)
        if game.winner == match.winner and any(map(game.rests_on, game.unchallenged))
    )
    level = match.points(0) == match.points(1)
    return MatchOutcome(match.winner, (fewer, more) if level else None, doubtful)
