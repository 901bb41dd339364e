"""What every mode says about itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from game.play.profile import Profile
from game.play.records.standing import Standing, ranking
from game.play.rush.session import RushSession
from game.rules.records import Record
from game.rules.round import Round


@dataclass(frozen=True)
class Lobby:
    """The first screen of a mode that has screens of its own."""

    mode: str


Opening = Round | RushSession | Record[Round] | Lobby
"""Where choosing a mode leads: a game to play, a result to look at, or the mode's own screen."""


class Status:
    """What a mode's card on the menu has to say. Each kind is worded in `text.modes`."""


class Summary:
    """What a mode's page of statistics has to say. Each kind is worded in `text.records`."""


class Mode(ABC):
    name: str
    """What `--mode`, a kiosk's `modes` and stored games call it. It never changes once released."""
    on_menu = True
    """It has a card, and `--mode` and a kiosk's `modes` take its name."""
    ranks = False
    """It has high-score tables."""

    @abstractmethod
    def open(self, profile: Profile) -> Opening:
        """What `--mode` opens."""

    def choose(self, profile: Profile) -> Opening:
        """What its card on the menu opens."""
        return self.open(profile)

    @abstractmethod
    def status(self, profile: Profile) -> Status: ...

    def summary(self, profile: Profile) -> Summary | None:
        """None leaves it out of the statistics."""
        return None

    def standing(self, profile: Profile, record: Record[Any]) -> Standing:
        """What one of its finished games counts for."""
        return ranking(profile, record)
