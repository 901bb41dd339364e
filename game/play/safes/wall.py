"""The wall of safes: how far the player has come, and opening the next one."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.play.profile import Service
from game.play.safes.campaign import campaign, chapter_of, chapters, doors
from game.play.safes.endless import LEVELS, next_level
from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt, save_key
from game.rules.draft import Draft
from game.rules.refusal import Reason, RefusalError
from game.rules.safe import Safe
from game.solver.safes import make_safe
from game.solver.search import Search
from game.store.games.safes import cracked


@dataclass(frozen=True)
class Progress:
    """`stars` has the best of each door that is open, and `under_way` the latest door first."""

    stars: Mapping[int, int]
    under_way: tuple[int, ...]
    all_open: bool

    def cracked(self, chapter: int) -> int:
        return sum(door in self.stars for door in doors(chapter))

    def still_needed(self, chapter: int) -> int:
        """How many more safes of the chapter before must be cracked to open this one."""
        if self.all_open or not chapter:
            return 0
        return max(0, len(doors(chapter - 1)) // 2 + 1 - self.cracked(chapter - 1))

    def next_door(self, after: int = 0) -> int | None:
        """The first shut door that can be reached, looking on from one and then from the start."""
        shut = [
            door
            for chapter in range(len(chapters()))
            if not self.still_needed(chapter)
            for door in doors(chapter)
            if door not in self.stars and door != after
        ]
        return min(shut, key=lambda door: (door < after, door), default=None)

    @property
    def suggested(self) -> int | None:
        """A door that is under way, or else the next after the furthest that is open."""
        return self.under_way[0] if self.under_way else self.next_door(max(self.stars, default=0))


class Safes(Service):
    def progress(self) -> Progress:
        stored = self._profile.store.games(Attempt)
        under_way = tuple(each.door for each in stored.unfinished() if each.door in campaign())
        return Progress(cracked(stored)[0], under_way, self._profile.offer.visits)

    def level(self) -> int:
        return next_level(self._profile.store.games(Attempt))

    def require_open(self, chapter: int) -> None:
        if needed := self.progress().still_needed(chapter):
            raise RefusalError(Reason.CHAPTER_LOCKED, count=needed, chapter=chapter)

    def lesson_due(self, chapter: int) -> bool:
        return not self._profile.store.marks.has(f"lesson {chapters()[chapter].name}")

    def lesson_taken(self, chapter: int) -> None:
        self._profile.store.marks.add(f"lesson {chapters()[chapter].name}")

    def _new(self, safe: Safe, door: int | None = None, level: int | None = None) -> Attempt:
        profile = self._profile
        return Attempt(
            profile.new_id(), safe, profile.today(), Draft.empty(safe.variant), door, level
        )

    def open_door(self, door: int) -> SafeSession:
        self.require_open(chapter_of(door))
        attempt = self._profile.store.games(Attempt).saved(save_key(door)) or self._new(
            campaign()[door], door
        )
        return SafeSession(self._profile, attempt)

    def open_endless(self) -> Search[SafeSession]:
        """A fresh safe is stored at once, so that leaving it does not bring an easier one."""
        stored = self._profile.store.games(Attempt)
        if not (attempt := stored.saved(save_key(None))):
            level = self.level()
            safe = yield from make_safe(*LEVELS[level], self._profile.rng)
            attempt = self._new(safe, level=level)
            self._profile.save(attempt)
        return SafeSession(self._profile, attempt)
