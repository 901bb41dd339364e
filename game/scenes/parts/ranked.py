"""The result of a game that may enter the high scores: its place, and the name on it."""

from dataclasses import dataclass
from typing import Any, TypeVar

from game.play.offer import Offer
from game.play.records.record_book import RecordBook
from game.play.records.standing import Place
from game.play.rounds.games import Games
from game.rules.records import Record
from game.scenes.parts.ceremony import CeremonyScene
from game.scenes.parts.naming import name_button
from game.scenes.routes import Route
from game.system.audio import Sound
from game.text import formats
from game.text.standing import standing_text
from game.text.translation import tr
from game.ui.core import Node

_R = TypeVar("_R", bound=Route)


@dataclass(eq=False)
class RankedScene(CeremonyScene[_R]):
    games: Games
    book: RecordBook
    offer: Offer

    first_focus = "next"

    def rank(self, record: Record[Any]) -> None:
        """From `set_up`."""
        self.record, self.standing = record, self.book.standing(record)
        self.place = self.standing if isinstance(self.standing, Place) else None

    def sound_prizes(self) -> None:
        if self.place:
            self.sound_stamp(Sound.RANK, self.ceremony.rank)

    def standing_words(self, news: str = "") -> str:
        unsaved = "" if self.games.saving else tr("Games are not being saved.")
        return formats.sentences([standing_text(self.standing), news, unsaved])

    @property
    def name_is_kept(self) -> bool:
        """A visitor's name is seen again only in a top ten."""
        return bool(self.place) or not self.offer.visits

    def sign_button(self) -> Node | None:
        return name_button(self.nav, self.offer, self.record.player, self.sign)

    def sign(self, name: str) -> None:
        self.rank(self.book.sign(self.record, name))
        self.interaction.focus = self.first_focus = "next"
