"""What a screen is. It declares its content and never asks which device is in use."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.input.actions import Action, Input
from game.scenes.framework.shell import Shell
from game.scenes.routes import Route
from game.system.audio import Music, Sound
from game.system.jobs import Worker
from game.ui.core import Interaction, Node
from game.ui.paint import Style

_R = TypeVar("_R", bound=Route)


@dataclass(eq=False)
class Scene(ABC, Generic[_R]):
    """A screen that needs more than its shell declares further fields, which are filled by type."""

    shell: Shell
    route: _R

    first_focus = ""
    """The id of the control that starts with the focus; by default, the first declared."""
    in_game = False
    """A game is on screen: the menu's music stops, and a kiosk waits longer."""
    silent = False
    """There is no music, though no game is on screen."""
    enter_checks = False
    """Enter checks even after the arrows have chosen another control."""
    typing = False
    """Letter keys are text here, not actions."""
    deletes = False
    """A pad's back button deletes here, so it is no prompt for going back."""
    continues = False
    """It carries on from the picture before it, with no shutters."""
    unattended = False
    """It runs for hours with nobody playing, so it gets half as many frames."""
    question = False
    """It is put off when the game under it is paused."""

    def __post_init__(self) -> None:
        self.nav, self.output = self.shell.nav, self.shell.output
        self.interaction = Interaction()
        self.worker = Worker()
        self.opened = self.deaf_until = self.now
        self.stale = True
        self._watched: object = None
        self.set_up()

    @property
    def now(self) -> float:
        return self.shell.clock.now

    def set_up(self) -> None:
        """Make the screen's own state."""

    @abstractmethod
    def build(self, style: Style) -> Node:
        """Declare what is on screen. This is called again after any input, and only reads."""

    @property
    def player(self) -> int | None:
        """The only pad that may act, if there is one."""
        return None

    @property
    def music(self) -> Music | None:
        """A loop of its own, in place of the menu's."""
        return None

    def announcement(self) -> str:
        """What to say when it appears. By default, all its text is read out."""
        return ""

    def details(self) -> Sequence[str]:
        """What its pictures show, such as rows, in parts for the reread key to step through."""
        return ()

    def leads_to(self, control: str) -> Route | None:
        """A screen that this control opens, and that is slow enough to be worth drawing ahead."""
        return None

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def tick(self, steps: int) -> None:
        """Called every frame while on top, before input, with the clock steps that are due."""

    def watch(self, value: object) -> None:
        """From `tick`: build again if this value is not what it was."""
        self.stale |= value != self._watched
        self._watched = value

    def intercept(self, item: Input) -> bool:
        """Take an input before the controls see it."""
        return False

    def unclaimed(self, action: Action) -> None:
        """An action for which the screen is showing no control."""

    def enter(self, text: str) -> None:
        """A digit key was pressed, or text typed."""

    def refused(self, reason: str) -> None:
        self.output.play(Sound.REFUSE)
        self.output.show(reason, refusal=True)

    def interrupted(self) -> None:
        """The window lost focus, the pad in use went, or the machine slept."""

    def save(self) -> None:
        """It is about to be covered or closed."""


Screens = dict[type[Route], type[Scene[Any]]]
