"""The doors that a run offers. They follow from its plan alone, whichever are picked.

Players keep and share a plan as an ID, and a stored run is replayed: no figure here ever changes.
"""

from dataclasses import dataclass
from functools import lru_cache

from game.rules.ids import IdOf, read_id, write_id
from game.rules.locks.lock import chance
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import PLAIN, SYMBOLS, Variant

SIZES = ((3, 4), (3, 5), (3, 6), (4, 5), (4, 6), (4, 7))
"""Slots and symbols, from the smallest door to the largest."""
USUAL = {
    PLAIN: (3, 4, 4, 4, 5, 5),
    "plaque": (3, 3, 4, 4, 4, 5),
    "late": (4, 5, 5, 5, 6, 6),
    "twins": (5, 5, 6, 6, 6, 7),
    "liar": (5, 5, 6, 6, 6, 7),
    "rust": (4, 5, 6, 6, 7, 8),
    "shifty": (5, 5, 6, 6, 6, 7),
}
"""The guesses that each size usually takes a player who always tries a code that fits."""
LAST_LOCK = "shifty"


@dataclass(frozen=True)
class Alarm:
    """Door by door: its place in SIZES, and what the safer of the pair pays over USUAL."""

    purse: int
    sizes: tuple[int, ...]
    spares: tuple[int, ...]


ALARMS = {
    1: Alarm(17, (0, 1, 1, 2, 3, 3), (1, 1, 1, 1, 1)),
    2: Alarm(14, (0, 1, 2, 3, 3, 4), (0, 0, 0, 0, -1)),
    3: Alarm(13, (1, 1, 2, 3, 4, 4), (0, 0, 0, -1, -1)),
    4: Alarm(12, (1, 2, 3, 3, 4, 4), (0, 0, -1, -1, -1)),
    5: Alarm(11, (1, 2, 3, 4, 4, 5), (-1, -1, -1, -1, -1)),
}
SHORT_ALARM = Alarm(10, (0, 0, 0), (0, 0))
"""A kiosk's run."""
SHORT = 0
"""The level of a kiosk's run."""
SEEDS = 10**8


@dataclass(frozen=True)
class Plan:
    level: int
    seed: int

    @property
    def alarm(self) -> Alarm:
        return SHORT_ALARM if self.level == SHORT else ALARMS[self.level]


def plan_id(plan: Plan) -> str:
    return write_id(IdOf.HEIST, plan.level * SEEDS + plan.seed)


def read_plan_id(text: str) -> Plan:
    plan = Plan(*divmod(read_id(IdOf.HEIST, text), SEEDS))
    if plan.level not in (SHORT, *ALARMS):
        raise RefusalError(Reason.ID_WRONG)
    return plan


@dataclass(frozen=True)
class Job:
    """A door on offer. Cracked, it gives `pay` guesses back, and its `loot`."""

    lock: str
    size: int
    pay: int
    loot: int

    @property
    def usual(self) -> int:
        return USUAL[self.lock][self.size]

    def variant(self, purse: int) -> Variant:
        """Its rules, for a player who comes to it with so many guesses."""
        length, symbols = SIZES[self.size]
        return Variant("heist", length, SYMBOLS[:symbols], True, purse, lock=self.lock)


def _pair(plan: Plan, stage: int, locks: list[str]) -> tuple[Job, Job]:
    """One door leaves more guesses in the purse, and the other holds more loot."""
    seed, size = f"heist:{plan.level}:{plan.seed}:{stage}", plan.alarm.sizes[stage]

    def job(name: str, spare: int, loot: int) -> Job:
        lock = locks.pop(chance(len(locks), seed, name, "lock"))
        return Job(lock, size, max(1, USUAL[lock][size] + spare), loot)

    loot, dearer = 100 * (2 + stage + chance(2, seed, "loot")), 1 + chance(2, seed, "dearer")
    premium = 50 * (2 * dearer + 1 + chance(3 * dearer + stage, seed, "premium"))
    safer = job("safer", plan.alarm.spares[stage], loot)
    richer = job("richer", plan.alarm.spares[stage] - dearer, loot + premium)
    return (safer, richer) if chance(2, seed, "order") else (richer, safer)


@lru_cache(maxsize=8)
def offers(plan: Plan) -> tuple[tuple[Job, ...], ...]:
    """A pair for each stage but the last. No lock is offered twice running."""
    *early, size = plan.alarm.sizes
    stages: list[tuple[Job, ...]] = []
    for stage in range(len(early)):
        barred = [LAST_LOCK, *(job.lock for pair in stages[-1:] for job in pair)]
        stages.append(_pair(plan, stage, [lock for lock in USUAL if lock not in barred]))
    last = Job(LAST_LOCK, size, 0, 200 * len(early))
    return (*stages, (last,))
