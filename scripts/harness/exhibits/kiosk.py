"""Faces of the screens in `scenes.kiosk`."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import pygame

from game.assets import ASSETS
from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, Problem
from game.kiosk.last_good import FileState
from game.kiosk.offer import kiosk_offer
from game.kiosk.operations import Operations
from game.play.modes import menu_modes
from game.scenes import routes
from game.scenes.kiosk.attract import Act
from game.ui.widgets import Branding
from scripts.harness.driver import Driver
from scripts.harness.exhibits.staging import Exhibit, show

_FILE = FileState(
    "kiosk.toml",
    (
        Fault(Problem.UNKNOWN_KEY, {"value": "'volme'", "nearest": "volume"}, "volme", 24),
        Fault(Problem.SYNTAX, line=33),
        Fault(Problem.NOT_A_PIN, {"most": 12}, "pin", 40),
        Fault(Problem.NOT_A_PICTURE, {"path": "logo.svg"}, "logo"),
    ),
)
_PAGE = (
    "People have hidden messages for as long as they have written them.\n\n"
    "A codebreaker does what you are doing now: makes a guess, looks hard at what it "
    "reveals, and rules things out until one answer is left."
)


def _branding() -> Branding:
    logo = pygame.Surface((240, 240), pygame.SRCALPHA)
    pygame.draw.polygon(logo, (20, 40, 110), ((120, 10), (230, 80), (10, 80)))
    for x in range(30, 200, 50):
        pygame.draw.rect(logo, (20, 40, 110), (x, 95, 30, 130))
    words = {
        "title": "Museum of Science and Industry",
        "sponsor": "Supported by the Friends of the Museum",
        "page_title": "Secret writing",
        "page_text": _PAGE,
    }
    wordings = {key: {"": text} for key, text in words.items()}
    picture = pygame.image.load(ASSETS / "art" / "small" / "lit" / "treasure.webp")
    return Branding(wordings, logo, picture, (110, 210, 255))


def _given(exhibit: Exhibit, **parts: Callable[[Driver], object]) -> Exhibit:
    """The same, on a machine that has other parts than the gallery's."""

    def given(driver: Driver) -> None:
        exhibit(driver)
        scene = driver.app.nav.top
        vars(scene).update({name: make(driver) for name, make in parts.items()}, stale=True)
        driver.settle()

    return given


def _branded(exhibit: Exhibit) -> Exhibit:
    return _given(exhibit, branding=lambda driver: _branding())


def _faulty(exhibit: Exhibit) -> Exhibit:
    return _given(
        exhibit, operations=lambda driver: Operations(driver.app.profile, KioskConfig(), _FILE)
    )


def _attract(reached: Callable[[Any], object]) -> Exhibit:
    def exhibit(driver: Driver) -> None:
        show(routes.Attract)(driver)
        driver.until(lambda: reached(driver.app.nav.top), 5)
        driver.wait(2.4, 1.2)

    return exhibit


def _counted(*presses: str) -> Exhibit:
    def exhibit(driver: Driver) -> None:
        for ago in range(30):
            counts = {
                f"hour:{hour}": (ago * hour) % 7 + 18 - abs(14 - hour) * 3 for hour in range(9, 19)
            }
            visits = sum(counts.values())
            counts |= {"visits": visits, "visit_seconds": 290 * visits, "abandoned_matches": 3}
            counts |= {"language:en": visits - 30, "language:es": 21, "language:ja": 9}
            driver.app.profile.disk.figures.add(driver.app.clock.today() - timedelta(ago), counts)
        show(routes.Operator, *presses)(driver)

    return exhibit


FACES: dict[str, Exhibit] = {
    "Pin": show(lambda app: routes.Pin(lambda pin: None, lambda: None)),
    "Attract-venue": _branded(show(routes.Attract)),
    "Attract-cracking": _branded(
        _attract(lambda scene: scene.board and len(scene.board.game.round.rows) >= 2)
    ),
    "Attract-open": _attract(lambda scene: scene.act is Act.OPEN),
    "Attract-scores": _branded(_attract(lambda scene: scene.act is Act.SCORES)),
    "Attract-desk": _branded(show(lambda app: routes.Attract(list(menu_modes()).index("digits")))),
    "Menu-venue": _branded(show(lambda app: routes.Menu())),
    "VenuePage": _branded(show(routes.VenuePage)),
    "Pause-visitor": _given(show(routes.Pause), offer=lambda driver: kiosk_offer(KioskConfig())),
    "Goodbye": _branded(show(routes.Goodbye)),
    "CannotStart": _faulty(show(routes.CannotStart)),
    "FileFaults": _faulty(show(routes.FileFaults)),
    "Operator": _counted(),
    "Operator-modes": show(routes.Operator, "chart-less", "chart-less"),
    "Operator-settings": show(routes.Operator, "settings"),
    "Operator-machine": _faulty(show(routes.Operator, "machine")),
}
