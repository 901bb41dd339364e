"""The modes of pegs and pins."""

from game.play.modes.daily import Today
from game.rules.records import DayState
from game.scenes import routes
from game.scenes.parts.round_presentation import RoundPresentation
from game.text.translation import tr, trc
from game.ui.core import Node
from game.ui.paint import Metal
from game.ui.vault import DatedDoor


class Classic(RoundPresentation):
    name = "classic"

    @property
    def title(self) -> str:
        return trc("mode", "Classic")


class Hard(RoundPresentation):
    name = "hard"
    metal = Metal.COPPER

    @property
    def title(self) -> str:
        return trc("mode", "Hard")

    @property
    def dare(self) -> str:
        return tr("Too easy? Try this one!")


class Daily(RoundPresentation):
    name = "daily"
    metal = Metal.BRASS
    lobby = routes.Calendar(alone=True)

    @property
    def title(self) -> str:
        return trc("mode", "Daily")

    @property
    def dare(self) -> str:
        return tr("A new code every day!")

    def notes(self, status: Today) -> tuple[str, ...]:
        state = {
            DayState.OPEN: tr("New code, new safe"),
            DayState.PLAYING: tr("Under way"),
            DayState.CRACKED: tr("Cracked today!"),
            DayState.FAILED: tr("Not cracked today"),
            DayState.PRACTISED: tr("Played today"),
        }[status.state]
        if status.state in (DayState.CRACKED, DayState.FAILED) and status.safe is DayState.OPEN:
            state = tr("Today’s safe is waiting")
        elif status.state is DayState.OPEN and status.safe is not DayState.OPEN:
            state = tr("A new code today")
        streak = status.streak
        return (state, tr("Streak: {streak}", streak=streak)) if streak else (state,)

    def picture(self, status: Today) -> Node:
        return DatedDoor(self.metal, status.day, status.state is DayState.CRACKED)


class Custom(RoundPresentation):
    name = "custom"

    @property
    def title(self) -> str:
        return trc("mode", "Custom")
