"""Follows a control that is being held, by any fingers and buttons, until all have let go."""

from collections.abc import Callable
from typing import Any

from game.scenes.framework import Scene
from game.ui.core import Command


class Holding:
    def __init__(self) -> None:
        self._held: tuple[Scene[Any], Command] | None = None
        self._holders: list[Callable[[], bool]] = []

    def add(self, scene: Scene[Any], release: Command, is_down: Callable[[], bool]) -> None:
        self._held = (scene, release)
        self._holders.append(is_down)

    def follow(self, top: Scene[Any]) -> None:
        """It is asked rather than told, so a lost pad or a new screen lets go as well."""
        if self._held is None:
            return
        scene, release = self._held
        self._holders = [is_down for is_down in self._holders if scene is top and is_down()]
        if not self._holders:
            self._held, scene.stale = None, True
            release()
