"""Reading and changing the player's settings."""

from game.play.profile import Service
from game.play.settings import Settings


class Preferences(Service):
    @property
    def settings(self) -> Settings:
        return self._profile.settings

    def change(self, **choices: object) -> None:
        self._profile.change(**choices)
