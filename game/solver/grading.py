"""One row, judged by what was known when it was played: its skill, apart from its luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from game.rules.feedback import Clue, Row
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.codes import Group, remaining, split
from game.solver.position import Comparison, Position
from game.solver.search import Work

BEST = 100
GOOD = 90
MOST_LISTED = 8


class Remark(Enum):
    """What there is to say about a row."""

    NOT_GRADED = auto()  # An earlier clue was wrong.
    WRONG_CLUE = auto()
    HINTED = auto()
    FOUND_THE_LAST_CODE = auto()
    CRACKED = auto()
    GOOD_OPENER = auto()
    WEAK_OPENER = auto()
    REPEAT = auto()
    MISSED_THE_LAST_CODE = auto()
    WASTED_THE_LAST_ROW = auto()
    NOTHING_NEW = auto()
    RISKY = auto()
    BEST_PROBE = auto()  # A probe cannot be the code, and is played for what it tells.
    PROBE = auto()
    OPTIMAL = auto()
    UNBEATEN = auto()
    CLOSE = auto()
    SLOWER = auto()


@dataclass(frozen=True)
class Rival:
    """The computer's guess in the player's place. `better` says that it is known to be."""

    guess: Code
    groups: tuple[Group, ...]
    can_win: bool
    better: bool


@dataclass(frozen=True)
class Grade:
    """`skill` and `luck` run from 0 to 100, and a luck of 50 is as expected.

    `groups` is how the guess splits the `before` codes, and `codes` lists those if they are few.
    `exact` says that the skill was searched out and not estimated.
    """

    guess: Code
    clue: Clue
    before: int
    after: int
    remark: Remark
    skill: int | None = None
    luck: int | None = None
    exact: bool = False
    can_win: bool = False
    groups: tuple[Group, ...] = ()
    codes: tuple[Code, ...] = ()
    rival: Rival | None = None

    @property
    def won(self) -> bool:
        return self.clue.exact == len(self.guess)

    @property
    def better(self) -> Code | None:
        return self.rival.guess if self.rival and self.rival.better else None


def _luck(groups: Sequence[Group], clue: Clue, length: int) -> int:
    """The share of codes that would have left more to do, with ties counted as half."""
    to_do = {group.clue: 0 if group.clue.exact == length else group.size for group in groups}
    left = to_do[clue]
    halves = sum(g.size * ((to_do[g.clue] > left) + (to_do[g.clue] >= left)) for g in groups)
    return round(50 * halves / sum(group.size for group in groups))


def _skill(comparison: Comparison) -> int:
    return min(round(BEST * comparison.share), BEST - comparison.worse)


def _remark(
    variant: Variant,
    rows: Sequence[Row],
    position: Position,
    groups: Sequence[Group],
    comparison: Comparison,
) -> Work[Remark]:
    row, before, skill = rows[-1], sum(group.size for group in groups), _skill(comparison)
    weak, can_win = comparison.worse and skill < GOOD, position.can_win(row.guess)
    if row.clue not in (group.clue for group in groups):
        return Remark.WRONG_CLUE
    if row.clue.exact == variant.length:
        return Remark.FOUND_THE_LAST_CODE if before == 1 else Remark.CRACKED
    if len(rows) == 1:
        return Remark.WEAK_OPENER if weak else Remark.GOOD_OPENER
    if any(earlier.guess == row.guess for earlier in rows[:-1]):
        return Remark.REPEAT
    if before == 1:
        return Remark.MISSED_THE_LAST_CODE
    if len(rows) == variant.limit and not can_win:
        return Remark.WASTED_THE_LAST_ROW
    if len(groups) == 1:
        return Remark.NOTHING_NEW
    if comparison.risky:
        return Remark.RISKY
    if not can_win:
        return Remark.PROBE if comparison.worse else Remark.BEST_PROBE
    if skill < BEST:
        return Remark.SLOWER if weak else Remark.CLOSE
    proven = len(rows) == variant.limit or (yield from position.is_optimal(row.guess))
    return Remark.OPTIMAL if proven else Remark.UNBEATEN


def grade(variant: Variant, rows: Sequence[Row]) -> Work[Grade]:
    """The grade of the last of the rows."""
    row = rows[-1]
    codes = yield from remaining(variant, rows[:-1])
    if not codes:
        return Grade(row.guess, row.clue, 0, 0, Remark.NOT_GRADED)
    position, before = Position(variant, rows[:-1]), codes.bit_count()
    groups = yield from split(variant, codes, row.guess)
    after = sum(group.size for group in groups if group.clue == row.clue)
    comparison = yield from position.compare(row.guess)
    rival, best = None, comparison.best
    # Nothing is held up against the row that won.
    if best != row.guess and row.clue.exact != variant.length:
        rival_groups = yield from split(variant, codes, best)
        rival = Rival(best, rival_groups, position.can_win(best), comparison.worse)
    return Grade(
        row.guess,
        row.clue,
        before,
        after,
        (yield from _remark(variant, rows, position, groups, comparison)),
        skill=_skill(comparison),
        luck=_luck(groups, row.clue, variant.length) if 0 < after < before else None,
        exact=comparison.exact,
        can_win=position.can_win(row.guess),
        groups=groups,
        codes=tuple(islice(space(variant).members(codes), before * (before <= MOST_LISTED))),
        rival=rival,
    )
