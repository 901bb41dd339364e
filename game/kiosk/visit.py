"""One visit, from waking the kiosk to its reset: its length, its limit and its figures."""

from game.kiosk import figures
from game.play.profile import Profile


class Visit:
    """Times are seconds on any steady clock."""

    def __init__(self, profile: Profile, now: float) -> None:
        moment = profile.moment()
        self._figures, self._day = profile.disk.figures, moment.date()
        self._began = self._touched = now
        self.played = self.withdrawn = False
        # Counted at once, so that a power cut does not leave plays that no visit made.
        self._arrival = {figures.VISITS: 1, f"{figures.HOUR}{moment.hour}": 1}
        self._figures.add(self._day, self._arrival)

    def touch(self, now: float) -> None:
        self._touched = now

    def has_lasted(self, minutes: int, now: float) -> bool:
        """A limit of 0 minutes is no limit."""
        return 0 < minutes * 60 <= now - self._began

    def withdraw_if_idle(self) -> None:
        """The panel has been opened. If nothing was played, this was the operator all along."""
        if not (self.played or self.withdrawn):
            self._figures.add(self._day, dict.fromkeys(self._arrival, -1))
            self.withdrawn = True

    def end(self, language: str) -> None:
        """Its length runs to the last input, not through the wait that followed."""
        if self.withdrawn:
            return
        counts = {
            figures.VISIT_SECONDS: round(self._touched - self._began),
            figures.LANGUAGE + language: 1,
        }
        self._figures.add(self._day, counts)
