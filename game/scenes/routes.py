"""The name of every screen, with what it needs to open."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.play.match_session import MatchSession
from game.play.session import Session
from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Round
from game.ui.page import Command


class Route:
    """Its fields are what the screen is opened on."""


@dataclass(frozen=True)
class Menu(Route):
    pass


@dataclass(frozen=True)
class MoreGames(Route):
    pass


@dataclass(frozen=True)
class SavedGames(Route):
    pass


@dataclass(frozen=True)
class Custom(Route):
    pass


@dataclass(frozen=True)
class SetCode(Route):
    pass


@dataclass(frozen=True)
class Watch(Route):
    round: Round


@dataclass(frozen=True)
class Board(Route):
    session: Session


@dataclass(frozen=True)
class Pause(Route):
    session: Session | MatchSession


@dataclass(frozen=True)
class Results(Route):
    """`fresh` is for a game that has just ended, as opposed to one looked up."""

    record: Record
    fresh: bool


@dataclass(frozen=True)
class Review(Route):
    round: Round


@dataclass(frozen=True)
class Share(Route):
    round: Round


@dataclass(frozen=True)
class MatchSetup(Route):
    pass


@dataclass(frozen=True)
class LookAway(Route):
    session: MatchSession


@dataclass(frozen=True)
class SecretEntry(Route):
    session: MatchSession


@dataclass(frozen=True)
class Peek(Route):
    """`secret` has been chosen but not yet confirmed; without it, the one in play is shown."""

    session: MatchSession
    secret: str = ""


@dataclass(frozen=True)
class Sheet(Route):
    session: MatchSession


@dataclass(frozen=True)
class Verdict(Route):
    session: MatchSession


@dataclass(frozen=True)
class MatchResult(Route):
    match: Match
    fresh: bool


@dataclass(frozen=True)
class Rankings(Route):
    pass


@dataclass(frozen=True)
class History(Route):
    pass


@dataclass(frozen=True)
class Statistics(Route):
    pass


@dataclass(frozen=True)
class Calendar(Route):
    pass


@dataclass(frozen=True)
class Settings(Route):
    pass


@dataclass(frozen=True)
class Remap(Route):
    pass


@dataclass(frozen=True)
class Help(Route):
    topic: Literal["codebreaker", "digits"] = "codebreaker"


@dataclass(frozen=True)
class Tutorial(Route):
    pass


@dataclass(frozen=True)
class Choice:
    text: str
    command: Command | None = None


@dataclass(frozen=True)
class Dialog(Route):
    """The last choice is the safe one: it has the focus, and Back picks it."""

    title: str
    text: str
    choices: tuple[Choice, ...] = (Choice("OK"),)
    icon: str = "warning"
    player: int | None = None


@dataclass(frozen=True)
class Field:
    """`check` raises a refusal for text that will not do. A `guarded` field resists mashing."""

    title: str
    help: str
    keys: str
    length: int
    check: Callable[[str], object]
    masked: bool = False
    guarded: bool = False


@dataclass(frozen=True)
class TextEntry(Route):
    field: Field
    done: Callable[[str], None]
    text: str = ""


@dataclass(frozen=True)
class Attract(Route):
    pass


@dataclass(frozen=True)
class StillPlaying(Route):
    seconds_left: Callable[[], int]


@dataclass(frozen=True)
class Operator(Route):
    pass


@dataclass(frozen=True)
class RemoveScore(Route):
    pass


@dataclass(frozen=True)
class InputTest(Route):
    pass
