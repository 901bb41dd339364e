"""Which screen opens for each route, and handing it what it asks for."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from game.scenes import common, kiosk, learn, match, records, rush, safes, solo
from game.scenes.framework import Scene, Screens
from game.scenes.routes import Route

SCREENS: Screens = {
    **common.SCREENS,
    **match.SCREENS,
    **kiosk.SCREENS,
    **learn.SCREENS,
    **records.SCREENS,
    **rush.SCREENS,
    **safes.SCREENS,
    **solo.SCREENS,
}


def open_screen(route: Route, supply: Callable[[Any], Any]) -> Scene[Any]:
    """A screen's fields are what it needs. `supply` gives the one thing of each type."""
    screen = SCREENS[type(route)]
    needs = {need.name: supply(need.type) for need in fields(screen) if need.name != "route"}
    return screen(route=route, **needs)
