"""Players of Heist, who go by what the lock has shown."""

import random
from dataclasses import replace

from game.rules.bits import pick
from game.rules.heist.break_in import DRILLED, BreakIn
from game.rules.heist.doors import Job
from game.rules.heist.progress import Act, Move, Progress
from game.rules.heist.tools import SACK_PRICE, Tool
from game.rules.locks.liar import SUSPECTS
from game.rules.space import space
from game.rules.variant import Code


def _untried(break_in: BreakIn, sets: tuple[int, ...]) -> list[int]:
    """The sets of the codes that are still shut, less the rows that were tried."""
    now, book = break_in.positions[-1], space(break_in.variant)
    tried = sum({book.only(row.guess) for row in now.evidence.rows})
    return [codes & ~tried for code, codes in zip(now.codes, sets, strict=True) if code in now.shut]


class Careful:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def sets(self, break_in: BreakIn) -> list[int]:
        return _untried(break_in, break_in.lock.fitting(break_in.positions[-1].evidence))

    def guess(self, break_in: BreakIn) -> Code:
        codes = min(self.sets(break_in), key=int.bit_count)
        return space(break_in.variant).code(pick(codes, self.rng.randrange(codes.bit_count())))

    def door(self, jobs: tuple[Job, ...]) -> Job:
        return self.rng.choice(jobs)

    def tool(self, tools: tuple[Tool, ...]) -> Tool:
        return self.rng.choice(tools)

    def wants(self, tool: Tool, run: Progress, break_in: BreakIn) -> bool:
        return True

    def target(self, tool: Tool, break_in: BreakIn, targets: str) -> str:
        return self.rng.choice(targets)

    def move(self, run: Progress) -> Move:
        if run.tools_offered:
            return Act.TAKE, self.tool(run.tools_offered)
        if not (break_in := run.at):
            return Act.ENTER, str(run.doors_offered.index(self.door(run.doors_offered)))
        untouched = not (break_in.spent or break_in.tools)
        usable = {
            Tool.DRILL: untouched and break_in.job.lock in DRILLED,
            Tool.SACK: break_in.purse > SACK_PRICE,
        }
        for tool in run.tools:
            if usable.get(tool, True) and self.wants(tool, run, break_in):
                slots = "1234"[: break_in.variant.length]
                targets = slots if tool is Tool.STETHOSCOPE else break_in.variant.alphabet
                return Act.USE, f"{tool}:{self.target(tool, break_in, targets)}"
        return Act.GUESS, self.guess(break_in)


class Forgetful(Careful):
    def sets(self, break_in: BreakIn) -> list[int]:
        evidence = break_in.positions[-1].evidence
        recent = replace(evidence, rows=evidence.rows[-2:])
        # Once the rows that may lie are forgotten, the rest are believed.
        believed = break_in.variant.lock == "liar" and break_in.spent >= SUSPECTS + 2
        return _untried(
            break_in, (recent.fitting(),) if believed else break_in.lock.fitting(recent)
        )
