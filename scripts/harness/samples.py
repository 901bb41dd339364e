"""Games, matches and records for screens to show. They use the longest names that are allowed."""

from dataclasses import replace
from datetime import timedelta

from game.app.loop import App
from game.play.match.session import MatchSession
from game.play.modes.daily import Daily
from game.play.rounds.games import Games
from game.play.rounds.session import RoundSession
from game.rules.match import Act, Match, Seat, Setup
from game.rules.records import Record
from game.rules.round import Kind, Round
from game.rules.variant import CLASSIC, HARD, Variant

HARD_GAME = ("83371", ("11234", "55678", "32715", "83173", "83371"))
CLASSIC_GAME = ("1614", ("1122", "3342", "1462", "1653", "1614"))
SEATS = (Seat("MAXIMILIAN"), Seat("PLAYER 2"))
FIRST_GAME = (
    "secret:5246 guess:1234 clue:11 guess:5678 clue:11 guess:1256 clue:11 guess:5290 clue:20"
)
SECOND_GAME = "next secret:0395 guess:3059 clue:04 guess:0359 clue:22 guess:0395"
WHOLE_MATCH = f"{FIRST_GAME} challenge {SECOND_GAME}"


def game(
    app: App, variant: Variant, secret: str, guesses: tuple[str, ...], kind: Kind = Kind.NORMAL
) -> Round:
    made = Games(app.profile).deal(variant, kind, secret)
    return replace(made, guesses=guesses, started=bool(guesses), steps=7_200 * bool(guesses))


def session(app: App, played: Round, draft: str = "") -> RoundSession:
    slots = draft.ljust(played.variant.length, ".")
    return RoundSession(app.profile, played.with_draft(replace(played.draft, slots=slots)))


def record(app: App) -> Record[Round]:
    return app.profile.finish(game(app, HARD, *HARD_GAME))


def match(app: App, moves: str, setup: Setup | None = None) -> Match:
    played = Match.new(app.profile.new_id(), setup or Setup(SEATS), app.clock.today())
    for move in moves.split():
        act, _, text = move.partition(":")
        played = played.replay(Act(act), text)
    return played


def match_session(app: App, moves: str, setup: Setup | None = None) -> MatchSession:
    return MatchSession(app.profile, match(app, moves, setup))


def fill_records(app: App) -> None:
    """A fortnight of Classic games and Dailies, and a match."""
    for number in range(14):
        secret = CLASSIC.draw(app.profile.rng)
        misses = [
            code for code in (CLASSIC.draw(app.profile.rng) for _ in range(9)) if code != secret
        ]
        played = game(app, CLASSIC, secret, (*misses[: 2 + number * 3 % 7 % 5], secret))
        name = ("MAXIMILIAN", "YOU", "ABC")[number % 3]
        app.profile.store.games(Round).finish(played.after(number), name, app.clock.moment())
        day = app.clock.today() - timedelta(number + 1)
        daily = replace(Daily().round_of(app.profile, day), kind=Kind.NORMAL, day=day).guess("1122")
        ended = daily.give_up() if number % 5 == 4 else daily.guess(daily.secret)
        app.profile.store.games(Round).finish(
            ended, name, app.clock.moment() - timedelta(number + 1)
        )
    app.profile.finish(game(app, HARD, *HARD_GAME))
    app.profile.save(match(app, WHOLE_MATCH))
