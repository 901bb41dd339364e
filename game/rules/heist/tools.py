"""The single-use tools, and when a run offers them."""

from enum import StrEnum
from itertools import permutations

from game.rules.heist.doors import Plan
from game.rules.locks.lock import chance


class Tool(StrEnum):
    STETHOSCOPE = "stethoscope"  # hears the symbol in one slot
    TORCH = "torch"  # counts one symbol
    DRILL = "drill"  # takes out a lock's trick, and spoils half the loot
    SACK = "sack"  # doubles a door's loot, for SACK_PRICE guesses


SACK_PRICE = 2


def tool_offers(plan: Plan) -> dict[int, tuple[Tool, Tool]]:
    """By the number of doors cracked. Each pair weighs staying free against getting rich."""
    listening = (Tool.STETHOSCOPE, Tool.TORCH)
    orders = [
        ((first, one), (second, other))
        for first, second in permutations(listening)
        for one, other in permutations((Tool.DRILL, Tool.SACK))
    ]
    early, late = orders[chance(len(orders), "tools", plan.level, plan.seed)]
    return {1: early, max(2, len(plan.alarm.sizes) // 2): late}
