"""The safes' screens, for a newcomer and for someone well on their way."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from game.app.loop import App
from game.play.safes.campaign import campaign, chapters, doors
from game.play.safes.daily import daily_safe
from game.play.safes.lessons import lesson, proof
from game.play.safes.session import SafeSession
from game.rules.attempt import ENDLESS, Attempt
from game.rules.draft import Draft
from game.scenes import routes
from game.solver.search import run
from scripts.harness.driver import Driver
from scripts.harness.exhibits.coach import MARKS
from scripts.harness.exhibits.staging import Exhibit, Maker, keys, show

_CLASSIC = next(door for door in doors(3) if campaign()[door].variant.name == "classic")
_CASES = 110
_TIDY = ("hint", "hint-next")
_TALLEST = {
    name: max(
        (door for door, safe in campaign().items() if safe.variant.name == name),
        key=lambda door: len(campaign()[door].rows),
    )
    for name in ("hard", "digits")
}


def _attempt(app: App, door: int) -> Attempt:
    safe, profile = campaign()[door], app.profile
    return Attempt(profile.new_id(), safe, profile.today(), Draft.empty(safe.variant), door)


def _cracked(app: App, door: int) -> Attempt:
    hints = ("no-solids", "pins-found")[: door % 5 // 2]
    return replace(_attempt(app, door), answers=(campaign()[door].answer,), hints=hints)


def _later(route: routes.Route) -> Maker:
    """Two chapters and some endless safes are behind this player."""

    def make(app: App) -> routes.Route:
        if not app.profile.store.games(Attempt).count(ENDLESS):
            for door in (*doors(0), *doors(1), *doors(2)[:5]):
                app.profile.save(_cracked(app, door))
            for door, level in enumerate((3, 4, 5, 4, 5, 6, 7, 7, 8), 1):
                app.profile.save(replace(_cracked(app, door), door=None, level=level))
            app.profile.save(_attempt(app, doors(2)[6]))
        return route

    return make


def _board(door: int, *presses: str) -> Exhibit:
    return show(
        lambda app: routes.SafeBoard(SafeSession(app.profile, _attempt(app, door))), *presses
    )


def _result(make: Callable[[App], Attempt]) -> Exhibit:
    return show(lambda app: routes.SafeResult(make(app)))


def _how(door: int, pages: int) -> Exhibit:
    return show(lambda app: routes.ShowHow(campaign()[door]), *["next"] * pages)


def _weighing(*presses: str) -> Exhibit:
    """The step with the most cases."""

    def exhibit(driver: Driver) -> None:
        safe = campaign()[_CASES]
        steps, _ = run(proof(safe))
        most = max(range(len(steps)), key=lambda index: len(steps[index].cases))
        show(lambda app: routes.ShowHow(safe), *["next"] * (most + 1), *presses)(driver)

    return exhibit


def lesson_presses(chapter: int) -> list[str]:
    """What takes a pupil who makes no slip from a lesson's first page to its last."""
    presses = ["next"]
    for _, asked in lesson(chapters()[chapter].lesson)[0]:
        if asked:
            presses.append(f"key-{asked.answers[0]}")
        presses.append("next")
    return presses


def _lesson(chapter: int, pages: int) -> Exhibit:
    def exhibit(driver: Driver) -> None:
        route = routes.SafeLesson(doors(chapter)[0])
        show(lambda app: route, *lesson_presses(chapter)[:pages])(driver)

    return exhibit


def _dailies(app: App) -> Attempt:
    """A fortnight of daily safes, up to today's."""
    for days_ago in range(13, -1, -1):
        day = app.profile.today() - timedelta(days_ago)
        new = Attempt.new(f"daily {day}", daily_safe(day), day, daily=day)
        won = replace(new, answers=(new.answer,), hints=("",) * (days_ago % 4 // 2))
        record = app.profile.finish(new.give_up() if new.trying else won)
    return record.game


def _calendar(app: App) -> routes.Route:
    _dailies(app)
    return routes.Calendar(alone=True)


FACES: dict[str, Exhibit] = {
    "SafeBoard": _board(1),
    "SafeBoard-wrong": _board(_CLASSIC, *keys("1234")),
    "SafeBoard-hint": _board(_TALLEST["hard"], *_TIDY),
    "SafeBoard-hint-price": _board(_CASES, *_TIDY, "hint-next"),
    "SafeBoard-hint-step": _board(_CLASSIC, *_TIDY, "hint-next", "hint-next"),
    "SafeBoard-notes": _board(_CLASSIC, "notes", *MARKS),
    "SafeBoard-notes-hard": _board(_TALLEST["hard"], "notes", *MARKS),
    "SafeBoard-what-if": _board(
        _CLASSIC, "notes", *MARKS, "pen-several", "note-code-5", "what-if", "note-3-1", "notes"
    ),
    "SafeBoard-noted": _board(_TALLEST["hard"], "notes", *MARKS, "notes", "key-3"),
    "SafeBoard-digits": _board(_TALLEST["digits"], "notes", *MARKS, "notes"),
    "SafeBoard-paused": _board(_CLASSIC, "key-1", "pause"),
    "SafeLesson-question": _lesson(0, 1),
    "SafeLesson-what-if": _lesson(7, 4),
    "SafeResult": _result(lambda app: _cracked(app, _CLASSIC)),
    "SafeResult-given-up": _result(lambda app: _attempt(app, _TALLEST["hard"]).give_up()),
    "Statistics-safes-later": show(_later(routes.Statistics("safes"))),
    "SafeWall-later": show(_later(routes.SafeWall())),
    "Calendar-alone": show(lambda app: routes.Calendar(alone=True)),
    "Calendar-won": show(_calendar, "day-22"),
    "SafeResult-daily": _result(_dailies),
    "Share-safe": show(lambda app: routes.SafeResult(_dailies(app)), "share"),
    "SafeWall-tricks": show(_later(routes.SafeWall(8))),
    "SafeResult-treasure": _result(lambda app: app.profile.finish(_cracked(app, 120)).game),
    "TreasureRoom-later": show(_later(routes.TreasureRoom())),
    "TreasureRoom-chosen": show(_later(routes.TreasureRoom()), "treasure-2"),
    "Ending-crown": show(lambda app: routes.Ending(1), "next"),
    "Ending-heart": show(lambda app: routes.Ending(2), "next", "next"),
    "SafeWall-locked": show(_later(routes.SafeWall(5))),
    "ShowHow": _how(_CLASSIC, 3),
    "ShowHow-cases": _weighing(),
    "ShowHow-case": _weighing("case-0", "next"),
    "ShowHow-hard": _how(_TALLEST["hard"], 5),
    "ShowHow-digits": _how(_TALLEST["digits"], 4),
}
