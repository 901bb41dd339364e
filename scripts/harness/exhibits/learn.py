"""Faces of the screens in `scenes.learn`."""

from game.app.screens import PRESENTATIONS
from game.play.rounds.lesson import GUIDED_GUESSES
from game.scenes import routes
from game.scenes.learn.manual import pages
from scripts.harness.exhibits.staging import Exhibit, keys, show

_LESSON = (*keys(GUIDED_GUESSES[0]), "check", *keys(GUIDED_GUESSES[1]))
PAGES = pages(list(PRESENTATIONS), PRESENTATIONS)


FACES: dict[str, Exhibit] = {
    "Tutorial-explained": show(routes.Tutorial, *_LESSON),
    "Tutorial-hidden": show(routes.Tutorial, *_LESSON, "check"),
    **{
        f"Help-{page + 1}": show(routes.Help, *["page-more"] * page)
        for page in range(1, len(PAGES))
    },
}
