"""Reads out each new screen, names the focus as it moves, and reads again when asked."""

from typing import Any

from game.input.actions import Action
from game.scenes.framework import Scene, Shell
from game.text import formats
from game.text.buttons import button_name
from game.text.translation import tr
from game.ui.core import Page
from game.ui.paint import NEVER


def _prose(page: Page) -> str:
    return formats.sentences(text for text in page.prose if any(map(str.isalnum, text)))


def readings(scene: Scene[Any], page: Page) -> list[str]:
    """What the reread key steps through. All the text on show is last, so none is out of reach."""
    parts = (*scene.details(), scene.announcement(), _prose(page))
    return list(dict.fromkeys(filter(None, parts)))


class Rereader:
    def __init__(self) -> None:
        self._read: tuple[Scene[Any], int] | None = None
        self._next = 0

    def next_part(self, scene: Scene[Any], page: Page) -> str:
        """It starts again on a new screen, and when there is a new row."""
        parts = readings(scene, page) or [""]
        index = self._next % len(parts) if self._read == (scene, len(parts)) else 0
        self._read, self._next = (scene, len(parts)), index + 1
        return parts[index]


class Narrator:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._scene: Scene[Any] | None = None
        self._spoken = ("", "")
        self._narrated = NEVER

    def start_again(self) -> None:
        """Speech has just come on, so the screen is new to the listener."""
        self._scene, self._spoken, self._narrated = None, ("", ""), NEVER

    def _announce(self, scene: Scene[Any], page: Page) -> None:
        key, tip = button_name(self._shell.prompts.label(Action.REREAD)), ""
        new_game = scene.in_game and not any(under.in_game for under in self._shell.nav.stack[:-1])
        if (
            key
            and not self._shell.output.brief
            and scene.opened >= self._narrated
            and (new_game or scene.details())
        ):
            tip = tr("{key} reads the rows and the rest of the screen, part by part.", key=key)
        self._shell.output.say(formats.sentences([scene.announcement() or _prose(page), tip]))

    def narrate(self, scene: Scene[Any], page: Page) -> None:
        now, output = self._shell.clock.now, self._shell.output
        arrived, self._scene = scene is not self._scene, scene
        if arrived:
            self._announce(scene, page)
        self._narrated = now
        control = page.controls.get(page.interaction.focus)
        if not control or (control.id, control.label) == self._spoken:
            return
        moved = arrived or control.id != self._spoken[0]
        if not page.device.points and (moved or not output.lines):
            output.say(control.label)
        self._spoken = (control.id, control.label)
