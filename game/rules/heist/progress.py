"""Where a run stands after some moves, and which move it takes next."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Self

from game.rules.heist.break_in import BreakIn
from game.rules.heist.doors import Job, Plan, offers
from game.rules.heist.tools import Tool, tool_offers
from game.rules.refusal import Reason, RefusalError
from game.rules.score import POINTS_PER_GUESS


class Act(StrEnum):
    TAKE = "take"  # a tool's name
    ENTER = "enter"  # a door's place in its offer, from 0
    GUESS = "guess"  # a code
    USE = "use"  # a tool's name, a colon and its target


Move = tuple[Act, str]


@dataclass(frozen=True)
class Progress:
    plan: Plan
    break_ins: tuple[BreakIn, ...] = ()
    taken: tuple[Tool, ...] = ()

    @property
    def doors(self) -> int:
        return len(self.plan.alarm.sizes)

    @property
    def cracked(self) -> int:
        return sum(break_in.cracked for break_in in self.break_ins)

    @property
    def purse(self) -> int:
        return self.break_ins[-1].purse if self.break_ins else self.plan.alarm.purse

    @property
    def won(self) -> bool:
        return self.cracked == self.doors

    @property
    def over(self) -> bool:
        return self.won or not self.purse

    @property
    def loot(self) -> int:
        return sum(break_in.loot for break_in in self.break_ins if break_in.cracked)

    @property
    def bonus(self) -> int:
        """For the guesses left after the last door."""
        return POINTS_PER_GUESS * self.purse if self.won else 0

    @property
    def score(self) -> int:
        return self.loot + self.bonus

    @property
    def tools(self) -> tuple[Tool, ...]:
        """Those in hand."""
        used = [tool for break_in in self.break_ins for tool in break_in.tools]
        return tuple(tool for tool in self.taken if tool not in used)

    @property
    def at(self) -> BreakIn | None:
        """The door that is being worked on."""
        return self.break_ins[-1] if self.cracked < len(self.break_ins) else None

    @property
    def tools_offered(self) -> tuple[Tool, ...]:
        pair = tool_offers(self.plan).get(self.cracked, ())
        return () if set(pair) & set(self.taken) else pair

    @property
    def doors_offered(self) -> tuple[Job, ...]:
        """They are on show while a tool is picked, too."""
        return () if self.at or self.won else offers(self.plan)[self.cracked]

    def after(self, move: Move) -> Self:
        if self.over:
            raise RefusalError(Reason.GAME_OVER)
        (act, text), earlier = move, self.break_ins[:-1]
        name, _, target = text.partition(":")
        if act is Act.TAKE and text in self.tools_offered:
            return replace(self, taken=(*self.taken, Tool(text)))
        if act is Act.ENTER and self.doors_offered and not self.tools_offered:
            job = self.doors_offered[("0", "1").index(text)]
            seed = f"heist:{self.plan.level}:{self.plan.seed}:{self.cracked}:{text}"
            return replace(self, break_ins=(*self.break_ins, BreakIn.begin(job, self.purse, seed)))
        if act is Act.GUESS and self.at:
            return replace(self, break_ins=(*earlier, self.at.guess(text)))
        if act is Act.USE and self.at and name in self.tools:
            return replace(self, break_ins=(*earlier, self.at.use(Tool(name), target)))
        raise RefusalError(Reason.OUT_OF_TURN)


@lru_cache(maxsize=256)
def replay(plan: Plan, moves: tuple[Move, ...]) -> Progress:
    return replay(plan, moves[:-1]).after(moves[-1]) if moves else Progress(plan)
