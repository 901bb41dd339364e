"""Where a run's guesses went."""

from game.rules.heist.break_in import BreakIn
from game.rules.heist.progress import Progress
from game.rules.space import space


def misses(break_in: BreakIn) -> int:
    """The guesses that could not have won, going by what the lock had shown."""
    book, rows = space(break_in.variant), break_in.positions[-1].evidence.rows
    return sum(
        not any(codes & book.only(row.guess) for codes in break_in.lock.fitting(before.evidence))
        for before, row in zip(break_in.positions, rows, strict=False)
    )


def guesses_saved(break_in: BreakIn) -> int:
    """The guesses by which a door beat its usual. One that stayed shut saved none."""
    return max(0, break_in.usual - break_in.spent) if break_in.cracked else 0


def drain(break_in: BreakIn) -> int:
    """What a cracked door took from the purse, after its pay."""
    return break_in.spent - break_in.job.pay


def costliest(run: Progress) -> int | None:
    """The door that took most guesses over its usual, or else the one that drained most."""

    def cost(door: int) -> tuple[int, int]:
        break_in = run.break_ins[door]
        paid = break_in.cracked and break_in.job.pay
        return max(0, break_in.spent - break_in.usual), drain(break_in) if paid else 0

    door = max(range(len(run.break_ins)), key=cost, default=None)
    return door if door is not None and cost(door) > (0, 0) else None
