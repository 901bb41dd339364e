"""Faces of the screens in `scenes.match`."""

from dataclasses import replace
from functools import partial

from game.app.loop import App
from game.play.match.lesson import DECODER_SECRET
from game.rules.match import Level, Seat, Setup
from game.scenes import routes
from game.scenes.match.starting import turn_route
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, keys, show, with_saves
from scripts.harness.samples import FIRST_GAME, SEATS, SECOND_GAME, WHOLE_MATCH

_ROUNDS = Setup(SEATS, first=1)
_RACE = Setup(SEATS, race=True, counter=True)
_COMPUTER = Setup((SEATS[0], Seat("COMPUTER", Level.SHARP)), first=1)
_RACE_MOVES = "secret:5246 secret:0395 guess:1234 look clue:11 guess:3059 clue:04"
_RACE_TURN = " guess:5678 clue:01 guess:8642 clue:12"
_SEVEN_MISSES = "secret:5246" + " guess:1234 look clue:11" * 7
_CLUE = ("squares-1", "diamonds-1", "check")


def _after(moves: str, setup: Setup = _ROUNDS, *presses: str) -> Exhibit:
    return show(lambda app: turn_route(samples.match_session(app, moves, setup)), *presses)


def _result(moves: str, setup: Setup = _ROUNDS) -> Exhibit:
    def route(app: App) -> routes.Route:
        match = app.profile.finish(samples.match(app, moves, setup)).game
        return routes.MatchResult(match, fresh=True)

    return show(route)


FACES: dict[str, Exhibit] = {
    "MatchSetup-continue": show(partial(with_saves, routes.MatchSetup())),
    "MatchLesson-diamonds": show(routes.MatchLesson, "squares-1"),
    "MatchLesson-decoder": show(routes.MatchLesson, *_CLUE, *keys("5689"), "key-5"),
    "MatchLesson-done": show(routes.MatchLesson, *_CLUE, *keys(DECODER_SECRET)),
    "SecretEntry": _after(""),
    "SecretEntry-dealt": _after("", _ROUNDS, "deal"),
    "SecretEntry-alone": _after("", _COMPUTER, "key-0", "key-3"),
    "Sheet": _after(FIRST_GAME, _ROUNDS, "key-5", "key-0"),
    "Sheet-challenge": _after(FIRST_GAME, _ROUNDS, "challenge"),
    "Sheet-clue": _after(f"{FIRST_GAME} guess:5247", _ROUNDS, "squares-3"),
    "Sheet-look": _after(f"{FIRST_GAME} guess:5247", _ROUNDS, "envelope"),
    "Sheet-eighth": _after(
        f"{_SEVEN_MISSES} guess:7890", replace(_ROUNDS, counter=True), *_CLUE[:2]
    ),
    "Sheet-other-table": _after(f"{FIRST_GAME} challenge next secret:0395", _ROUNDS, "turn-over"),
    "Sheet-race": _after(_RACE_MOVES, _RACE, "key-7", "notes", "key-1", "key-2", "key-2"),
    "Sheet-race-clue": _after(f"{_RACE_MOVES}{_RACE_TURN * 6} guess:7391", _RACE, "squares-2"),
    "Sheet-guess-to-draw": _after(f"{_RACE_MOVES} guess:0395", _RACE),
    "Sheet-last-chance": _after(f"{_SEVEN_MISSES} guess:7890 clue:00"),
    "Sheet-computer": _after(FIRST_GAME, _COMPUTER),
    "Sheet-computer-clue": _after(f"{FIRST_GAME} guess:5247", _COMPUTER),
    "Verdict": _after(f"{FIRST_GAME} challenge"),
    "Verdict-cracked": _after("secret:5246 guess:1234 clue:11 guess:7890 clue:00 guess:5246"),
    "Verdict-unchallenged": _after(f"{_SEVEN_MISSES} guess:7890 clue:01 accept"),
    "MatchResult": _result(WHOLE_MATCH),
    "MatchResult-doubtful": _result(f"{_SEVEN_MISSES} guess:7890 clue:01 accept {SECOND_GAME}"),
    "MatchResult-draw": _result("secret:5246 guess:5246 next secret:0395 guess:0395"),
    "MatchResult-race": _result(f"{_RACE_MOVES} guess:0395 guess:5678 clue:00 accept", _RACE),
}
