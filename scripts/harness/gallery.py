"""Every screen, ready to be looked at or tested.

A new route joins by itself: its fields are filled from samples of their types. Screens with
several faces add further exhibits below.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.play.lesson import GUIDED_GUESSES
from game.play.match_session import MatchSession
from game.play.session import Session
from game.rules.match import Level, Match, Seat, Setup
from game.rules.records import Record
from game.rules.round import Kind, Round
from game.rules.variant import CLASSIC, DIGITS, HARD, custom
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.parts.manual import PAGES
from game.scenes.parts.names import ask_name
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.samples import CLASSIC_GAME, FIRST_GAME, HARD_GAME, SEATS, WHOLE_MATCH

Exhibit = Callable[[Driver], None]
_Maker = Callable[[Context], Any]

_RACE = Setup(SEATS, race=True, counter=True)
_RACE_MOVES = "secret:5246 secret:0395 guess:3059 clue:04 guess:1234 clue:11"
_EIGHT_MISSES = "secret:5246" + " guess:1234 clue:11" * 8
_LARGEST = custom(6, 8, repeats=True, limit=15)


def _classic(ctx: Context, rows: int, kind: Kind = Kind.NORMAL) -> Round:
    return samples.game(ctx, CLASSIC, CLASSIC_GAME[0], CLASSIC_GAME[1][:rows], kind)


def _in_play(ctx: Context) -> Session:
    return samples.session(ctx, _classic(ctx, 3), "41")


_BY_TYPE: dict[object, _Maker] = {
    bool: lambda ctx: True,
    str: lambda ctx: "A sentence to show",
    Round: lambda ctx: samples.game(ctx, HARD, *HARD_GAME),
    Record: samples.record,
    Session: _in_play,
    Session | MatchSession: _in_play,
    Match: lambda ctx: samples.match(ctx, WHOLE_MATCH),
    MatchSession: lambda ctx: samples.match_session(ctx, FIRST_GAME),
    routes.Field: lambda ctx: routes.Field("PIN", "Enter it.", "1234567890", 12, len, masked=True),
    Callable[[str], None]: lambda ctx: lambda text: None,
    Callable[[], int]: lambda ctx: lambda: 20,
}
# Routes that only make sense at a certain point of a game.
_BY_ROUTE: dict[type[routes.Route], _Maker] = {
    routes.Watch: lambda ctx: routes.Watch(_classic(ctx, 0)),
    routes.LookAway: lambda ctx: routes.LookAway(samples.match_session(ctx, "")),
    routes.SecretEntry: lambda ctx: routes.SecretEntry(samples.match_session(ctx, "")),
    routes.Peek: lambda ctx: routes.Peek(samples.match_session(ctx, f"{FIRST_GAME} guess:5247")),
    routes.Verdict: lambda ctx: routes.Verdict(
        samples.match_session(ctx, f"{FIRST_GAME} challenge")
    ),
}


def _sample(kind: type[routes.Route], ctx: Context) -> Any:
    if kind in _BY_ROUTE:
        return _BY_ROUTE[kind](ctx)
    needed = (type_ for name, type_ in kind.__annotations__.items() if not hasattr(kind, name))
    return kind(*(_BY_TYPE[type_](ctx) for type_ in needed))


def _show(make: _Maker | type[routes.Route], *presses: str) -> Exhibit:
    """Open a route, then work some controls by id."""

    def exhibit(driver: Driver) -> None:
        ctx = driver.ctx
        ctx.nav.reset(routes.Menu())
        driver.open(_sample(make, ctx) if isinstance(make, type) else make(ctx))
        for control in presses:
            driver.step(0.6)
            driver.page.controls[control].command()
            ctx.nav.top.stale = True
        driver.settle()

    return exhibit


def _board(make: Callable[[Context], Round], *presses: str) -> Exhibit:
    return _show(lambda ctx: routes.Board(samples.session(ctx, make(ctx))), *presses)


def _sheet(moves: str, setup: Setup | None = None, *presses: str) -> Exhibit:
    return _show(lambda ctx: routes.Sheet(samples.match_session(ctx, moves, setup)), *presses)


def _results(make: Callable[[Context], Round]) -> Exhibit:
    return _show(lambda ctx: routes.Results(ctx.profile.finish(make(ctx)), fresh=True))


def _keys(code: str) -> list[str]:
    return [*(f"key-{symbol}" for symbol in code), "check"]


def _digits(ctx: Context, *more: str) -> Round:
    return samples.game(ctx, DIGITS, "5246", ("1234", "5678", "1256", *more))


def _name_entry(ctx: Context) -> routes.Route:
    ask_name(ctx, SEATS[0].name, lambda name: None)
    return ctx.nav.stack.pop().route  # type: ignore[no-any-return]


def _with_saves(route: routes.Route, ctx: Context) -> routes.Route:
    ctx.store.saves.put(_classic(ctx, 2))
    ctx.store.saves.put(_classic(ctx, 3, Kind.PRACTICE))
    ctx.profile.save_match(samples.match(ctx, FIRST_GAME))
    return route


_LESSON = (*_keys(GUIDED_GUESSES[0]), "check", *_keys(GUIDED_GUESSES[1]))
_FACES: dict[str, Exhibit] = {
    "Board-hard": _board(
        lambda ctx: samples.game(ctx, HARD, HARD_GAME[0], HARD_GAME[1][:4]), "key-7", "key-3"
    ),
    "Board-fresh": _board(lambda ctx: _classic(ctx, 0)),
    "Board-fresh-digits": _board(lambda ctx: ctx.profile.new_round(DIGITS)),
    "Board-digits": _board(_digits, "key-5"),
    "Board-largest": _board(lambda ctx: samples.game(ctx, _LARGEST, "876543", ("112234",) * 13)),
    "Board-practice": _board(lambda ctx: _classic(ctx, 3, Kind.PRACTICE)),
    "Board-hint": _board(
        lambda ctx: _classic(ctx, 2, Kind.PRACTICE), "hint", "key-2", "key-2", "key-2"
    ),
    "Board-notes": _show(routes.Board, "notes", "key-2", "key-1", "key-1", "slot-0"),
    "Board-hint-warning": _show(routes.Board, "hint"),
    "Pause-match": _show(lambda ctx: routes.Pause(samples.match_session(ctx, FIRST_GAME))),
    "Results-lost": _results(lambda ctx: _classic(ctx, 3).give_up()),
    "Results-digits": _results(lambda ctx: _digits(ctx, "5246")),
    "Review-longest": _show(
        lambda ctx: routes.Review(samples.game(ctx, HARD, "88888", ("11234", "55671") * 6)),
        "lesson",
    ),
    "Results-longest": _results(
        lambda ctx: samples.game(ctx, _LARGEST, "876543", ("112234",) * 15)
    ),
    "Review-row": _show(routes.Review, "step-more", "step-more"),
    "Review-lesson": _show(routes.Review, "step-less"),
    "Review-digits": _show(lambda ctx: routes.Review(_digits(ctx, "5246")), "step-more"),
    "Share-longest": _show(
        lambda ctx: routes.Share(samples.game(ctx, _LARGEST, "876543", ("112234",) * 15))
    ),
    "MatchSetup-computer": _show(routes.MatchSetup, "player-1-less", "format-less"),
    "SecretEntry-typed": _show(routes.SecretEntry, "key-0", "key-3"),
    "Peek-shown": _show(routes.Peek, "show"),
    "Sheet-clue": _sheet(f"{FIRST_GAME} guess:5247", None, "squares-3", "diamonds-0"),
    "Sheet-race": _sheet(_RACE_MOVES, _RACE, "key-7", "notes", "key-1"),
    "Sheet-last-chance": _sheet(_EIGHT_MISSES),
    "Sheet-computer": _sheet(FIRST_GAME, Setup((SEATS[0], Seat("COMPUTER", Level.SHARP)))),
    "Verdict-race": _show(
        lambda ctx: routes.Verdict(
            samples.match_session(ctx, f"{_RACE_MOVES} guess:0395 guess:5678 clue:00 accept", _RACE)
        )
    ),
    "History-matches": _show(routes.History, "filter-less"),
    "Remap-waiting": _show(routes.Remap, "bind-pause"),
    "TextEntry-name": _show(_name_entry),
    "Tutorial-explained": _show(routes.Tutorial, *_LESSON),
    "Tutorial-hidden": _show(routes.Tutorial, *_LESSON, "check"),
    "Menu-continue": _show(partial(_with_saves, routes.Menu())),
    "SavedGames-some": _show(partial(_with_saves, routes.SavedGames())),
    "MatchSetup-continue": _show(partial(_with_saves, routes.MatchSetup())),
    **{
        f"Help-{page + 1}": _show(routes.Help, *["page-more"] * page)
        for page in range(1, len(PAGES))
    },
}

EXHIBITS: dict[str, Exhibit] = {
    kind.__name__: _show(kind) for kind in routes.Route.__subclasses__()
} | _FACES
