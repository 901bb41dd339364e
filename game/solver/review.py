"""A game looked back on: each row's grade, the skill and medal, and the one thing to learn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.feedback import Row
from game.rules.variant import Variant
from game.solver import strategies
from game.solver.grading import BEST, GOOD, Grade, Remark, grade
from game.solver.search import Search, paced
from game.solver.tips import Tip, tip


class Medal(Enum):
    """The value is the least skill that earns it."""

    GOLD = 90
    SILVER = 70
    BRONZE = 0


def medal_for(skill: int, guesses: int) -> Medal:
    """For a cracked game. A win at the first try shows too little for the best."""
    return next(medal for medal in Medal if (skill if guesses > 1 else 0) >= medal.value)


class Lesson(Enum):
    # These are about the game as a whole.
    NOT_STARTED = auto()
    FIRST_TRY = auto()
    UNFINISHED = auto()
    FLAWLESS = auto()
    SOUND = auto()
    BOLD_FINISH = auto()
    # These are about one row.
    WRONG_CLUE = auto()
    TRY_IT_ALONE = auto()
    MIX_THE_OPENER = auto()
    DO_NOT_REPEAT = auto()
    WORK_OUT_THE_LAST_CODE = auto()
    END_ON_A_FIT = auto()
    ASK_SOMETHING_NEW = auto()
    MIND_THE_ROWS_LEFT = auto()
    A_FIT_WAS_BETTER = auto()
    A_PROBE_WAS_BETTER = auto()
    SPLIT_FINER = auto()


_FAULTS = {
    Remark.WEAK_OPENER: Lesson.MIX_THE_OPENER,
    Remark.REPEAT: Lesson.DO_NOT_REPEAT,
    Remark.MISSED_THE_LAST_CODE: Lesson.WORK_OUT_THE_LAST_CODE,
    Remark.WASTED_THE_LAST_ROW: Lesson.END_ON_A_FIT,
    Remark.NOTHING_NEW: Lesson.ASK_SOMETHING_NEW,
    Remark.RISKY: Lesson.MIND_THE_ROWS_LEFT,
}


@dataclass(frozen=True)
class Review:
    """`lesson_row` counts from 0, and `par` is None for a variant with no stored strategy."""

    grades: tuple[Grade, ...]
    tips: tuple[Tip | None, ...]
    par: int | None
    lesson: Lesson
    lesson_row: int | None

    @property
    def cracked(self) -> bool:
        return bool(self.grades) and self.grades[-1].won

    @property
    def skill(self) -> int | None:
        """The mean skill of the rows; None if there are none."""
        skills = [grade.skill for grade in self.grades if grade.skill is not None]
        return round(sum(skills) / len(skills)) if skills else None

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.skill or 0, len(self.grades)) if self.cracked else None

    @property
    def turning_point(self) -> int | None:
        """The lesson's row, or else the one that ruled out the largest share of the codes."""
        if self.lesson_row is not None or not self.grades:
            return self.lesson_row
        cuts = [grade.before / grade.after for grade in self.grades]
        return cuts.index(max(cuts))


def _fault(weakest: Grade) -> Lesson:
    """The advice always describes the better guess that is shown with it."""
    if weakest.remark in _FAULTS:
        return _FAULTS[weakest.remark]
    if not weakest.rival or weakest.rival.can_win == weakest.can_win:
        return Lesson.SPLIT_FINER
    return Lesson.A_FIT_WAS_BETTER if weakest.rival.can_win else Lesson.A_PROBE_WAS_BETTER


def _lesson(grades: Sequence[Grade]) -> tuple[Lesson, int | None]:
    if not grades:
        return Lesson.NOT_STARTED, None
    remarks = [grade.remark for grade in grades]
    if Remark.WRONG_CLUE in remarks:
        return Lesson.WRONG_CLUE, remarks.index(Remark.WRONG_CLUE)
    skills = [grade.skill or 0 for grade in grades]
    faulted = [(skills[row], row) for row, grade in enumerate(grades) if grade.better]
    skill, row = min(faulted, default=(BEST, 0))
    if skill < GOOD:
        return _fault(grades[row]), row
    if Remark.HINTED in remarks:
        return Lesson.TRY_IT_ALONE, remarks.index(Remark.HINTED)
    if not grades[-1].won:
        return Lesson.UNFINISHED, None
    if len(grades) == 1:
        return Lesson.FIRST_TRY, None
    if skills[-1] < GOOD:
        return Lesson.BOLD_FINISH, None
    return (Lesson.FLAWLESS if min(skills) == BEST else Lesson.SOUND), None


def review(variant: Variant, rows: Sequence[Row], hinted: Collection[int] = ()) -> Search[Review]:
    """A `hinted` row earns no skill."""
    grades: list[Grade] = []
    tips: list[Tip | None] = []
    for done in range(len(rows)):
        found = yield from paced(grade(variant, rows[: done + 1]), 2 * done, 2 * len(rows))
        if done in hinted:
            found = replace(found, remark=Remark.HINTED, skill=0, rival=None)
        grades.append(found)
        tips.append(
            (yield from paced(tip(variant, rows[: done + 1], found), 2 * done + 1, 2 * len(rows)))
        )
    return Review(tuple(grades), tuple(tips), strategies.par(variant), *_lesson(grades))
