"""The little that every screen needs of the program around it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from game.input.actions import Action, Device
from game.input.labels import Label
from game.scenes.framework.navigator import Navigator
from game.scenes.framework.output import Output
from game.scenes.framework.presentation import Presentation
from game.system.clock import Clock


class Prompts(Protocol):
    """What is in the players' hands."""

    @property
    def device(self) -> Device: ...

    @property
    def players(self) -> int: ...

    def label(self, action: Action) -> Label | None: ...


@dataclass(frozen=True)
class Shell:
    nav: Navigator[Any]
    output: Output
    clock: Clock
    prompts: Prompts
    rumble: Callable[[float], None]
    presentations: Mapping[str, Presentation]
    """By the name of their mode."""


@dataclass(frozen=True)
class Exits:
    """`leave` quits a desktop's game and ends a kiosk's visit. `quit` stops either."""

    leave: Callable[[], None]
    quit: Callable[[], None]
