"""What the review shows beside its tray: the summary, a row, a proof or the computer's game."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.play.marks import notes_of
from game.rules.draft import Draft
from game.rules.feedback import Clue
from game.rules.round import Round
from game.rules.variant import Code, Variant
from game.scenes.solo.review_rows import skill_ink
from game.solver.codes import Group
from game.solver.grading import BEST, Grade
from game.solver.reasoning.grid import Knowledge
from game.solver.reasoning.rules import Rule
from game.solver.review import Review
from game.text import formats, games
from game.text import review as words
from game.text.reasoning import rule_name
from game.text.stump import Mood
from game.text.translation import tr, trc
from game.ui.board.notes_sheet import NotesSheet
from game.ui.board.pads import Pads
from game.ui.board.rows import CodeView
from game.ui.board.split import Split
from game.ui.core import Box, Column, Flow, Grid, Line, Node, Page, Zoom
from game.ui.paint import Ink, Style
from game.ui.vault import Robot, medal
from game.ui.widgets import (
    Display,
    Heading,
    Meter,
    Panel,
    Stamped,
    Strip,
    Text,
    Title,
    caption,
    glyph,
    label,
    poster,
    stat,
)


class _IfRoom(Node):
    """It takes what room is spare, and is left out if that is too little."""

    grow = 1.0

    def __init__(self, child: Node) -> None:
        self._child = child

    def height(self, style: Style, width: int) -> int:
        return 0

    def place(self, page: Page, rect: Rect) -> None:
        child, style = self._child, page.style
        if child.least(style) <= rect.w and child.height(style, rect.w) <= rect.h:
            child.place(page, rect)


def _plate(*content: Node | None, gap: float = 6, zoom: float = 1.3) -> Node:
    return Panel(Zoom(Column(*content, gap=gap, align=0.5), zoom), (12, 10)).grown()


def waiting(progress: float) -> Node:
    meter = Box(Meter(progress), most=(220, 12))
    return poster(Robot(Mood.THINKING, 110), Text(tr("Working it out…"), align=0.5), meter)


def _pair(variant: Variant, grade: Grade) -> Node:
    """With one code left there is nothing to split."""
    codes = ((tr("Your guess"), grade.guess), (words.codes_title(grade), grade.codes[0]))
    lines = (
        Strip(Flow(label(name).grown(), CodeView(variant, code, 30), align=0.5)).grown()
        for name, code in codes
    )
    return Box(Column(*lines, gap=4), most=(1e4, 130)).grown()


def summary(game: Round, review: Review, computer: int, start: float, zoom: float) -> Node:
    heading: Node = Title(games.outcome(game), 24)
    if review.medal:
        prize = Stamped(medal(review.medal.name.lower(), 52, 70), start + 0.25)
        name = Title(words.medal_name(review.medal), 24)
        heading = Zoom(Flow(prize, name, gap=12, align=0.5), 1.3)
    # With no stored strategy there is no par, and the computer's own game stands in for it.
    target = (words.par_name(), review.par) if review.par else (tr("Computer"), computer)
    skill = review.skill or 0
    figures = Flow(
        stat(tr("Guesses"), formats.number(len(review.grades))),
        stat(target[0], formats.number(target[1]), "text"),
        stat(words.skill_name(), formats.number(skill), skill_ink(skill)),
        gap=6,
    )
    turn, shown = review.turning_point, None
    if turn is not None:
        grade = review.grades[turn]
        if review.lesson_row is None:
            grade = replace(grade, rival=None)
        shown = (
            _splits(game.variant, grade, start) if grade.before > 1 else _pair(game.variant, grade)
        )
    lesson = _plate(
        None if turn is None else Heading(words.turning_point(turn), 16, "accent", 0.5),
        shown,
        Text(words.lesson(review), 15, align=0.5),
        gap=4,
        zoom=zoom,
    )
    return Column(heading.grown(0.26), figures, lesson, gap=6)


def _gauge(name: str, value: int, ink: Ink) -> Node:
    figure = Heading(formats.number(value), 17, ink)
    return Line(label(name), Meter(value / BEST, ink).grown(), figure, gap=6).grown()


def _splits(variant: Variant, grade: Grade, start: float) -> Node:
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


def row(variant: Variant, grade: Grade, start: float, zoom: float, proof: Node | None) -> Node:
    """`proof` is the button that shows how the last code could be found."""
    remark = Text(words.remark(grade), 15, align=0.5)
    if (skill := grade.skill) is None:
        return _plate(glyph("warning", 48, "accent"), remark, gap=12)
    below: Node = caption(words.about_bars(), 0.5)
    gauges = Flow(
        _gauge(words.skill_name(), skill, skill_ink(skill)),
        None if grade.luck is None else _gauge(words.luck_name(), grade.luck, "text"),
        gap=14,
    )
    if proof:
        last = Strip(Box(CodeView(variant, grade.codes[0], 40), pad=6))
        return _plate(gauges, remark, label(words.codes_title(grade), 0.5), last, proof, gap=10)
    if grade.codes:
        size = (
            min(26, 120 / variant.length) if len(grade.codes) <= 4 else min(18, 86 / variant.length)
        )
        listed = [Strip(CodeView(variant, code, size), pad=3) for code in grade.codes]
        below = Column(label(words.codes_title(grade), 0.5), Grid(listed, 4, gap=3), gap=1)
    return _plate(gauges, remark, _splits(variant, grade, start), below, gap=4, zoom=zoom)


def proof(rule: Rule, known: Knowledge, text: str, zoom: float) -> Node:
    notes = Draft.empty(known.variant).marked(notes_of(known))
    said = Column(
        Heading(rule_name(rule), 16, "accent", 0.5), Text(text, 15, align=0.5), gap=2, align=0.5
    )
    return _plate(
        Box(Display(said), least=(0, 116)),
        _IfRoom(NotesSheet(Pads(notes.variant, notes.notes), notes.slots)),
        zoom=zoom,
    )


def computer(player: Round, guesses: int, start: float) -> Node:
    beaten = player.cracked and len(player.rows) < guesses
    level = player.cracked and len(player.rows) == guesses
    mood = Mood.AMAZED if beaten else Mood.PLEASED if level else Mood.SMUG
    figures = Flow(
        stat(trc("the player", "You"), formats.number(len(player.rows)) if player.cracked else "–"),
        stat(tr("Computer"), formats.number(guesses), "good"),
        gap=6,
    )
    said = Panel(Text(words.computer_takes(guesses), 16, align=0.5), (12, 10))
    return Column(Robot(mood, 80, start), figures, said, gap=6)
