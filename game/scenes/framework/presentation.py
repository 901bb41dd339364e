"""How a mode looks and sounds on the screens that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from game.rules.records import Record
from game.scenes.framework.manual import PageMaker
from game.scenes.routes import Route
from game.text.records import Sheet
from game.text.translation import tr
from game.ui.core import Node
from game.ui.paint import Ink, Metal, Style
from game.ui.vault import Card, Door


@dataclass(frozen=True)
class Caption:
    """An unfinished game, on Continue and in Saved games."""

    title: str
    notes: Sequence[str] = ()
    picture: Node | None = None


@dataclass(frozen=True)
class GivingUp:
    """Pause's button, the question that it asks, and what a yes costs."""

    button: str
    question: str
    stake: str


@dataclass(frozen=True)
class HistoryLine:
    """A finished game. `mark` is an icon and its ink, and `described` its `picture` in words."""

    title: str
    outcome: str
    day: date
    mark: tuple[str, Ink]
    score: int = 0
    picture: Node | None = None
    described: str = ""
    review: Route | None = None


@dataclass(frozen=True)
class Ticket:
    """What lets a friend play the same game, and `how`. An ID is `spelt` out for a listener."""

    name: str
    value: str
    how: str
    spelt: bool = False


@dataclass(frozen=True)
class Shared:
    """A result that gives nothing away: as `text` to pass on, and as it is shown."""

    text: str
    headline: str
    about: str
    picture: Node
    described: str
    ticket: Ticket | None = None
    won: bool = True


class Demonstration(Protocol):
    """A whole turn of attract mode, which lasts so many `seconds`."""

    seconds: float

    def step(self, elapsed: float) -> int:
        """It looks different when this changes."""

    def build(self, style: Style, started: float, now: float, below: Node | None = None) -> Node:
        """`below` is the invitation to play."""


class Presentation(ABC):
    """A mode's record. It is handed that mode's own sessions, statuses, summaries and records."""

    name: str
    """That of its mode."""
    metal = Metal.STEEL
    lobby: Route
    """Its first screen, if its mode opens a `Lobby`."""
    pages: tuple[PageMaker, ...] = ()
    """Its own pages of How to play."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def kin_title(self) -> str:
        """For the history of all the modes that share its game type, if any do."""
        raise NotImplementedError

    @property
    def dare(self) -> str:
        """Its line in attract mode."""
        return tr("Can you crack the code?")

    def teaser(self, start: float) -> Node | None:
        """What attract mode shows under its `dare`."""
        return None

    def table_title(self, table: str) -> str:
        """For each of its mode's `tables` of high scores."""
        return self.title

    def demonstration(self) -> Demonstration | None:
        """For a game that is not played at a door."""
        return None

    def notes(self, status: Any) -> tuple[str, ...]:
        """What its card on the menu says under the title."""
        return ()

    def picture(self, status: Any) -> Node:
        return Door(self.metal)

    def card(self, status: Any) -> Card:
        light = self.metal.light, self.metal.lamp
        return Card(self.title, self.notes(status), self.picture(status), light)

    @abstractmethod
    def screen(self, session: Any) -> Route:
        """Where a game is played, as it now stands."""

    @abstractmethod
    def result(self, record: Record[Any], *, fresh: bool) -> Route:
        """`fresh` is for a game that has just ended, as opposed to one looked up."""

    def way_out(self, session: Any) -> tuple[str, Route] | None:
        """A screen that stands between the menu and the game, and its name on Pause."""
        return None

    def caption(self, session: Any) -> Caption:
        return Caption(self.title)

    def pause_title(self, session: Any) -> str:
        return self.caption(session).title

    @property
    def giving_up(self) -> GivingUp:
        stake = tr("The code is shown, and the game counts as not cracked.")
        return GivingUp(tr("Give up"), tr("Give up?"), stake)

    def history_line(self, record: Record[Any]) -> HistoryLine:
        """For a mode that has a `history`."""
        raise NotImplementedError

    def shared(self, game: Any) -> Shared:
        """For a mode whose results lead to `routes.Share`."""
        raise NotImplementedError

    def sheet(self, summary: Any) -> Sheet:
        """For a mode that has a `summary`."""
        raise NotImplementedError
