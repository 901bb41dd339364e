"""How a match of Circle Diamond Square is put into words."""

from game.rules.duel import Duel, Phase, Table
from game.rules.match import Match
from game.text import games

_TASKS = {
    Phase.SECRET: "{seat}: choose a secret number",
    Phase.GUESS: "{seat}: guess {other}’s number",
    Phase.CLUE: "{seat}: give {other} the clue",
    Phase.LAST_CHANCE: "{seat}: last chance to challenge",
}


def name(match: Match, seat: int) -> str:
    return match.setup.seats[seat].name


def task(match: Match) -> str:
    """Whose turn it is and what they must do."""
    turn = match.duel.turn
    seat = match.setup.seats[turn.seat]
    sentence = "{seat} is thinking" if seat.computer else _TASKS[turn.phase]
    other = match.setup.seats[1 - turn.seat]
    return sentence.format(seat=seat.name, other="the computer" if other.computer else other.name)


def score_line(match: Match) -> str:
    return f"{name(match, 0)}: {match.points(0)} · {name(match, 1)}: {match.points(1)}"


def stage_line(match: Match) -> str:
    return "Race" if match.setup.race else f"Game {len(match.duels)} of {match.setup.games}"


def winner_line(match: Match, winner: int | None) -> str:
    return "A draw" if winner is None else f"{name(match, winner)} wins"


def wrong_clues(table: Table) -> str:
    numbers = [str(index + 1) for index in table.wrong_rows]
    if len(numbers) == 1:
        return f"The clue in row {numbers[0]} was wrong."
    return f"The clues in rows {', '.join(numbers[:-1])} and {numbers[-1]} were wrong."


def duel_reason(match: Match, duel: Duel) -> str:
    """Why a finished game ended as it did."""
    table, cracked = duel.turn.table, [table for table in duel.tables if table.cracked]
    if table.challenged:
        if table.wrong_rows:
            return f"{name(match, table.decoder)} challenged. {wrong_clues(table)}"
        return f"{name(match, table.decoder)} challenged, but every clue was true."
    if len(cracked) == 1:
        guesses = games.guesses(len(cracked[0].rows))
        return f"{name(match, cracked[0].decoder)} cracked the number in {guesses}."
    if cracked:
        return "Both cracked the number in the same turn."
    if len(duel.tables) > 1:
        return "Neither number was cracked in 8 guesses."
    return f"{name(match, table.coder)}’s number held out for all 8 guesses."


def match_reason(match: Match) -> str:
    if match.setup.race:
        return duel_reason(match, match.duel)
    if match.points(0) != match.points(1):
        return "A point goes to the winner of each game."
    fewer, more = sorted(map(match.guesses_used, (0, 1)))
    if fewer == more:
        return f"Level on points, and on guesses too: {fewer} each."
    return f"Level on points, so fewer guesses decide it: {fewer} against {more}."
