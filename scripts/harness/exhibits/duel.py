"""Faces of the screens in `scenes.duel`."""

from functools import partial

from game.app.loop import App
from game.rules.match import Level, Seat, Setup
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, show, with_saves
from scripts.harness.samples import FIRST_GAME, SEATS

_RACE = Setup(SEATS, race=True, counter=True)
_RACE_MOVES = "secret:5246 secret:0395 guess:3059 clue:04 guess:1234 clue:11"
_EIGHT_MISSES = "secret:5246" + " guess:1234 clue:11" * 8


def sheet(moves: str, setup: Setup | None = None, *presses: str) -> Exhibit:
    return show(lambda app: routes.Sheet(samples.match_session(app, moves, setup)), *presses)


def _peek(app: App) -> routes.Route:
    return routes.Peek(samples.match_session(app, f"{FIRST_GAME} guess:5247"))


def _secret_entry(app: App) -> routes.Route:
    return routes.SecretEntry(samples.match_session(app, ""))


FACES: dict[str, Exhibit] = {
    "LookAway": show(lambda app: routes.LookAway(samples.match_session(app, ""))),
    "SecretEntry": show(_secret_entry),
    "Peek": show(_peek),
    "Verdict": show(
        lambda app: routes.Verdict(samples.match_session(app, f"{FIRST_GAME} challenge"))
    ),
    "MatchSetup-computer": show(routes.MatchSetup, "player-1-less", "format-less"),
    "SecretEntry-typed": show(_secret_entry, "key-0", "key-3"),
    "Peek-shown": show(_peek, "show"),
    "Sheet-clue": sheet(f"{FIRST_GAME} guess:5247", None, "squares-3", "diamonds-0"),
    "Sheet-race": sheet(_RACE_MOVES, _RACE, "key-7", "notes", "key-1"),
    "Sheet-last-chance": sheet(_EIGHT_MISSES),
    "Sheet-computer": sheet(FIRST_GAME, Setup((SEATS[0], Seat("COMPUTER", Level.SHARP)))),
    "Verdict-race": show(
        lambda app: routes.Verdict(
            samples.match_session(app, f"{_RACE_MOVES} guess:0395 guess:5678 clue:00 accept", _RACE)
        )
    ),
    "MatchSetup-continue": show(partial(with_saves, routes.MatchSetup())),
}
