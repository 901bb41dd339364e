"""Which screen opens for each route, and handing it what it asks for."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from game.scenes import (
    classroom,
    common,
    easy,
    heist,
    kiosk,
    learn,
    match,
    records,
    rush,
    safes,
    solo,
)
from game.scenes.framework import Presentation, Scene, Screens
from game.scenes.routes import Route

_FOLDERS = (
    classroom,
    common,
    easy,
    heist,
    kiosk,
    learn,
    match,
    records,
    rush,
    safes,
    solo,
)
"""Each lists its `SCREENS`, and a game's folder the `PRESENTATIONS` of its modes."""

SCREENS: Screens = {route: screen for each in _FOLDERS for route, screen in each.SCREENS.items()}
PRESENTATIONS: dict[str, Presentation] = {
    shown.name: shown for each in _FOLDERS for shown in getattr(each, "PRESENTATIONS", ())
}


def open_screen(route: Route, supply: Callable[[Any], Any]) -> Scene[Any]:
    """A screen's fields are what it needs. `supply` gives the one thing of each type."""
    screen = SCREENS[type(route)]
    needs = {need.name: supply(need.type) for need in fields(screen) if need.name != "route"}
    return screen(route=route, **needs)
