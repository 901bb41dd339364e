"""What every mode says about itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from game.play.offer import Offer
from game.play.profile import Profile
from game.play.records.standing import Standing, ranking
from game.play.session import Session
from game.rules.records import Game, Record
from game.rules.round import Round


@dataclass(frozen=True)
class Lobby:
    """The first screen of a mode that has screens of its own."""

    mode: str


Opening = Session | Record[Any] | Lobby
"""Where choosing a mode leads: a game to play, a result to look at, or the mode's own screen."""


class Status:
    """What a mode's card on the menu has to say. Its presentation words it."""


class Summary:
    """What a mode's page of statistics has to say. Its presentation words it."""


class Mode(ABC):
    name: str
    """What `--mode`, a kiosk's `modes` and stored games call it. It never changes once released."""
    game_type: type[Game]
    """What is stored of its games."""
    on_menu = True
    """It has a card, and `--mode` and a kiosk's `modes` take its name."""
    ranks = False
    """It has high-score tables."""
    listed: str | None = None
    """Which of its game type's lists is its history: "" for all of them, None for no history."""
    dated = False
    """It has one code for each date, which a calendar shows."""

    def is_offered(self, offer: Offer) -> bool:
        return self.name in offer.modes

    @abstractmethod
    def open(self, profile: Profile) -> Opening:
        """What `--mode` opens."""

    def choose(self, profile: Profile) -> Opening:
        """What its card on the menu opens."""
        return self.open(profile)

    def preview(self, profile: Profile) -> Opening | None:
        """What its card would open, if that is quick to find and finding it stores nothing."""
        return None

    @abstractmethod
    def resume(self, profile: Profile, game: Any) -> Session:
        """Take up one of its games where it stands."""

    def may_be_a_guests(self, game: Any) -> bool:
        """Whether one of its games may have been played by a guest at this machine."""
        return False

    def sample(self, profile: Profile) -> Round | None:
        """A game that the computer can crack on a board, for passers-by to watch."""
        return None

    def tables(self, profile: Profile) -> list[str]:
        """The names of its tables of high scores, if it `ranks`."""
        return [self.name]

    def status(self, profile: Profile) -> Status:
        return Status()

    def is_due(self, profile: Profile) -> bool:
        """Whether the menu should suggest it. The first that is due is suggested."""
        return False

    def summary(self, profile: Profile) -> Summary | None:
        """None leaves it out of the statistics."""
        return None

    def standing(self, profile: Profile, record: Record[Any]) -> Standing:
        """What one of its finished games counts for."""
        return ranking(profile, record)
