"""Reads out each new screen, and names the focus as it moves."""

from typing import Any

from game.scenes.base import Scene
from game.scenes.shell import Shell
from game.ui.motion import NEVER
from game.ui.page import Page

_RESTED = 0.6


def announcement(scene: Scene[Any], page: Page) -> str:
    """The screen's own words for itself, or else all its text."""
    # Some voices spell out words that are in capitals.
    prose = (text.capitalize() if text.isupper() else text for text in page.prose)
    sentences = (text if text[-1] in ".!?" else f"{text}." for text in prose if text.strip("–_ "))
    return scene.announcement() or " ".join(sentences)


class Narrator:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scene: Scene[Any] | None = None
        self._spoken = ("", "")
        self._focused = ("", NEVER)

    def narrate(self, scene: Scene[Any], page: Page) -> None:
        now, output = self._shell.clock.now, self._shell.output
        arrived, self._scene = scene is not self._scene, scene
        if arrived:
            output.say(announcement(scene, page))
        if page.view.focus != self._focused[0]:
            self._focused = (page.view.focus, now)
        control = page.controls.get(page.view.focus)
        if not control or control.discreet or (control.id, control.label) == self._spoken:
            return
        # Naming the buttons passed on the way to a secret's key would tell which key it was.
        if now - self._focused[1] < _RESTED and any(c.discreet for c in page.controls.values()):
            return
        moved = arrived or control.id != self._spoken[0]
        if not page.device.points and (moved or not output.lines):
            output.say(control.label)
        self._spoken = (control.id, control.label)
