"""How far a player has come in the campaigns, and what one safe has changed about that."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.play.safes.campaign import campaign_chapters, campaign_of, chapter_of, chapters, doors
from game.rules.attempt import MOST_STARS


def key_chapter(chapter: int) -> int:
    """The chapter whose safes open this one. The second campaign opens with chapter 3."""
    return 1 if chapter == campaign_chapters(2)[0] else chapter - 1


@dataclass(frozen=True)
class Progress:
    """`stars` has the best of each door that is open, and `under_way` the latest door first.

    `latest` is the door that was last finished.
    """

    stars: Mapping[int, int]
    under_way: tuple[int, ...] = ()
    latest: int = 0
    all_open: bool = False

    def cracked(self, chapter: int) -> int:
        return sum(door in self.stars for door in doors(chapter))

    def is_done(self, chapter: int) -> bool:
        return self.cracked(chapter) == len(doors(chapter))

    def has_treasure(self, chapter: int) -> bool:
        return doors(chapter)[-1] in self.stars

    def has_ending(self, campaign: int) -> bool:
        return all(map(self.has_treasure, campaign_chapters(campaign)))

    def still_needed(self, chapter: int) -> int:
        """How many more safes of its key chapter would open it, if it is not open yet."""
        if self.all_open or not chapter:
            return 0
        key = key_chapter(chapter)
        if self.stars.get(doors(key)[-1]) == MOST_STARS:
            return 0
        return max(0, len(doors(key)) // 2 + 1 - self.cracked(key))

    def is_locked(self, door: int) -> bool:
        """A chapter's last safe never is."""
        chapter = chapter_of(door)
        return bool(self.still_needed(chapter)) and door != doors(chapter)[-1]

    def next_door(self, after: int = 0) -> int | None:
        """A shut door of an open chapter: on from one, or back, or in the other campaign."""
        shut = [
            door
            for chapter in range(len(chapters()))
            if not self.still_needed(chapter)
            for door in doors(chapter)
            if door not in self.stars and door != after
        ]
        here = campaign_of(after or 1)
        return min(shut, key=lambda n: (campaign_of(n) != here, n < after, n), default=None)

    @property
    def suggested(self) -> int | None:
        if self.under_way:
            return self.under_way[0]
        return self.next_door(self.latest) or (None if self.latest in self.stars else self.latest)


@dataclass(frozen=True)
class News:
    """The chapters that a safe has `opened`, and whether it has won each of the other things."""

    opened: tuple[int, ...] = ()
    chapter_done: bool = False
    treasure: bool = False
    ending: bool = False


def news(before: Progress, after: Progress, door: int) -> News:
    chapter, campaign = chapter_of(door), campaign_of(door)
    every = range(len(chapters()))
    return News(
        tuple(each for each in every if before.still_needed(each) and not after.still_needed(each)),
        after.is_done(chapter) and not before.is_done(chapter),
        after.has_treasure(chapter) and not before.has_treasure(chapter),
        after.has_ending(campaign) and not before.has_ending(campaign),
    )
