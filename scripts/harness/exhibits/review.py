"""Faces of the review, and of the computer at play."""

from game.rules.variant import CLASSIC, HARD, Variant, custom
from game.scenes import routes
from game.text.translation import tr
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.exhibits.staging import Exhibit, classic, digits, show


def _review(variant: Variant, secret: str, guesses: str, *presses: str) -> Exhibit:
    def exhibit(driver: Driver) -> None:
        game = samples.game(driver.app, variant, secret, tuple(guesses.split()))
        show(lambda app: routes.Review(game))(driver)
        for control in presses:
            driver.page.controls[control].command()
            driver.app.nav.top.stale = True
            driver.settle()

    return exhibit


def _stumped(driver: Driver) -> None:
    show(lambda app: routes.Watch(samples.game(app, HARD, "88765", ())))(driver)
    driver.until(lambda: driver.page.controls["again"].label == tr("Set another"), 1)
    driver.settle()


_SLIP = (CLASSIC, "1614", "1122 3344 1462 1653 1615 1611 1614")
_NEXT = "step-more"

FACES: dict[str, Exhibit] = {
    "Watch": show(lambda app: routes.Watch(classic(app, 0))),
    "Watch-over": _stumped,
    "Review-lesson": _review(*_SLIP),
    "Review-probe": _review(CLASSIC, "3632", "1123 4455 3236 3632"),
    "Review-row": _review(*_SLIP, _NEXT, _NEXT),
    "Review-few": _review(HARD, "73831", "11234 55678 32715 83173 11223 73831", *[_NEXT] * 5),
    "Review-last-code": _review(*_SLIP, *["step-less"] * 2),
    "Review-ruled-out": _review(CLASSIC, "3632", "1145 2336 1632 3632"),
    "Review-sharper": _review(HARD, "73831", "11111 55678 32715 73831"),
    "Review-more": _review(*_SLIP, "more"),
    "Review-more-row": _review(*_SLIP, "more", _NEXT, _NEXT),
    "Review-computer": _review(*_SLIP, "step-less"),
    "Review-longest": _review(
        custom(6, 3, repeats=True, limit=15), "333333", "112233 121212 " * 7 + "111111", _NEXT
    ),
    "Review-digits": show(lambda app: routes.Review(digits(app, "5246")), *[_NEXT] * 4),
}
