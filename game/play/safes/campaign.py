"""The campaign of safes, as `scripts.make_campaign` chose it."""

import json
from dataclasses import dataclass
from functools import cache

from game.assets import ASSETS
from game.rules.safe import Safe, read_safe
from game.solver.reasoning.rules import Rule

CAMPAIGN_FILE = ASSETS / "safes.json"


@dataclass(frozen=True)
class Chapter:
    """None of its safes can be opened without one of the `rules`, which `lesson` shows at work."""

    name: str
    rules: tuple[Rule, ...]
    lesson: Safe
    safes: tuple[Safe, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(
        Chapter(
            chapter["name"],
            tuple(map(Rule, chapter["rules"])),
            read_safe(chapter["lesson"]),
            tuple(map(read_safe, chapter["safes"])),
        )
        for chapter in json.loads(CAMPAIGN_FILE.read_text(encoding="utf-8"))
    )


@cache
def campaign() -> dict[int, Safe]:
    """Every safe by the number on its door."""
    return dict(enumerate((safe for chapter in chapters() for safe in chapter.safes), 1))


def doors(chapter: int) -> range:
    """The numbers of a chapter's safes. Chapters count from 0."""
    first = 1 + sum(len(earlier.safes) for earlier in chapters()[:chapter])
    return range(first, first + len(chapters()[chapter].safes))


def chapter_of(door: int) -> int:
    return next(chapter for chapter in range(len(chapters())) if door in doors(chapter))
