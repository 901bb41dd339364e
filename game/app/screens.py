"""Which screen opens for each route, and handing it what it asks for."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from importlib import import_module
from typing import Any

from game.scenes.framework import Presentation, Scene, Screens
from game.scenes.routes import Route

_FOLDERS = (
    "common",
    "kiosk",
    "solo",
    "easy",
    "learn",
    "safes",
    "rush",
    "heist",
    "match",
    "records",
    "classroom",
)
"""In the order in which they are likely to be needed. A game's folder lists the `PRESENTATIONS`
of its modes, which the menu needs at once. Each has a `screens.py`, which can wait."""

PRESENTATIONS: dict[str, Presentation] = {
    shown.name: shown
    for folder in _FOLDERS
    for shown in getattr(import_module(f"game.scenes.{folder}"), "PRESENTATIONS", ())
}


def screens_by_folder() -> Iterator[Screens]:
    """Each is imported as it is reached."""
    return (import_module(f"game.scenes.{folder}.screens").SCREENS for folder in _FOLDERS)


def all_screens() -> Screens:
    return {route: screen for each in screens_by_folder() for route, screen in each.items()}


def open_screen(route: Route, supply: Callable[[Any], Any]) -> Scene[Any]:
    """A screen's fields are what it needs. `supply` gives the one thing of each type."""
    screen = next(each[type(route)] for each in screens_by_folder() if type(route) in each)
    needs = {need.name: supply(need.type) for need in fields(screen) if need.name != "route"}
    return screen(route=route, **needs)
