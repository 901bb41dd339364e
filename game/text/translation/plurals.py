"""Which form of a message goes with which number."""

import gettext
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

_LONGEST_RULE = 400


@dataclass(frozen=True)
class Plurals:
    forms: int = 2
    rule: Callable[[int], int] = lambda count: int(count != 1)

    def form_for(self, count: int) -> int:
        """The last form serves a number for which the rule fails, as not all can be tried."""
        return self.rule(count) if self.serves(count) else self.forms - 1

    def serves(self, count: int) -> bool:
        with suppress(ZeroDivisionError):
            return self.rule(count) in range(self.forms)
        return False

    def counts_for(self, form: int) -> list[int]:
        return [count for count in range(200) if self.form_for(count) == form]


def read_plurals(header: str) -> Plurals:
    """Raises ValueError."""
    match = re.fullmatch(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?", header)
    if not match or len(header) > _LONGEST_RULE:
        raise ValueError(header)
    plurals = Plurals(int(match[1]), gettext.c2py(match[2]))
    # A rule changes its answer near the numbers that it names.
    landmarks = [*map(int, re.findall("[0-9]+", match[2])), *(10**power for power in range(10))]
    near = (max(0, number + step) for number in landmarks for step in (-1, 0, 1))
    if not all(map(plurals.serves, (*range(1000), *near))):
        raise ValueError(header)
    return plurals
