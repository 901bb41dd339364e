"""Routes to the screens in `scenes.common`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.play.session import Session
from game.rules.locks.lock import Mechanism
from game.rules.records import Game
from game.scenes.routes.route import Route
from game.text.translation import tr
from game.ui.core import Command


@dataclass(frozen=True)
class Menu(Route):
    """`woken` is for a kiosk that has just been touched."""

    woken: bool = False


@dataclass(frozen=True)
class Pause(Route):
    session: Session


@dataclass(frozen=True)
class LockStory(Route):
    """`ungraded` is for a game that would have had a review and a medal, but for its lock."""

    positions: tuple[Mechanism, ...]
    ungraded: bool = False


@dataclass(frozen=True)
class Share(Route):
    """`prizes` are words for what the game has won beyond itself: a medal, or a streak."""

    game: Game
    prizes: tuple[str, ...] = ()


class Settings(Route):
    pass


class Access(Route):
    pass


@dataclass(frozen=True)
class WhoIsPlaying(Route):
    """`then` opens a game, over the menu, once somebody is chosen."""

    then: Command | None = None


class Language(Route):
    pass


class Remap(Route):
    pass


@dataclass(frozen=True)
class Choice:
    text: str
    command: Command | None = None


@dataclass(frozen=True)
class Dialog(Route):
    """The last choice is the safe one: it has the focus, and Back picks it. None gives OK."""

    title: str
    text: str
    choices: tuple[Choice, ...] = ()
    icon: str = "warning"


@dataclass(frozen=True)
class Field:
    """`check` raises a refusal for text that will not do. A `guarded` field resists mashing."""

    title: str
    help: str
    keys: str
    length: int
    check: Callable[[str], object]
    guarded: bool = False
    pick: Callable[[str], str] | None = None
    """Finds what is wanted in pasted text."""


@dataclass(frozen=True)
class TextEntry(Route):
    field: Field
    done: Callable[[str], None]
    text: str = ""


def confirmation(title: str, text: str, yes: Choice, no: str = "") -> Dialog:
    return Dialog(title, text, (yes, Choice(no or tr("Cancel"))))
