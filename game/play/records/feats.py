"""Feats of skill or persistence. They are worked out from the records, and never stored.

A feat is one line of `FEATS`, and its words in `text/feats.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from game.play.profile import Profile
from game.play.safes.campaign import campaign, chapters, doors
from game.play.safes.daily_safes import DailySafes
from game.rules.attempt import MOST_STARS, Attempt
from game.rules.heist.doors import ALARMS
from game.rules.heist.heist import Heist
from game.rules.match import Match
from game.rules.round import Round
from game.rules.rush import Run
from game.rules.safe import SAFE_LOCKS
from game.solver.grading import BEST
from game.solver.review import Medal
from game.store.games.heists import tally
from game.store.games.rounds import skills, unaided
from game.store.games.runs import scores
from game.store.games.safes import door_stars, flawless_levels, flawless_locks

Measure = Callable[[Profile], int]
_SUNDAY = 6


@dataclass(frozen=True)
class Feat:
    """It is won once its `measure` reaches the `goal`. Its badge bears the `icon`."""

    name: str
    icon: str
    goal: int
    measure: Measure


def _cracked(mode: str) -> Measure:
    return lambda profile: unaided(profile.store.games(Round), mode)


def _skilful(least: int, *modes: str) -> Measure:
    return lambda profile: sum(
        games
        for mode in modes
        for skill, games in skills(profile.store.games(Round), mode).items()
        if skill >= least
    )


def _daily_streak(profile: Profile) -> int:
    return profile.store.dailies.streaks(profile.today()).best


def _safe_streak(profile: Profile) -> int:
    return DailySafes(profile).streaks().best


def _sundays(profile: Profile) -> int:
    won = DailySafes(profile).stars().items()
    return sum(day.weekday() == _SUNDAY and stars == MOST_STARS for day, stars in won)


def _stars(profile: Profile) -> int:
    return sum(door_stars(profile.store.games(Attempt)).values())


def _first_stars(profile: Profile) -> int:
    stars = door_stars(profile.store.games(Attempt))
    return sum(stars.get(door, 0) for door in campaign(1))


def _perfect_chapters(profile: Profile) -> int:
    stars, every = door_stars(profile.store.games(Attempt)), range(len(chapters()))
    return sum(all(stars.get(door) == MOST_STARS for door in doors(each)) for each in every)


def _locks(profile: Profile) -> int:
    return len(flawless_locks(profile.store.games(Attempt)))


def _level(profile: Profile) -> int:
    return max(flawless_levels(profile.store.games(Attempt)), default=0)


def _rush(profile: Profile) -> int:
    return max(scores(profile.store.games(Run)), default=0)


def _alarm_level(profile: Profile) -> int:
    return max(tally(profile.store.games(Heist), "wins"), default=0)


def _close_shaves(profile: Profile) -> int:
    return tally(profile.store.games(Heist), "left").get(0, 0)


def _matches(profile: Profile) -> int:
    return profile.store.games(Match).count()


_GOLD = Medal.GOLD.value
FEATS = (
    Feat("first-code", "key", 1, _cracked("classic")),
    Feat("regular", "key", 50, _cracked("classic")),
    Feat("hard", "lock", 1, _cracked("hard")),
    Feat("hardened", "lock", 25, _cracked("hard")),
    Feat("gold", "medal", 1, _skilful(_GOLD, "classic")),
    Feat("hard-gold", "medal", 1, _skilful(_GOLD, "hard")),
    Feat("golden", "trophy", 20, _skilful(_GOLD, "classic", "hard")),
    Feat("flawless", "target", 1, _skilful(BEST, "classic", "hard")),
    Feat("three-days", "flame", 3, _daily_streak),
    Feat("week", "flame", 7, _daily_streak),
    Feat("month", "flame", 30, _daily_streak),
    Feat("safe-week", "calendar", 7, _safe_streak),
    Feat("sunday", "calendar", 1, _sundays),
    Feat("stars", "star", 100, _stars),
    Feat("all-stars", "star", 360, _first_stars),
    Feat("perfect-chapter", "flag", 1, _perfect_chapters),
    Feat("locksmith", "eye", len(SAFE_LOCKS), _locks),
    Feat("deep", "chart", 12, _level),
    Feat("quick", "bolt", 1_500, _rush),
    Feat("lightning", "bolt", 6_000, _rush),
    Feat("getaway", "key", 1, _alarm_level),
    Feat("mastermind", "trophy", len(ALARMS), _alarm_level),
    Feat("close-shave", "clock", 1, _close_shaves),
    Feat("rivals", "person", 5, _matches),
)
