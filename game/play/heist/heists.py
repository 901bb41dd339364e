"""Finding and starting Heists."""

from game.play.heist.session import HeistSession
from game.play.profile import Service
from game.rules.heist.doors import ALARMS, SEEDS, SHORT, Plan, read_plan_id
from game.rules.heist.heist import Heist
from game.rules.refusal import Reason, RefusalError
from game.store.games.heists import tally


class Heists(Service):
    @property
    def levels(self) -> tuple[int, ...]:
        """A kiosk has its short run alone."""
        return (SHORT,) if self._profile.offer.visits else tuple(ALARMS)

    def tally(self, name: str) -> dict[int, int]:
        return tally(self._profile.store.games(Heist), name)

    @property
    def highest(self) -> int:
        """The highest level that is open. Each win opens the next."""
        won = self.tally("wins")
        return max(level for level in self.levels if level == self.levels[0] or level - 1 in won)

    def best(self, level: int) -> int:
        return max(self.tally(f"scores {level}"), default=0)

    def saved(self) -> HeistSession | None:
        game = self._profile.store.games(Heist).saved(Heist.mode)
        return HeistSession(self._profile, game) if game else None

    def start(self, level: int) -> HeistSession:
        """Doors that were dealt and only looked at are not dealt again."""
        if level > self.highest:
            raise RefusalError(Reason.ALARM_SHUT, level=level - 1)
        saved = self.saved()
        if saved and not saved.begun and saved.heist.fair and saved.view.level == level:
            return saved
        return self._session(Plan(level, self._profile.rng.randrange(SEEDS)), shared=False)

    def friends(self, text: str) -> HeistSession:
        """The run of an ID, at any level."""
        return self._session(read_plan_id(text), shared=True)

    def _session(self, plan: Plan, *, shared: bool) -> HeistSession:
        profile = self._profile
        return HeistSession(profile, Heist(profile.new_id(), profile.today(), plan, shared=shared))
