"""The two campaigns, as `scripts.make_campaign` and `scripts.make_tricks` chose them.

Chapters count from 0 and doors from 1, and both run on from the first campaign into the second.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from game.assets import ASSETS
from game.rules.safe import Safe, read_safe
from game.solver.reasoning.rules import Rule

CAMPAIGN_FILES = {1: ASSETS / "safes.json", 2: ASSETS / "tricks.json"}
_ROOMS = {
    1: ("cellar", "tower", "library", "bank", "glacier", "mirrors", "observatory", "palace"),
    2: ("wreck", "lighthouse", "pyramid", "theatre", "volcano", "workshop"),
}


@dataclass(frozen=True, eq=False)
class Chapter:
    """None of its safes can be opened without one of the `rules`, which `lesson` shows at work.

    A chapter of the second campaign teaches a lock instead. `room` names its art and its story.
    """

    name: str
    campaign: int
    room: str
    rules: tuple[Rule, ...]
    written_lesson: Mapping[str, Any]
    written: tuple[Mapping[str, Any], ...]
    """Its safes. They are read on first use, since the menu only counts them."""

    @cached_property
    def lesson(self) -> Safe:
        return read_safe(self.written_lesson)

    @cached_property
    def safes(self) -> tuple[Safe, ...]:
        return tuple(map(read_safe, self.written))


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(
        Chapter(
            chapter["name"],
            number,
            room,
            tuple(map(Rule, chapter.get("rules", ()))),
            chapter["lesson"],
            tuple(chapter["safes"]),
        )
        for number, file in CAMPAIGN_FILES.items()
        for room, chapter in zip(_ROOMS[number], json.loads(file.read_bytes()), strict=True)
    )


def campaign_chapters(number: int) -> list[int]:
    return [index for index, chapter in enumerate(chapters()) if chapter.campaign == number]


@cache
def doors(chapter: int) -> range:
    """The numbers of a chapter's safes. The last holds its treasure."""
    first = 1 + sum(len(earlier.written) for earlier in chapters()[:chapter])
    return range(first, first + len(chapters()[chapter].written))


@cache
def campaign(number: int = 1) -> dict[int, Safe]:
    """Its safes by the numbers on their doors."""
    return {
        door: safe
        for chapter in campaign_chapters(number)
        for door, safe in zip(doors(chapter), chapters()[chapter].safes, strict=True)
    }


def all_doors() -> range:
    return range(1, doors(len(chapters()) - 1).stop)


def chapter_of(door: int) -> int:
    return next(chapter for chapter in range(len(chapters())) if door in doors(chapter))


def campaign_of(door: int) -> int:
    return chapters()[chapter_of(door)].campaign


def safe_at(door: int) -> Safe:
    return campaign(campaign_of(door))[door]
