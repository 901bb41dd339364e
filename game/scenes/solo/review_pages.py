"""What the review shows beside its tray: the lesson, a row, or the computer's game."""

from game.rules.feedback import Clue, feedback
from game.rules.round import Round
from game.rules.variant import Code, Variant
from game.solver import GOOD, Grade, Ignored, Review, Sharper
from game.text import formats
from game.text import review as words
from game.text.mood import Mood
from game.text.translation import tr, trc
from game.ui.board.large_code import LargeCode
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.core import Box, Column, Flow, Grid, Line, Node, Zoom
from game.ui.paint import Ink
from game.ui.vault import Robot
from game.ui.widgets import Display, Heading, Meter, Panel, Strip, Text, label, poster, stat


def plate(*content: Node | None, gap: float = 6, zoom: float = 1.3) -> Node:
    return Panel(Zoom(Column(*content, gap=gap, align=0.5), zoom), (12, 10)).grown()


def waiting(progress: float) -> Node:
    meter = Box(Meter(progress), most=(220, 12))
    return poster(Robot(Mood.THINKING, 110), Text(tr("Working it out…"), align=0.5), meter)


def tip_marks(review: Review | None, row: int | None, start: float) -> Marks:
    """The row that a guess ignored is lit, and the peg that it had ruled out is crossed."""
    if review is None or row is None or not isinstance(tip := review.tips[row], Ignored):
        return NO_MARKS
    guess, earlier = review.grades[row].guess, review.grades[tip.earlier]
    if tip.slot is None:
        pins = frozenset((tip.earlier, pin) for pin in range(earlier.clue.total))
        return Marks(frozenset({tip.earlier}), pins=pins, ink="bad", start=start)
    peg = guess[tip.slot]
    seen = [slot for slot, each in enumerate(earlier.guess) if each == peg]
    pegs = {
        (row, tip.slot),
        *((tip.earlier, n) for n in ([tip.slot] if tip.slot in seen else seen)),
    }
    out = ((tip.slot, peg),)
    return Marks(frozenset({tip.earlier}), frozenset(pegs), out=out, ink="bad", start=start)


def _size(variant: Variant, room: float) -> float:
    return min(32, room / variant.length)


def _ignored(variant: Variant, review: Review, row: int, tip: Ignored) -> Node:
    """What is only supposed is amber."""
    earlier = review.grades[tip.earlier]

    def line(text: str, clue: Clue, ink: Ink) -> Node:
        shown = LargeCode(variant, earlier.guess, _size(variant, 170), clue)
        content = Column(Text(text, 14, ink, 0.5), shown, gap=2, align=0.5)
        return Strip(Zoom(Box(content, pad=(0, 3)), 1.3), lit=ink == "accent").grown()

    got, would = words.got_and_would(row, tip)
    return Column(line(got, earlier.clue, "dim"), line(would, tip.clue, "accent"), gap=4).grown()


def _sharper(variant: Variant, grade: Grade, tip: Sharper) -> Node:
    """A line for each code, with the pins that each of the two guesses would get from it."""
    size = _size(variant, 104)

    def line(*cells: Node) -> Node:
        return Line(*(Box(cell).grown() for cell in cells), gap=4)

    def head(name: str, guess: Code, ink: Ink) -> Node:
        return Column(Text(name, 14, ink, 0.5), LargeCode(variant, guess, size), gap=1, align=1)

    def pins(code: Code, guess: Code) -> Node:
        return LargeCode(variant, "", size, feedback(code, guess))

    heads = line(
        Column(Text(tr("If the code were"), 14, "accent", 0.5), align=1),
        head(tr("Your guess"), grade.guess, "dim"),
        head(tr("Better guess"), tip.guess, "good"),
    )
    lines = (
        Strip(
            line(LargeCode(variant, code, size), pins(code, grade.guess), pins(code, tip.guess)),
            pad=2,
        )
        for code in tip.codes
    )
    return Column(heads, *(each.grown() for each in lines), gap=3).grown()


def _left(variant: Variant, grade: Grade) -> Node | None:
    if not grade.codes:
        return None
    columns = min(len(grade.codes), 2 if len(grade.codes) <= 4 else 3)
    size = _size(variant, {1: 180, 2: 130, 3: 90}[columns])
    listed = [Strip(Box(LargeCode(variant, code, size), pad=2), pad=3) for code in grade.codes]
    return Column(label(words.codes_title(grade), 0.5), Grid(listed, columns, gap=3), gap=2)


def _tip(variant: Variant, review: Review, row: int | None) -> Node | None:
    if row is None:
        return None
    match tip := review.tips[row]:
        case Ignored():
            return _ignored(variant, review, row, tip)
        case Sharper():
            return _sharper(variant, review.grades[row], tip)
    return _left(variant, review.grades[row])


def _told(
    heading: str, text: str, mood: Mood, start: float, zoom: float, *below: Node | None
) -> Node:
    """The robot says it. With no picture to show, it takes the room itself."""
    said = Column(Heading(heading, 15, "accent", 0.5), Text(text, 16, align=0.5), gap=1, align=0.5)
    if not any(below):
        return Column(Robot(mood, 80, start), Display(Zoom(said, zoom), (12, 12)), gap=6).grown()
    top = Display(Line(Robot(mood, 56, start).grown(0.3), Zoom(said, zoom).grown(), gap=4), (8, 6))
    return Column(top.grown(0.28), plate(*below, gap=4, zoom=zoom), gap=5).grown()


def lesson(variant: Variant, review: Review, start: float, zoom: float, how: Node | None) -> Node:
    """`how` is the button that shows how the last code could be found."""
    row = review.lesson_row
    mood = Mood.PLEASED if row is None else Mood.THINKING
    heading, text = words.lesson_heading(review), words.lesson_caption(variant, review)
    return _told(heading, text, mood, start, zoom, _tip(variant, review, row), how)


def row(
    variant: Variant, review: Review, index: int, start: float, zoom: float, how: Node | None
) -> Node:
    grade = review.grades[index]
    mood = Mood.PLEASED if (grade.skill or 0) >= GOOD else Mood.THINKING
    heading, text = tr("Row {row}", row=index + 1), words.row_caption(variant, review, index)
    return _told(heading, text, mood, start, zoom, _tip(variant, review, index), how)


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
