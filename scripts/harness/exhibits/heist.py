"""A Heist at each of its moments."""

import random
from collections.abc import Callable

from game.app.loop import App
from game.play.heist.session import HeistSession
from game.rules.heist.break_in import BreakIn
from game.rules.heist.doors import Plan
from game.rules.heist.heist import Heist
from game.rules.heist.progress import Progress
from game.rules.heist.tools import Tool
from game.scenes import routes
from game.scenes.heist import routes as heist
from scripts.harness.burglars import Careful, Forgetful
from scripts.harness.exhibits.staging import Exhibit, show

Stop = Callable[[Progress], object]


class _Hoarder(Careful):
    """It keeps its tools."""

    def wants(self, *_: object) -> bool:
        return False


class _Greedy(Careful):
    """It takes the big sack, and uses it at the third door."""

    def tool(self, tools: tuple[Tool, ...]) -> Tool:
        return Tool.SACK if Tool.SACK in tools else tools[0]

    def wants(self, tool: Tool, run: Progress, break_in: BreakIn) -> bool:
        return run.cracked >= 2


def played(app: App, plan: Plan, stop: Stop, kind: type[Careful] = _Hoarder) -> Heist:
    game, player = Heist(app.profile.new_id(), app.clock.today(), plan), kind(random.Random(1))
    while not (game.over or stop(game.progress)):
        game = game.play(*player.move(game.progress))
    return game


def _face(
    route: Callable[[HeistSession], routes.Route], plan: Plan, stop: Stop, *presses: str
) -> Exhibit:
    return show(lambda app: route(HeistSession(app.profile, played(app, plan, stop))), *presses)


def _at(door: int, rows: int) -> Stop:
    return lambda run: run.at and len(run.break_ins) == door and run.at.spent == rows


def _doors(cracked: int) -> Stop:
    return lambda run: run.cracked == cracked and not run.tools_offered


def _result(plan: Plan, kind: type[Careful]) -> Exhibit:
    def route(app: App) -> routes.Route:
        game = played(app, plan, lambda run: False, kind)
        return heist.HeistResult(app.profile.finish(game), fresh=True)

    return show(route)


_EASY, _HARD = Plan(1, 4), Plan(5, 2)

FACES: dict[str, Exhibit] = {
    "HeistChoice": _face(heist.HeistChoice, _EASY, _doors(2)),
    "HeistChoice-first": _face(heist.HeistChoice, _EASY, _doors(0)),
    "HeistChoice-tools": _face(heist.HeistChoice, _EASY, lambda run: run.tools_offered),
    "HeistChoice-last": _face(heist.HeistChoice, _EASY, _doors(5)),
    "HeistDoor": _face(heist.HeistDoor, _EASY, _at(4, 3), "key-2"),
    "HeistDoor-first": _face(heist.HeistDoor, _EASY, _at(1, 0)),
    "HeistDoor-alarm": _face(heist.HeistDoor, _HARD, lambda run: run.at and run.purse == 2),
    "HeistTools": _face(heist.HeistDoor, _EASY, _at(4, 3), "hint"),
    "HeistOpened": _face(heist.HeistOpened, _EASY, lambda run: run.cracked == 3),
    "HeistResult": _result(_EASY, Careful),
    "HeistResult-caught": _result(Plan(2, 3), Forgetful),
    "HeistResult-sack": _result(Plan(2, 0), _Greedy),
    "HeistTools-sack": show(
        lambda app: heist.HeistDoor(
            HeistSession(app.profile, played(app, Plan(2, 0), _at(2, 1), _Greedy))
        ),
        "hint",
    ),
    "Share-heist": show(lambda app: routes.Share(played(app, _EASY, lambda run: False))),
}
