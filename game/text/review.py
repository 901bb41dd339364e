"""The words of a review."""

from collections.abc import Sequence
from typing import assert_never

from game.rules.feedback import Row, feedback
from game.rules.variant import Variant
from game.solver.codes import Group
from game.solver.grading import BEST, GOOD, Grade, Remark, Rival
from game.solver.review import Lesson, Medal, Review
from game.solver.tips import Ignored, Sharper
from game.text import formats
from game.text.games import clue_words, row_words, rows_words
from game.text.symbols import code_words, wording
from game.text.translation import tr, trc, trn

_LUCKY = 80
_UNLUCKY = 20
_COSTLY = (Remark.WEAK_OPENER, Remark.PROBE, Remark.SLOWER)


def medal_name(medal: Medal) -> str:
    return {
        Medal.GOLD: tr("Gold medal"),
        Medal.SILVER: tr("Silver medal"),
        Medal.BRONZE: tr("Bronze medal"),
    }[medal]


def medal_line(medal: Medal, guesses: int) -> str:
    """What it is for."""
    if guesses == 1:
        return tr("Bronze: winning in one guess is pure luck.")
    return {
        Medal.GOLD: tr("Gold for clever guesses. Luck does not count."),
        Medal.SILVER: tr("Silver for good guesses. Luck does not count."),
        Medal.BRONZE: tr("Bronze for cracking it. Clever guesses earn more."),
    }[medal]


def about_medals() -> str:
    return tr(
        "Skill {silver} earns silver, and {gold} earns gold.",
        silver=Medal.SILVER.value,
        gold=Medal.GOLD.value,
    )


def skill_name() -> str:
    return trc("how well the player chose, from 0 to 100", "Skill")


def luck_name() -> str:
    return trc("how kind the answer was, from 0 to 100", "Luck")


def par_name() -> str:
    return trc("the usual number of guesses, as in golf", "Par")


def rating(review: Review) -> str:
    """Par, skill and medal, to be spoken or printed."""
    said = []
    if review.par:
        said.append(trn("Par is {count} guess.", "Par is {count} guesses.", review.par))
    if review.skill is not None:
        said.append(tr("Skill: {skill} out of 100.", skill=review.skill))
    if review.medal:
        said.append(tr("Your prize: {medal}.", medal=medal_name(review.medal)))
    return " ".join(said)


def _learned(grade: Grade) -> str:
    """Luck is not blamed for a poor choice."""
    counts = {"before": grade.before, "after": grade.after}
    if grade.luck is not None and grade.luck >= _LUCKY:
        return tr("A lucky clue! The codes left went from {before} to {after}.", **counts)
    if grade.luck is not None and grade.luck <= _UNLUCKY and (grade.skill or 0) >= GOOD:
        return tr("An unlucky clue. The codes left went from {before} to {after}.", **counts)
    return tr("The codes left went from {before} to {after}.", **counts)


def _cost(grade: Grade) -> str:
    cost = formats.number(1 - (grade.skill or 0) / BEST, 2)
    # Translators: {cost} is a decimal below 1, such as 0.25.
    return tr("On average, that wastes {cost} of a guess.", cost=cost)


def remark(grade: Grade) -> str:
    cost = [_cost(grade)] if grade.remark in _COSTLY else []
    return " ".join([*_remark(grade), *cost])


def _remark(grade: Grade) -> list[str]:
    learned, kind = _learned(grade), grade.remark
    match kind:
        case Remark.NOT_GRADED:
            return [tr("An earlier clue was wrong, so this row is not graded.")]
        case Remark.WRONG_CLUE:
            return [tr("No code fits the clues so far, so one of them was wrong.")]
        case Remark.HINTED:
            return [tr("A hint helped with this row, so it earns no skill.")]
        case Remark.FOUND_THE_LAST_CODE:
            return [tr("Only one code was left, and you found it.")]
        case Remark.CRACKED:
            return [tr("Cracked! Your chance was 1 in {codes}.", codes=grade.before)]
        case Remark.GOOD_OPENER:
            return [tr("A good start."), learned]
        case Remark.WEAK_OPENER:
            return [tr("A weak start: a mix of symbols tells you more."), learned]
        case Remark.REPEAT:
            return [tr("You had tried this already, so it told you nothing new.")]
        case Remark.MISSED_THE_LAST_CODE:
            return [tr("Only one code was left, and this was not it.")]
        case Remark.WASTED_THE_LAST_ROW:
            return [tr("This was the last row, and it could not win.")]
        case Remark.NOTHING_NEW:
            return [tr("You could have worked out this clue from the earlier rows.")]
        case Remark.RISKY:
            return [
                tr("Guesses were running out, and a different one had a better chance."),
                learned,
            ]
        case Remark.BEST_PROBE:
            return [tr("A good test, though it could not win."), learned]
        case Remark.PROBE:
            return [tr("A test: it could not win, but you learned from it."), learned]
        case Remark.OPTIMAL:
            return [tr("No guess was better."), learned]
        case Remark.UNBEATEN:
            return [tr("The computer found no better guess."), learned]
        case Remark.CLOSE:
            return [tr("A good guess."), learned]
        case Remark.SLOWER:
            return [tr("It could have won, but another guess usually wins sooner."), learned]
    assert_never(kind)


def lesson(review: Review) -> str:
    kind, row = review.lesson, (review.lesson_row or 0) + 1
    match kind:
        case Lesson.NOT_STARTED:
            return tr("Just make a first guess! Its clue always rules out lots of codes.")
        case Lesson.FIRST_TRY:
            return tr("A win at the first try is pure luck. Silver and gold take some thinking!")
        case Lesson.UNFINISHED:
            return trn(
                "You were playing well, and {count} code was left.",
                "You were playing well, and {count} codes were left.",
                review.grades[-1].after,
            )
        case Lesson.FLAWLESS:
            return tr("The computer could not beat any of your guesses.")
        case Lesson.SOUND:
            return tr("Every guess was the best or close to it.")
        case Lesson.BOLD_FINISH:
            return tr("You took a chance on your last guess, and it won.")
        case Lesson.WRONG_CLUE:
            return tr("No code fits the clues up to row {row}, so a clue was wrong.", row=row)
        case Lesson.TRY_IT_ALONE:
            return tr("A hint helped with row {row}. Next time, try it by yourself!", row=row)
        case Lesson.MIX_THE_OPENER:
            return tr("Start with a mix of symbols: the pins then tell you much more.")
        case Lesson.DO_NOT_REPEAT:
            return tr("Row {row} repeated a guess. Try something new each time.", row=row)
        case Lesson.WORK_OUT_THE_LAST_CODE:
            return tr("At row {row} only one code was left. Stop and work it out.", row=row)
        case Lesson.END_ON_A_FIT:
            return tr("Make sure that your last guess fits every clue.")
        case Lesson.ASK_SOMETHING_NEW:
            return tr(
                "Row {row} told you nothing new. Pick a guess whose clue you do not know yet.",
                row=row,
            )
        case Lesson.MIND_THE_ROWS_LEFT:
            return tr(
                "At row {row} guesses were running out. Pick one that tells the codes apart.",
                row=row,
            )
        case Lesson.A_FIT_WAS_BETTER:
            return tr(
                "Row {row} could not win. A guess that fits every clue was better here.", row=row
            )
        case Lesson.A_PROBE_WAS_BETTER:
            return tr("At row {row}, a guess that cannot win would have told you more.", row=row)
        case Lesson.SPLIT_FINER:
            return tr("Row {row} helped, but another guess usually rules out more codes.", row=row)
    assert_never(kind)


def lesson_heading(review: Review) -> str:
    if review.lesson_row is not None and review.lesson is not Lesson.WRONG_CLUE:
        return tr("One thing to do better")
    return tr("Well played!") if review.cracked else tr("Review")


def _tip_caption(variant: Variant, review: Review, row: int) -> str:
    tip, guess = review.tips[row], review.grades[row].guess
    if isinstance(tip, Sharper):
        return tr("Row {row} could not tell these codes apart. A better guess could.", row=row + 1)
    if tip is None:
        return ""
    rows = {"row": row + 1, "earlier": tip.earlier + 1}
    if review.grades[tip.earlier].guess == guess:
        return tr("Row {row} is the same as row {earlier}, so it told you nothing new.", **rows)
    if tip.slot is None:
        return tr("Row {row} could not win: it does not fit row {earlier}.", **rows)
    peg = wording(variant).side_by_side(guess[tip.slot])
    return tr(
        "Row {earlier} had already ruled this out of slot {slot}: {peg}",
        earlier=tip.earlier + 1,
        slot=tip.slot + 1,
        peg=peg,
    )


def lesson_caption(variant: Variant, review: Review) -> str:
    row = review.lesson_row
    return lesson(review) if row is None else _tip_caption(variant, review, row) or lesson(review)


def row_caption(variant: Variant, review: Review, row: int) -> str:
    return _tip_caption(variant, review, row) or " ".join(_remark(review.grades[row]))


def got_and_would(row: int, tip: Ignored) -> tuple[str, str]:
    """The headings over an earlier row's real pins, and over those that are supposed."""
    return (
        tr("Row {earlier} really got:", earlier=tip.earlier + 1),
        tr(
            "If row {row} were the code, row {earlier} would get:",
            row=row + 1,
            earlier=tip.earlier + 1,
        ),
    )


def _spoken_tip(variant: Variant, review: Review, row: int) -> list[str]:
    """All that its picture shows."""
    tip, grade = review.tips[row], review.grades[row]
    if isinstance(tip, Ignored):
        got, would = got_and_would(row, tip)
        real, supposed = (
            clue_words(variant, c) for c in (review.grades[tip.earlier].clue, tip.clue)
        )
        return [f"{got} {real}", f"{would} {supposed}"]
    if isinstance(tip, Sharper):
        lines = [
            tr(
                "If the code were {code}, your guess would get {yours}. "
                "The better guess would get {better}.",
                code=code_words(variant, code),
                yours=clue_words(variant, feedback(code, grade.guess)),
                better=clue_words(variant, feedback(code, tip.guess)),
            )
            for code in tip.codes
        ]
        return [tr("Better guess"), code_words(variant, tip.guess), *lines]
    codes = [code_words(variant, code) for code in grade.codes]
    return [codes_title(grade), *codes] if codes else []


def spoken_row(variant: Variant, review: Review, row: int) -> str:
    grade = review.grades[row]
    played = row_words(variant, row, Row(grade.guess, grade.clue))
    caption = row_caption(variant, review, row)
    return formats.sentences([played, caption, *_spoken_tip(variant, review, row)])


def spoken_lesson(variant: Variant, review: Review) -> str:
    row = review.lesson_row
    if row is None or review.tips[row] is None:
        return formats.sentences([lesson_heading(review), lesson(review)])
    return formats.sentences([lesson_heading(review), spoken_row(variant, review, row)])


def turning_point(row: int) -> str:
    return tr("Turning point: row {row}", row=row + 1)


def rival_name(rival: Rival) -> str:
    return tr("Better guess") if rival.better else tr("Computer")


def _sizes(variant: Variant, groups: Sequence[Group]) -> list[int]:
    """The codes that each answer leaves. A win leaves none."""
    return [group.size if group.clue.exact < variant.length else 0 for group in groups]


def most_left(variant: Variant, groups: Sequence[Group]) -> str:
    # Translators: the most codes that can be left after a guess.
    return tr("Leaves {codes} at most", codes=max(_sizes(variant, groups)))


def codes_left(variant: Variant, grade: Grade, groups: Sequence[Group]) -> str:
    """What a guess leaves: its worst case, or its average if the better guess's worst is worse."""
    rival, worst = grade.rival, max(_sizes(variant, grade.groups))
    if rival and rival.better and max(_sizes(variant, rival.groups)) > worst:
        average = sum(size * size for size in _sizes(variant, groups)) / grade.before
        # Translators: how many codes are left after a guess, on average.
        return tr("Leaves about {codes}", codes=round(average))
    return most_left(variant, groups)


def computer_takes(guesses: int) -> str:
    return trn(
        "The computer cracks this code in {count} guess.",
        "The computer cracks this code in {count} guesses.",
        guesses,
    )


def _spoken_splits(variant: Variant, grade: Grade) -> list[str]:
    said = [
        tr("Your guess"),
        code_words(variant, grade.guess),
        codes_left(variant, grade, grade.groups),
    ]
    if rival := grade.rival:
        said += [
            rival_name(rival),
            code_words(variant, rival.guess),
            codes_left(variant, grade, rival.groups),
        ]
    return said


def spoken_summary(variant: Variant, review: Review) -> str:
    said = [rating(review), about_medals()]
    if (turn := review.turning_point) is not None:
        said += [turning_point(turn), *_spoken_splits(variant, review.grades[turn])]
    return formats.sentences(said)


def codes_title(grade: Grade) -> str:
    return tr("The only code left") if grade.before == 1 else tr("The codes that were left")


def spoken_figures(variant: Variant, index: int, grade: Grade) -> str:
    said = [row_words(variant, index, Row(grade.guess, grade.clue))]
    figures = ((skill_name(), grade.skill), (luck_name(), grade.luck))
    said += [f"{name}: {formats.number(value)}" for name, value in figures if value is not None]
    said.append(remark(grade))
    if grade.before > 1:
        # The row has just been read.
        said += _spoken_splits(variant, grade)[2:]
    return formats.sentences(said)


def spoken_line(variant: Variant, line: Sequence[Row]) -> str:
    return " ".join((computer_takes(len(line)), *rows_words(variant, line)))


def about_bars() -> str:
    return tr("Each bar shows how many codes give the same clue. Small bars are best.")
