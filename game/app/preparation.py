"""Doing ahead, while the screen is still, what a later frame would have to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.app.screens import open_screen, screens_by_folder
from game.app.stage import Stage
from game.scenes.framework import Output, Shell
from game.system.memory import release_memory
from game.ui.paint.sprite import Sprite

_DWELL = 0.15
"""Seconds without input, so that the controls which are only passed over cost nothing."""


class Preparation:
    def __init__(self, shell: Shell, stage: Stage, supply: Callable[[Any], Any]) -> None:
        self._shell, self._stage, self._supply = shell, stage, supply
        self._folders = screens_by_folder()
        self._rehearsed: object = None
        self._tidied: object = None
        self._held: list[Sprite] = []

    def step(self, untouched: float) -> None:
        """Do one thing, after so many seconds without input."""
        if untouched < _DWELL or next(self._folders, None) or self._tidy() or self._rehearse():
            return
        self._shell.output.audio.load_ahead()

    def _tidy(self) -> bool:
        """Once for each screen, when its pictures have taken what they need of the last one's."""
        if due := self._tidied is not self._stage.pointing:
            self._tidied = self._stage.pointing
            release_memory()
        return due

    def _rehearse(self) -> bool:
        """Draw the pictures of the screen that the player is pointing at, or has the focus on."""
        scene, shell = self._stage.scene, self._shell
        control = scene.interaction.hover or scene.interaction.focus
        # The stage has a new `pointing` each time that a screen comes to the top.
        visit = (self._stage.pointing, control)
        if visit == self._rehearsed:
            return False
        self._rehearsed, self._held = visit, []
        if route := scene.leads_to(control):
            # Nothing flushes this output, so nothing is heard.
            mute = replace(
                shell, output=Output(shell.clock, shell.output.audio, shell.output.speech)
            )
            self._held = self._stage.rehearse(
                open_screen(route, lambda kind: mute if kind is Shell else self._supply(kind))
            )
        return route is not None
