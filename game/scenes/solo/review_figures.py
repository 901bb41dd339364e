"""What the review keeps behind More: par, skill, luck, and how each guess split the codes."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.feedback import Clue
from game.rules.round import Round
from game.rules.variant import Code, Variant
from game.scenes.solo.review_pages import plate
from game.scenes.solo.review_rows import skill_ink
from game.solver import BEST, Grade, Group, Review
from game.text import formats
from game.text import review as words
from game.text.translation import tr
from game.ui.board.rows import CodeView
from game.ui.board.split import Split
from game.ui.core import Column, Flow, Line, Node
from game.ui.paint import Ink
from game.ui.vault import medal
from game.ui.widgets import Display, Heading, Meter, Text, caption, glyph, label, stat


def _splits(variant: Variant, grade: Grade, start: float) -> Node | None:
    """With one code left there is nothing to split."""
    if grade.before <= 1:
        return None
    rival = grade.rival
    both = [grade.groups, *([rival.groups] if rival else [])]

    def chart(name: str, guess: Code, groups: Sequence[Group], ink: Ink, clue: Clue | None) -> Node:
        content = Column(
            label(name, 0.5),
            CodeView(variant, guess, min(26, 120 / variant.length)),
            Split(groups, both, ink, clue, start),
            caption(words.codes_left(variant, grade, groups), 0.5),
            gap=2,
        )
        return Display(content, (8, 6)).grown()

    return Flow(
        chart(tr("Your guess"), grade.guess, grade.groups, "accent", grade.clue),
        chart(words.rival_name(rival), rival.guess, rival.groups, "good", None) if rival else None,
        gap=6,
    ).grown()


def summary(game: Round, review: Review, computer: int, start: float, zoom: float) -> Node:
    # With no stored strategy there is no par, and the computer's own game stands in for it.
    target = (words.par_name(), review.par) if review.par else (tr("Computer"), computer)
    skill, turn = review.skill or 0, review.turning_point
    figures = Flow(
        stat(tr("Guesses"), formats.number(len(review.grades))),
        stat(target[0], formats.number(target[1]), "text"),
        stat(words.skill_name(), formats.number(skill), skill_ink(skill)),
        gap=6,
    )
    prize = medal(review.medal.name.lower(), 40, 130).grown(0.5) if review.medal else None
    below: list[Node | None] = [
        Line(prize, Text(words.about_medals(), 15, align=0.5).grown()).grown(0.3)
    ]
    if turn is not None:
        grade = review.grades[turn]
        grade = replace(grade, rival=None) if review.lesson_row is None else grade
        below.append(Heading(words.turning_point(turn), 16, "accent", 0.5))
        below.append(
            _splits(game.variant, grade, start) or Text(words.remark(grade), 15, align=0.5)
        )
    return Column(figures, plate(*below, gap=4, zoom=zoom), gap=6)


def _gauge(name: str, value: int, ink: Ink) -> Node:
    figure = Heading(formats.number(value), 17, ink)
    return Line(label(name), Meter(value / BEST, ink).grown(), figure, gap=6).grown()


def row(variant: Variant, grade: Grade, start: float, zoom: float) -> Node:
    remark = Text(words.remark(grade), 15, align=0.5)
    if (skill := grade.skill) is None:
        return plate(glyph("warning", 48, "accent"), remark, gap=12)
    gauges = Flow(
        _gauge(words.skill_name(), skill, skill_ink(skill)),
        None if grade.luck is None else _gauge(words.luck_name(), grade.luck, "text"),
        gap=14,
    )
    charts = _splits(variant, grade, start)
    about = charts and caption(words.about_bars(), 0.5)
    return plate(gauges, remark, charts, about, gap=4, zoom=zoom)
