"""A Rush at its start, in full flow and over."""

from game.app.loop import App
from game.play.rush.session import RushSession
from game.rules.rush import Run
from game.scenes import routes
from scripts.harness.exhibits.staging import Exhibit, keys, show


def played(app: App, answers: str) -> RushSession:
    """A fresh run, with a right answer for each "+" and a wrong one for each "-"."""
    if app.profile.store.games(Run).unfinished():
        RushSession(app.profile).give_up()
    session = RushSession(app.profile)
    for mark in answers:
        session.tick(300)
        safe = session.run.safe
        session.edit(session.run.draft.copy_of(safe.answer if mark == "+" else safe.rows[0].guess))
        session.answer()
    return session


def _result(app: App, answers: str) -> routes.RushResult:
    session = played(app, answers)
    session.tick(session.run.steps_left)
    assert session.result
    return routes.RushResult(session.result)


def _missed(app: App) -> routes.Route:
    return routes.MissedSafes(_result(app, "+++-+-").record.game.missed)


FACES: dict[str, Exhibit] = {
    "Rush": show(lambda app: routes.Rush(played(app, "+++++")), "key-2"),
    "Rush-countdown": show(lambda app: routes.Rush(played(app, ""))),
    "Rush-late": show(lambda app: routes.Rush(played(app, "+" * 18 + "-" * 8))),
    "Rush-wrong": show(lambda app: routes.Rush(played(app, "+")), *keys("111")),
    "RushResult": show(lambda app: _result(app, "+++++-+++")),
    "RushResult-none": show(lambda app: _result(app, "--")),
    "Share-rush": show(lambda app: routes.Share(_result(app, "+++++-+++").record.game)),
    "MissedSafes": show(_missed, "key-1", "key-1", "key-1", "check"),
}
