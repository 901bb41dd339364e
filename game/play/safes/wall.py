"""The wall of safes: how far the player has come, and opening the next one."""

from dataclasses import replace

from game.play.profile import Service
from game.play.safes.attempts import take_up
from game.play.safes.campaign import all_doors, chapter_of, chapters, safe_at
from game.play.safes.endless import make_endless, next_level
from game.play.safes.progress import News, Progress, key_chapter, news
from game.play.safes.session import SafeSession
from game.rules.attempt import ENDLESS, Attempt
from game.rules.refusal import Reason, RefusalError
from game.rules.safe import SAFE_LOCKS
from game.solver.search import Search
from game.store.games.safes import DOORS, door_stars


class Safes(Service):
    def progress(self) -> Progress:
        stored = self._profile.store.games(Attempt)
        under_way = tuple(
            door for each in stored.unfinished() if (door := each.door) and door in all_doors()
        )
        latest = next((record.game.door for record in stored.page(0, 1, DOORS)), None)
        return Progress(door_stars(stored), under_way, latest or 0, self._profile.offer.visits)

    def news(self, attempt: Attempt) -> News:
        """What an attempt that has just ended has won."""
        if attempt.door is None:
            return News()
        after, stored = self.progress(), self._profile.store.games(Attempt)
        return news(replace(after, stars=door_stars(stored, without=attempt)), after, attempt.door)

    def level(self) -> int:
        return next_level(self._profile.store.games(Attempt))

    def lesson_due(self, chapter: int) -> bool:
        return not self._profile.store.milestones.has(f"lesson {chapters()[chapter].name}")

    def lesson_taken(self, chapter: int) -> None:
        self._profile.store.milestones.add(f"lesson {chapters()[chapter].name}")

    def open_door(self, door: int) -> SafeSession:
        progress, chapter = self.progress(), chapter_of(door)
        if progress.is_locked(door):
            needed, key = progress.still_needed(chapter), key_chapter(chapter)
            raise RefusalError(Reason.CHAPTER_LOCKED, count=needed, chapter=key + 1)
        return SafeSession(self._profile, take_up(self._profile, safe_at(door), door=door))

    def locks_met(self) -> list[str]:
        """Those of the campaign's safes that the player has cracked."""
        met = {lock for door in self.progress().stars for lock in safe_at(door).locks}
        return [lock for lock in SAFE_LOCKS if lock in met]

    def open_endless(self) -> Search[SafeSession]:
        """A fresh safe is stored at once, so that leaving it does not bring an easier one."""
        profile = self._profile
        if not (attempt := profile.store.games(Attempt).saved(ENDLESS)):
            level = self.level()
            safe = yield from make_endless(level, self.locks_met(), profile.rng)
            attempt = Attempt.new(profile.new_id(), safe, profile.today(), level=level)
            profile.save(attempt)
        return SafeSession(profile, attempt)
