"""Circle Diamond Square in words: turns, rows, and how games and matches ended."""

from collections.abc import Iterable

from game.play.match.outcome import Ending, GameOutcome, game_outcome, match_outcome
from game.play.match.view import Scoreline, SeatView, Stake, TableView, When
from game.rules.feedback import Row, feedback
from game.rules.match import Level, Match, Setup
from game.rules.match_game import Phase, Table
from game.rules.shapes import Shape, Shapes, shapes_of
from game.rules.variant import Code
from game.text import formats
from game.text.controls import with_choice, with_value
from game.text.translation import tr, trn


def name(setup: Setup, seat: int) -> str:
    """A seat's name, ready to go in a sentence."""
    return formats.isolated(setup.seats[seat].name)


def digits(code: Code) -> str:
    """One by one, as a voice should read them."""
    return formats.sequence(code)


def player_kind(level: Level | None) -> str:
    match level:
        case None:
            return tr("Person")
        case Level.CASUAL:
            return tr("Computer: casual")
        case Level.SHARP:
            return tr("Computer: sharp")
        case Level.PERFECT:
            return tr("Computer: perfect")


def shape_meaning(shape: Shape) -> str:
    return (tr("right place"), tr("wrong place"), tr("not there"))[shape]


def counted(shape: Shape, count: int) -> str:
    return (
        trn("{count} square", "{count} squares", count),
        trn("{count} diamond", "{count} diamonds", count),
        trn("{count} circle", "{count} circles", count),
    )[shape]


def clue(shapes: Shapes) -> str:
    return formats.sequence([counted(one, shapes.count(one)) for one in Shape if one in shapes])


def question(shape: Shape) -> str:
    return tr("How many squares?") if shape is Shape.SQUARE else tr("How many diamonds?")


def answer(shape: Shape, count: int, *, chosen: bool) -> str:
    said = counted(shape, count)
    return with_choice(said, chosen=chosen)


def row(number: int, played: Row) -> str:
    return tr(
        "Row {row}: {guess}. Clue: {clue}.",
        row=number,
        guess=digits(played.guess),
        clue=clue(shapes_of(played.clue)),
    )


def four_circles(decoder: str = "") -> str:
    """In a Race the next player is already up, so it names the `decoder`."""
    if decoder:
        return tr("Four circles for {name}! That rules out four digits.", name=decoder)
    return tr("Four circles! That rules out four digits.")


def secret_and_guess(secret: Code, guess: Code) -> str:
    return tr(
        "Your secret: {secret}. The guess: {guess}.", secret=digits(secret), guess=digits(guess)
    )


def wrong_rows(table: Table) -> list[str]:
    return [
        tr(
            "The true clue for row {row} was {clue}.",
            row=index + 1,
            clue=clue(shapes_of(feedback(table.secret, table.rows[index].guess))),
        )
        for index in table.wrong_rows
    ]


def rows(played: Iterable[Row]) -> list[str]:
    return [row(number, one) for number, one in enumerate(played, 1)]


def audited_rows(table: Table) -> list[str]:
    return [*rows(table.rows), *wrong_rows(table)]


def length(setup: Setup) -> str:
    return tr("Race") if setup.race else trn("{count} round", "{count} rounds", setup.games)


def clue_giver(setup: Setup) -> str:
    return tr("Automatic clues") if setup.automatic else tr("Coder answers")


def summary(setup: Setup) -> str:
    levels = (player_kind(seat.computer) for seat in setup.seats if seat.computer)
    return formats.labels([length(setup), clue_giver(setup), *dict.fromkeys(levels)])


def head_to_head(setup: Setup, record: tuple[int, int, int]) -> str:
    """Empty for two names that have not met."""
    first, second, draws = record
    if not any(record):
        return ""
    if first == second:
        return trn(
            "Head to head: level after {count} match.",
            "Head to head: level after {count} matches.",
            sum(record),
        )
    lead = trn(
        "Head to head: {name} has won {wins} of {count} match.",
        "Head to head: {name} has won {wins} of {count} matches.",
        sum(record),
        name=name(setup, int(second > first)),
        wins=max(first, second),
    )
    drawn = trn("{count} was drawn.", "{count} were drawn.", draws) if draws else ""
    return formats.sentences([lead, drawn])


def game_number(score: Scoreline) -> str:
    if score.setup.race:
        return tr("Race")
    return tr("Game {game} of {games}", game=score.game, games=score.setup.games)


def points(score: Scoreline) -> str:
    return tr(
        "{first}: {first_points}, {second}: {second_points}",
        first=name(score.setup, 0),
        second=name(score.setup, 1),
        first_points=score.points[0],
        second_points=score.points[1],
    )


def titles(setup: Setup, owner: int, decoder: int, when: When = When.NOW) -> tuple[str, str]:
    """Whose sheet it is, and which of its two tables."""
    return tr("{name}’s sheet", name=name(setup, owner)), _table(setup, owner, decoder, when)


def guesses_of(setup: Setup, seat: int) -> str:
    return tr("{name}’s guesses", name=name(setup, seat))


def _table(setup: Setup, owner: int, decoder: int, when: When) -> str:
    other = name(setup, 1 - owner)
    match when, owner == decoder:
        case When.NOW, True:
            return tr("Decoder table: guesses at {name}’s number", name=other)
        case When.NOW, False:
            return tr("Coder table: clues given to {name}", name=other)
        case When.LAST, True:
            return tr("Decoder table, from the last game")
        case When.LAST, False:
            return tr("Coder table, from the last game")
        case _, True:
            return tr("Decoder table, for the next game")
    return tr("Coder table, for the next game")


def looks(count: int) -> list[tuple[str, int]]:
    # Translators: how many times the Coder has opened the envelope.
    return [(tr("Looks at the secret"), count)] if count else []


def figures(table: TableView) -> list[tuple[str, int]]:
    """The counts that are kept on a sheet, each with its label."""
    return ([] if table.left is None else [(tr("Numbers left"), table.left)]) + looks(table.looks)


def spoken_figures(counts: list[tuple[str, int]]) -> str:
    return formats.sentences(with_value(label, n) for label, n in counts)


def task(view: SeatView) -> str:
    """Whose turn it is, and what they must do."""
    actor = name(view.setup, view.actor)
    if not view.my_turn:
        return tr("{name} is thinking", name=actor)
    match view.phase:
        case Phase.SECRET:
            return tr("{name}, choose a secret", name=actor)
        case Phase.CLUE:
            return tr("{name}, give the clue", name=actor)
        case Phase.LAST_CHANCE:
            return tr("{name}, challenge or accept?", name=actor)
    if view.guess_to_draw:
        return tr("{name}, one guess to draw!", name=actor)
    return tr("{name}, make a guess", name=actor)


def situation(view: SeatView) -> str:
    """What the player to move should know; empty on an ordinary guess."""
    other = view.table(1 - view.actor)
    cracked = tr("{name} has cracked the number.", name=name(view.setup, other.decoder))
    if view.guess_to_draw:
        return cracked
    if view.phase is Phase.CLUE and view.my_turn:
        return tr("Count carefully! A wrong clue can lose the game.")
    if view.phase is Phase.LAST_CHANCE:
        return cracked if other.when is When.NOW and other.cracked else tr("No guesses are left.")
    return ""


def stake(view: SeatView) -> str:
    """What a challenge risks."""
    other = name(view.setup, 1 - view.seat)
    if view.stake is Stake.NOTHING:
        return tr("A challenge risks nothing now. If any clue was wrong, you win.")
    if view.stake is Stake.DRAW:
        return tr(
            "Accept, and you draw. Challenge, and you win if a clue was wrong. If not, you lose."
        )
    return tr("If any clue was wrong, you win. If all were true, {name} wins.", name=other)


def winner(setup: Setup, seat: int | None) -> str:
    return tr("A draw") if seat is None else tr("{name} wins", name=name(setup, seat))


def match_winner(match: Match) -> str:
    if match.winner is None:
        return tr("The match is a draw")
    return tr("{name} wins the match", name=name(match.setup, match.winner))


def _ending(setup: Setup, outcome: GameOutcome) -> str:
    table = outcome.table
    decoder = name(setup, table.decoder)
    match outcome.ending:
        case Ending.CRACKED:
            return trn(
                "{name} cracked the number in {count} guess.",
                "{name} cracked the number in {count} guesses.",
                len(table.rows),
                name=decoder,
            )
        case Ending.HELD_OUT:
            return tr("{name}’s number held out for all 8 guesses.", name=name(setup, table.coder))
        case Ending.BOTH_CRACKED:
            return tr("Both cracked the number in the same turn.")
        case Ending.NEITHER_CRACKED:
            return tr("Neither number was cracked in 8 guesses.")
        case Ending.CHALLENGE_LOST:
            return tr("{name} challenged, but every clue was true.", name=decoder)
        case Ending.CHALLENGE_WON:
            return trn(
                "{name} challenged, and found {count} wrong clue.",
                "{name} challenged, and found {count} wrong clues.",
                len(table.wrong_rows),
                name=decoder,
            )


def _unchallenged(setup: Setup, outcome: GameOutcome, table: Table) -> str:
    coder, count = name(setup, table.coder), len(table.wrong_rows)
    gave = trn(
        "{name} gave {count} wrong clue that was not challenged.",
        "{name} gave {count} wrong clues that were not challenged.",
        count,
        name=coder,
    )
    rests = tr("A challenge would have won.") if outcome.rests_on(table) else ""
    return formats.sentences([gave, rests])


def game_reason(setup: Setup, outcome: GameOutcome) -> str:
    wrong = (_unchallenged(setup, outcome, table) for table in outcome.unchallenged)
    return formats.sentences([_ending(setup, outcome), *wrong])


def secret(setup: Setup, table: Table) -> str:
    return tr(
        "{name}’s number was {number}.", name=name(setup, table.coder), number=digits(table.secret)
    )


def match_reason(match: Match) -> str:
    if match.setup.race:
        return game_reason(match.setup, game_outcome(match.game))
    outcome = match_outcome(match)
    if outcome.tie_break is None:
        reason = tr("A point goes to the winner of each game.")
    elif outcome.winner is None:
        reason = tr("Level on points, and on guesses too.")
    else:
        fewer, more = outcome.tie_break
        reason = tr(
            "Level on points, so fewer guesses decide it: {fewer} against {more}.",
            fewer=fewer,
            more=more,
        )
    doubts = (
        tr("Game {game} was won on a wrong clue that was not challenged.", game=game)
        for game in outcome.doubtful
    )
    return formats.sentences([reason, *doubts])
