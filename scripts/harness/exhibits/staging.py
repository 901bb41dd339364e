"""Opening a screen on samples, and working it to the face that is wanted."""

from collections.abc import Callable
from string import ascii_uppercase
from typing import Any

from game.app.loop import App
from game.play.match.session import MatchSession
from game.play.rounds.session import RoundSession
from game.play.session import Session
from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Kind, Round
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.scenes import routes
from game.text.translation import tr
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.samples import CLASSIC_GAME, FIRST_GAME, HARD_GAME, WHOLE_MATCH

Exhibit = Callable[[Driver], None]
Maker = Callable[[App], Any]


def classic(app: App, rows: int, kind: Kind = Kind.NORMAL) -> Round:
    return samples.game(app, CLASSIC, CLASSIC_GAME[0], CLASSIC_GAME[1][:rows], kind)


def _in_play(app: App) -> RoundSession:
    return samples.session(app, classic(app, 3), "41")


_BY_TYPE: dict[object, Maker] = {
    bool: lambda app: True,
    str: lambda app: tr("Something went wrong"),
    Round: lambda app: samples.game(app, HARD, *HARD_GAME),
    Record[Round]: samples.record,
    RoundSession: _in_play,
    Session: _in_play,
    Match: lambda app: samples.match(app, WHOLE_MATCH),
    MatchSession: lambda app: samples.match_session(app, FIRST_GAME),
    routes.Field: lambda app: routes.Field(tr("Name"), "", ascii_uppercase, 10, len),
    Callable[[str], None]: lambda app: lambda text: None,
    Callable[[], int]: lambda app: lambda: 20,
}


def _sample(kind: type[routes.Route], app: App) -> Any:
    needed = (type_ for name, type_ in kind.__annotations__.items() if not hasattr(kind, name))
    return kind(*(_BY_TYPE[type_](app) for type_ in needed))


def show(make: Maker | type[routes.Route], *presses: str) -> Exhibit:
    """Open a route, then work some controls by id."""

    def exhibit(driver: Driver) -> None:
        app = driver.app
        app.nav.reset(routes.Menu())
        driver.open(_sample(make, app) if isinstance(make, type) else make(app))
        for control in presses:
            driver.until(lambda: not app.nav.top.worker.busy)
            driver.step(0.6)
            driver.page.controls[control].command()
            app.nav.top.stale = True
        driver.settle()

    return exhibit


def keys(code: str) -> list[str]:
    return [*(f"key-{symbol}" for symbol in code), "check"]


def digits(app: App, *more: str) -> Round:
    return samples.game(app, DIGITS, "5246", ("1234", "5678", "1256", *more))


def with_saves(route: routes.Route, app: App) -> routes.Route:
    app.profile.save(classic(app, 2))
    app.profile.save(classic(app, 3, Kind.PRACTICE))
    app.profile.save(samples.match(app, FIRST_GAME))
    return route
