"""Faces of the screens in `scenes.classroom`."""

from dataclasses import replace

from game.app.loop import App
from game.rules.records import Record
from game.rules.round import Kind, Round
from game.rules.variant import CLASSIC
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, show

_CODE, _GUESSES = samples.CLASSIC_GAME


def _class_of_nine(app: App) -> Record[Round]:
    """The last to play has had a hint."""
    for number, name in enumerate(
        ("ADA", "BO", "CHIDI", "ADA", "ELIF", "MAXIMILIAN", "GUS", "HANA", "WILHELMINA")
    ):
        played = samples.game(app, CLASSIC, _CODE, _GUESSES[number % 3 : -1], Kind.SHARED)
        played = replace(played.after(1_300 * number), hinted=number == 8)
        ended = played.give_up() if number == 4 else played.guess(_CODE)
        record = app.profile.store.games(Round).finish(ended, name, app.clock.moment())
    return record


FACES: dict[str, Exhibit] = {
    "CodeTable": show(lambda app: routes.CodeTable(_class_of_nine(app))),
    "Results-shared": show(lambda app: routes.Results(_class_of_nine(app), fresh=False)),
    "Worksheet-tricks": show(lambda app: routes.Worksheet(11)),
    "Worksheet-saved": show(routes.Worksheet, "save"),
}
