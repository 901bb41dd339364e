"""One door of a run, from the moment that it is picked."""

from dataclasses import dataclass, replace
from typing import Self

from game.rules.heist.doors import USUAL, Job
from game.rules.heist.tools import SACK_PRICE, Tool
from game.rules.locks import LOCKS
from game.rules.locks.lock import Lock, Mechanism, chance
from game.rules.plaque import Claim, Plaque
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import PLAIN, Code, Variant

DRILLED = ("late", "twins", "liar", "rust", "shifty")
"""The locks whose trick a drill can take out."""


@dataclass(frozen=True)
class BreakIn:
    """`positions` has the lock before the first guess and after each, with what tools added."""

    job: Job
    positions: tuple[Mechanism, ...]
    tools: tuple[Tool, ...] = ()

    @classmethod
    def begin(cls, job: Job, purse: int, seed: str) -> Self:
        variant = job.variant(purse)
        symbols = (chance(len(variant.alphabet), seed, slot) for slot in range(variant.length))
        code = "".join(variant.alphabet[symbol] for symbol in symbols)
        return cls(job, (LOCKS[job.lock].set(variant, code, seed),))

    @property
    def variant(self) -> Variant:
        """Its `limit` is the purse that the player came with, less the `fee`."""
        return self.positions[0].evidence.variant

    @property
    def lock(self) -> Lock:
        return LOCKS[self.variant.lock]

    @property
    def usual(self) -> int:
        """That of the lock as it now is, which may have been drilled."""
        return USUAL[self.variant.lock][self.job.size]

    @property
    def spent(self) -> int:
        return len(self.positions) - 1

    @property
    def fee(self) -> int:
        """The guesses that were paid for a tool."""
        return SACK_PRICE if Tool.SACK in self.tools else 0

    @property
    def cracked(self) -> bool:
        return not self.positions[-1].shut

    @property
    def purse(self) -> int:
        return self.variant.limit - self.spent + (self.job.pay if self.cracked else 0)

    @property
    def loot(self) -> int:
        """What the door holds, once the tools have had their effect."""
        loot = self.job.loot * (2 if Tool.SACK in self.tools else 1)
        return loot // 2 if Tool.DRILL in self.tools else loot

    def guess(self, code: Code) -> Self:
        self.variant.require_code(code)
        answered = self.lock.answer(self.positions[-1], code)
        return replace(self, positions=(*self.positions, answered))

    def require_use(self, tool: Tool) -> None:
        """Refuse a tool that cannot work on this door as it stands."""
        if tool is Tool.DRILL and self.job.lock not in DRILLED:
            raise RefusalError(Reason.NOTHING_TO_DRILL)
        if tool is Tool.DRILL and (self.spent or self.positions[0].evidence.plaques):
            raise RefusalError(Reason.TOO_LATE_TO_DRILL)
        if tool is Tool.SACK and self.purse <= SACK_PRICE:
            raise RefusalError(Reason.SACK_TOO_DEAR, count=SACK_PRICE)

    def use(self, tool: Tool, target: str) -> Self:
        """A stethoscope's `target` is a slot, counting from 1, and a torch's is a symbol."""
        self.require_use(tool)
        *earlier, now = self.positions
        match tool:
            case Tool.STETHOSCOPE:
                slot = range(1, self.variant.length + 1).index(int(target))
                now = self.lock.disclose(now, lambda code: Plaque(Claim.SLOT, code[slot], slot + 1))
            case Tool.TORCH:
                (symbol,) = (each for each in self.variant.alphabet if each == target)
                now = self.lock.disclose(
                    now, lambda c: Plaque(Claim.COUNT, symbol, c.count(symbol))
                )
            case Tool.DRILL:
                plain = replace(self.variant, lock=PLAIN)
                now = LOCKS[PLAIN].set(plain, now.codes[0], now.seed)
            case Tool.SACK:
                poorer = replace(self.variant, limit=self.variant.limit - SACK_PRICE)
                *earlier, now = (
                    replace(each, evidence=replace(each.evidence, variant=poorer))
                    for each in self.positions
                )
        return replace(self, positions=(*earlier, now), tools=(*self.tools, tool))
