"""Faces of the review, and of the computer at play."""

from game.rules.variant import HARD
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, classic, digits, show

FACES: dict[str, Exhibit] = {
    "Watch": show(lambda app: routes.Watch(classic(app, 0))),
    "Review-longest": show(
        lambda app: routes.Review(samples.game(app, HARD, "88888", ("11234", "55671") * 6)),
        "lesson",
    ),
    "Review-row": show(routes.Review, "step-more", "step-more"),
    "Review-lesson": show(routes.Review, "step-less"),
    "Review-digits": show(lambda app: routes.Review(digits(app, "5246")), "step-more"),
}
