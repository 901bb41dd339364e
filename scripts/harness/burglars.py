"""Players of Heist, who go by what the lock has shown."""

import random
from dataclasses import replace

from game.rules.bits import pick
from game.rules.heist.doors import Job
from game.rules.heist.progress import Act, Move, Progress
from game.rules.heist.tools import Tool
from game.rules.heist.visit import DRILLED, Visit
from game.rules.locks.liar import SUSPECTS
from game.rules.space import space
from game.rules.variant import Code


def _untried(visit: Visit, sets: tuple[int, ...]) -> list[int]:
    """The sets of the codes that are still shut, less the rows that were tried."""
    now, book = visit.positions[-1], space(visit.variant)
    tried = sum({book.only(row.guess) for row in now.evidence.rows})
    return [codes & ~tried for code, codes in zip(now.codes, sets, strict=True) if code in now.shut]


class Careful:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def sets(self, visit: Visit) -> list[int]:
        return _untried(visit, visit.lock.fitting(visit.positions[-1].evidence))

    def guess(self, visit: Visit) -> Code:
        codes = min(self.sets(visit), key=int.bit_count)
        return space(visit.variant).code(pick(codes, self.rng.randrange(codes.bit_count())))

    def door(self, jobs: tuple[Job, ...]) -> Job:
        return self.rng.choice(jobs)

    def tool(self, tools: tuple[Tool, ...]) -> Tool:
        return self.rng.choice(tools)

    def wants(self, tool: Tool, run: Progress, visit: Visit) -> bool:
        return True

    def target(self, tool: Tool, visit: Visit, targets: str) -> str:
        return self.rng.choice(targets)

    def move(self, run: Progress) -> Move:
        if run.tools_offered:
            return Act.TAKE, self.tool(run.tools_offered)
        if not (visit := run.at):
            return Act.ENTER, str(run.doors_offered.index(self.door(run.doors_offered)))
        untouched = not (visit.spent or visit.tools)
        for tool in run.tools:
            usable = tool is not Tool.DRILL or (untouched and visit.job.lock in DRILLED)
            if usable and self.wants(tool, run, visit):
                slots = "1234"[: visit.variant.length]
                targets = slots if tool is Tool.STETHOSCOPE else visit.variant.alphabet
                return Act.USE, f"{tool}:{self.target(tool, visit, targets)}"
        return Act.GUESS, self.guess(visit)


class Forgetful(Careful):
    def sets(self, visit: Visit) -> list[int]:
        evidence = visit.positions[-1].evidence
        recent = replace(evidence, rows=evidence.rows[-2:])
        # Once the rows that may lie are forgotten, the rest are believed.
        believed = visit.variant.lock == "liar" and visit.spent >= SUSPECTS + 2
        return _untried(visit, (recent.fitting(),) if believed else visit.lock.fitting(recent))
