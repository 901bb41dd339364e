"""The safes' screens, for a newcomer and for someone well on their way."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from game.app.loop import App
from game.play.safes.campaign import campaign, chapters, doors, safe_at
from game.play.safes.daily import daily_safe
from game.play.safes.lessons import Pick, lesson, proof
from game.play.safes.session import SafeSession
from game.rules.attempt import ENDLESS, Attempt
from game.rules.draft import Draft
from game.rules.locks import last_try
from game.scenes import routes
from game.solver.search import run
from scripts.harness.driver import Driver
from scripts.harness.exhibits.coach import MARKS
from scripts.harness.exhibits.staging import Exhibit, Maker, keys, show

_CLASSIC = next(door for door in doors(3) if campaign()[door].variant.name == "classic")
_CASES = 110
_RUST, _FOG, _PLAQUE, _LIAR, _LAST_TRY, _MIXED = range(8, 14)
_LISTING = max(doors(_LAST_TRY)[:4], key=lambda door: len(last_try.codes(safe_at(door).evidence)))
_TIDY = ("hint", "hint-next")
_TALLEST = {
    name: max(
        (door for door, safe in campaign().items() if safe.variant.name == name),
        key=lambda door: len(campaign()[door].rows),
    )
    for name in ("hard", "digits")
}


def _attempt(app: App, door: int) -> Attempt:
    safe, profile = safe_at(door), app.profile
    return Attempt(profile.new_id(), safe, profile.today(), Draft.empty(safe.variant), door)


def _cracked(app: App, door: int) -> Attempt:
    hints = ("no-solids", "pins-found")[: door % 5 // 2]
    return replace(_attempt(app, door), answers=(safe_at(door).answer,), hints=hints)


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
    return show(lambda app: routes.ShowHow(safe_at(door)), *["next"] * pages)


def _weighing(door: int, *presses: str) -> Exhibit:
    """The step with the most cases."""

    def exhibit(driver: Driver) -> None:
        safe = safe_at(door)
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


def _asking(chapter: int, pick: Pick) -> Exhibit:
    """A lesson at its first question of a kind."""

    def exhibit(driver: Driver) -> None:
        questions = [asked for _, asked in lesson(chapters()[chapter].lesson)[0]]
        earlier = takewhile(lambda asked: not asked or asked.pick is not pick, questions)
        _lesson(chapter, 1 + sum(2 if asked else 1 for asked in earlier))(driver)

    return exhibit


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
    "SafeBoard-rust": _board(doors(_RUST)[3]),
    "SafeBoard-fog": _board(doors(_FOG)[4], "key-1"),
    "SafeBoard-plaque": _board(doors(_PLAQUE)[1], "key-1"),
    "SafeBoard-liar": _board(doors(_LIAR)[-1], "liar", "liar"),
    "SafeBoard-last-try": _board(_LISTING),
    "SafeBoard-last-try-slip": _board(_LISTING, *keys("1" * safe_at(_LISTING).variant.length)),
    "SafeBoard-last-try-tried": _board(
        _LISTING, *keys(last_try.good_try(safe_at(_LISTING).evidence))
    ),
    "SafeBoard-finale": _board(doors(_MIXED)[-1], "key-1"),
    "SafeLesson-liar": _asking(_LIAR, Pick.LIAR),
    "SafeLesson-try": _asking(_LAST_TRY, Pick.TRY),
    "SafeLesson-name-it": _asking(_LAST_TRY, Pick.CODE),
    "SafeResult-finale": _result(lambda app: _attempt(app, doors(_MIXED)[-1]).give_up()),
    "ShowHow-last-try": _weighing(_LISTING),
    "SafeLesson-question": _lesson(0, 1),
    "SafeLesson-cases": _asking(6, Pick.CASE),
    "SafeLesson-what-if": _lesson(7, 1),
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
    "ShowHow-cases": _weighing(_CASES),
    "ShowHow-case": _weighing(_CASES, "case-0", "next"),
    "ShowHow-hard": _how(_TALLEST["hard"], 5),
    "ShowHow-digits": _how(_TALLEST["digits"], 4),
}
