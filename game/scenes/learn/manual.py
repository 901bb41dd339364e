"""The pages of How to play. Tests hold each figure that they quote."""

from collections.abc import Callable
from dataclasses import dataclass

from game import __version__
from game.input.actions import Action, Device
from game.input.mapper import Mapper
from game.rules.feedback import Row, feedback
from game.rules.score import score
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant
from game.solver.codes import counts
from game.ui.art.scenery import LOGO_ASPECT, logo
from game.ui.board.counter import legend
from game.ui.board.rows import CodeView
from game.ui.layout import Column, Flow, Line, Node
from game.ui.text import Heading, Text, caption, label
from game.ui.widgets import Picture, Strip

_JOBS = {
    Action.SELECT: "Place or press",
    Action.DELETE: "Delete",
    Action.CLEAR: "Clear the row",
    Action.CHECK: "Check",
    Action.HINT: "Hint",
    Action.NOTES: "Notes",
    Action.PAUSE: "Pause",
    Action.REREAD: "Say a row again",
}


@dataclass(frozen=True)
class ManualPage:
    title: str
    picture: Callable[[Mapper], Node]
    paragraphs: tuple[str, ...]


def _stack(*parts: Node) -> Node:
    return Column(*parts, gap=8, align=0.5)


def _example(variant: Variant, secret: Code, *guesses: Code) -> Callable[[Mapper], Node]:
    return lambda _: _stack(
        label("The secret", 0.5),
        CodeView(variant, secret, 40),
        label("Guesses" if len(guesses) > 1 else "A guess", 0.5),
        *(Strip(CodeView(variant, guess, 38, feedback(secret, guess))) for guess in guesses),
        legend(variant),
    )


def _table(*lines: tuple[str, str]) -> Node:
    strips = (
        Strip(Flow(Text(name, 15).grown(), Heading(value, 17, "accent"))).grown()
        for name, value in lines
    )
    return Column(*strips, gap=3)


def _scoring(_: Mapper) -> Node:
    points = score(CLASSIC, 4, 72)
    return _table(
        ("Cracked on guess 4 of 10", str(points.guess_points)),
        ("In 1:12, with 3:48 to spare", str(points.time_bonus)),
        ("Classic", f"× {points.multiplier}"),
        ("Score", str(points.total)),
    )


def _controls(mapper: Mapper) -> Node:
    if mapper.device is Device.TOUCH:
        return _table(
            ("Fill the next slot", "Tap a symbol"),
            ("Empty a slot", "Tap the slot"),
            ("Get the pins", "Tap CHECK"),
            ("Stop the clock", "Tap PAUSE"),
        )
    keys = mapper.device in (Device.KEYBOARD, Device.MOUSE)
    first = (
        [("Place a symbol", "1 to 8, or click"), ("Move", "Arrows")]
        if keys
        else [("Move", "D-pad or stick")]
    )
    return _table(
        *first, *((job, key) for action, job in _JOBS.items() if (key := mapper.prompt(action)))
    )


def _openers(_: Mapper) -> Node:
    worst = (
        (CLASSIC, "1122", 256),
        (CLASSIC, "1234", 312),
        (CLASSIC, "1111", 625),
        (HARD, "11234", 7051),
        (HARD, "11111", 16807),
    )
    lines = (
        Strip(
            Line(
                CodeView(variant, code, 32),
                caption(variant.name.title()),
                Heading(f"{most:,}", 20, "good", 1).grown(),
            )
        )
        for variant, code, most in worst
    )
    return _stack(label("Codes left, at worst", 1), *lines)


def _narrowing(_: Mapper) -> Node:
    rows = [Row(guess, feedback("1546", guess)) for guess in ("1122", "3344", "1536")]
    lines = (
        Strip(
            Line(
                CodeView(CLASSIC, row.guess, 34, row.clue),
                Heading(f"{left:,}", 20, "good", 1).grown(),
            )
        )
        for row, left in zip(rows, counts(CLASSIC, rows)[1:], strict=True)
    )
    return _stack(label("Codes left", 1), *lines)


def _about(_: Mapper) -> Node:
    picture = Picture(lambda style, px: logo(px, style.theme), 34, aspect=LOGO_ASPECT)
    return _stack(
        picture, CodeView(HARD, HARD.alphabet, 30), caption(f"Version {__version__}", 0.5)
    )


DIGITS_PAGE = ManualPage(
    "Circle Diamond Square",
    _example(DIGITS, "5246", "1234"),
    (
        "The Coder picks a secret number of four different digits. The Decoder has 8 guesses.",
        "Each guess gets a clue of four shapes. Here the 2 earns a square, the 4 a diamond, "
        "and the 1 and the 3 a circle each.",
        "Four squares, and the Decoder wins. Without them, the Coder wins.",
    ),
)
PAGES = (
    ManualPage(
        "Crack the code",
        _example(CLASSIC, "1435", "1122", "3145", "1435"),
        (
            "A row of symbols is hidden. Build a guess, check it, and read the pins.",
            "Classic hides 4 symbols from 6 and gives you 10 guesses. Hard hides 5 from 8 and "
            "gives you 12.",
            "The Daily is one Classic code a day, the same for everyone, with one go and no hints.",
        ),
    ),
    ManualPage(
        "Reading the pins",
        _example(CLASSIC, "1234", "1111", "2155", "6565"),
        (
            "A solid pin: a symbol is in its right place. A hollow pin: a symbol belongs "
            "somewhere else.",
            "Pins never say which symbol earned them.",
            "Symbols can repeat, but each one in the code earns one pin at most. "
            "Four circles against one circle get one pin.",
        ),
    ),
    ManualPage(
        "Scoring",
        _scoring,
        (
            "Cracking the code earns 100 points, and 100 more for each guess that you did not "
            "need.",
            "Add a point for each second under 5 minutes, or 10 minutes on Hard. Hard then doubles "
            "it all.",
            "So one guess is worth 100 seconds. Thinking pays.",
        ),
    ),
    ManualPage(
        "Controls",
        _controls,
        (
            "Touch, mouse, keyboard and gamepad all work at any time. This list is for the one in"
            " your hand.",
            "Notes let you cross out symbols, hold a slot for the next row and copy an earlier "
            "row. They cost nothing.",
        ),
    ),
    ManualPage(
        "Opening well",
        _openers,
        (
            "A good guess splits the codes into many small groups, whatever the pins turn out to "
            "be.",
            "On Classic, two pairs is the safest start. One pair and two singles does best on "
            "average.",
            "On Hard, two rows are enough to try all 8 symbols.",
        ),
    ),
    ManualPage(
        "Closing in",
        _narrowing,
        (
            "A row with no pins rules its symbols out everywhere. Here rows 1 and 2 get two pins "
            "in all, which points to stars or hexagons in the other two slots.",
            "A guess can win only if it fits every earlier row. With many codes left, one that "
            "cannot win may still tell you the most.",
            "With two codes left, try either. With three, pick one that tells the other two "
            "apart, if there is one.",
            "Played well, Classic never needs more than 5 guesses.",
        ),
    ),
    DIGITS_PAGE,
    ManualPage(
        "Challenges and turns",
        _example(DIGITS, "0395", "3059", "0359", "0395"),
        (
            "When the Coder gives the clues, the Decoder may challenge them on any turn, and once"
            " more after the last.",
            "If any clue was wrong, the Decoder wins. If all were true, the Coder wins.",
            "In Rounds you swap roles each game, and fewer guesses break a tie. In a Race you "
            "take turns to guess.",
        ),
    ),
    ManualPage(
        "About",
        _about,
        (
            "These games grew from Bulls and Cows, played on paper, and the peg-board game of the"
            " 1970s. "
            "Circle Diamond Square is Joseph Flanigan’s version of 2016.",
            "Made with pygame-ce and SDL, platformdirs, Segno and Prism. "
            "Set in Oxanium and Atkinson Hyperlegible Next, under the Open Font License.",
        ),
    ),
)
