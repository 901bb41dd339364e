"""Where a run's guesses went."""

from game.rules.heist.progress import Progress
from game.rules.heist.visit import Visit
from game.rules.space import space


def misses(visit: Visit) -> int:
    """The guesses that could not have won, going by what the lock had shown."""
    book, rows = space(visit.variant), visit.positions[-1].evidence.rows
    return sum(
        not any(codes & book.only(row.guess) for codes in visit.lock.fitting(before.evidence))
        for before, row in zip(visit.positions, rows, strict=False)
    )


def guesses_saved(visit: Visit) -> int:
    """The guesses by which a door beat its usual. One that stayed shut saved none."""
    return max(0, visit.usual - visit.spent) if visit.cracked else 0


def drain(visit: Visit) -> int:
    """What a cracked door took from the purse, after its pay."""
    return visit.spent - visit.job.pay


def costliest(run: Progress) -> int | None:
    """The door that took most guesses over its usual, or else the one that drained most."""

    def cost(door: int) -> tuple[int, int]:
        visit = run.visits[door]
        paid = visit.cracked and visit.job.pay
        return max(0, visit.spent - visit.usual), drain(visit) if paid else 0

    door = max(range(len(run.visits)), key=cost, default=None)
    return door if door is not None and cost(door) > (0, 0) else None
