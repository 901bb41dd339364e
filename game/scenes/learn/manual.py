"""The pages of How to play. Tests hold each figure that they quote."""

from collections.abc import Mapping, Sequence

from game import __version__
from game.input.actions import Action, Device
from game.play.rounds import examples
from game.rules.score import POINTS_PER_GUESS, score
from game.rules.variant import CLASSIC, HARD, Variant
from game.scenes.framework import Presentation
from game.scenes.framework.manual import ManualPage, PageMaker, Reader, spoken_rows, spoken_table
from game.scenes.parts.pictures import example, pin_diagram, table
from game.solver import Medal
from game.text import formats
from game.text import review as review_words
from game.text import tutorial as pin_words
from game.text.buttons import button_name
from game.text.games import counter_words
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.counter import legend
from game.ui.board.rows import CodeView
from game.ui.board.split import Split
from game.ui.core import Box, Column, Flow, Line
from game.ui.paint import Metal
from game.ui.vault import Door, medal
from game.ui.widgets import Display, Heading, Stamped, Strip, Text, caption, label, stat


def _variants(reader: Reader) -> list[Variant]:
    """Those of the peg games on offer."""
    modes = {CLASSIC: {"classic", "daily"}, HARD: {"hard"}}
    return [variant for variant, names in modes.items() if names & set(reader.modes)]


def _the_game(reader: Reader) -> ManualPage:
    secret = "1435"
    rows = examples.played(secret, "1122", "3145", secret)
    modes = {
        "easy": tr("Easy hides 3 symbols from 4. You have 8 guesses, and hints are free."),
        "classic": tr("Classic hides 4 symbols from 6. You have 10 guesses."),
        "hard": tr("Hard hides 5 symbols from 8. You have 12 guesses."),
        "daily": tr("The Daily is the same code for everyone today: one go, and no hints."),
    }
    return ManualPage(
        tr("Crack the code"),
        example(CLASSIC, secret, rows, reader.turned + 0.3),
        f"{pin_words.spoken_secret(CLASSIC, secret)} {spoken_rows(CLASSIC, rows)}",
        [
            tr("Guess the hidden symbols. The pins say how close you are."),
            *(point for mode, point in modes.items() if mode in reader.modes),
        ],
    )


def _pins(reader: Reader) -> ManualPage:
    secret, guess = "1234", "1352"
    return ManualPage(
        tr("Reading the pins"),
        Column(
            pin_diagram(CLASSIC, secret, guess, reader.turned + 0.2), Strip(legend(CLASSIC, 15))
        ),
        f"{pin_words.spoken_secret(CLASSIC, secret)} "
        f"{pin_words.spoken_earnings(CLASSIC, secret, guess)}",
        [
            tr("Solid pin: right symbol, right place. Hollow pin: right symbol, wrong place."),
            pin_words.pin_order(),
            tr("Symbols can repeat, but each one in the code earns one pin at most."),
        ],
    )


def _scoring(reader: Reader) -> ManualPage:
    variant, seconds = _variants(reader)[0], 72
    points = score(variant, 4, seconds)
    cracked = tr("Cracked on guess {guess} of {limit}", guess=4, limit=variant.limit)
    lines = (
        (cracked, formats.number(points.guess_points)),
        (tr("Time: {time}", time=formats.clock(seconds)), f"+ {formats.number(points.time_bonus)}"),
    )
    total = (tr("Score"), formats.number(points.total))
    bonuses = {
        CLASSIC: tr("Add a point for each second under 5 minutes."),
        HARD: tr("On Hard, add a point for each second under 10 minutes, then double it all."),
    }
    return ManualPage(
        tr("Scoring"),
        Column(table(*lines), Stamped(stat(*total, size=40, roomy=True), reader.turned + 0.3)),
        spoken_table(*lines, total),
        [
            tr(
                "Cracking earns {points} points, and {points} more for each guess that you save.",
                points=POINTS_PER_GUESS,
            ),
            *(bonuses[variant] for variant in _variants(reader)),
            tr("So one guess is worth 100 seconds. Thinking pays!"),
        ],
    )


def _controls(reader: Reader) -> ManualPage:
    device = reader.mapper.device
    jobs = {
        Action.SELECT: tr("Place or press"),
        Action.DELETE: tr("Delete"),
        Action.CLEAR: tr("Clear the row"),
        Action.CHECK: trc("button", "Check"),
        Action.HINT: tr("Hint"),
        Action.NOTES: tr("Notes"),
        Action.PAUSE: tr("Pause"),
        Action.REREAD: tr("Hear it again"),
    }
    keys = [
        (job, key)
        for action, job in jobs.items()
        if (key := button_name(reader.mapper.label(action)))
    ]
    if device.points and not keys:
        lines = [
            (tr("Place a symbol"), tr("Tap it")),
            (tr("Empty a slot"), tr("Tap it")),
            (tr("Choose an empty slot"), tr("Tap it")),
        ]
    elif device in (Device.KEYBOARD, Device.MOUSE):
        lines = [(tr("Place a symbol"), tr("1 to 8")), (tr("Move"), tr("Arrows")), *keys]
    else:
        lines = [(tr("Move"), tr("D-pad or stick")), *keys]
    return ManualPage(
        tr("Controls"),
        table(*lines),
        spoken_table(*lines),
        [
            tr("Touch, mouse, keyboard and gamepad all work. This list is for the one in use."),
            tr("Notes let you cross out symbols. They cost nothing."),
        ],
    )


def _openers(reader: Reader) -> ManualPage:
    variant = _variants(reader)[0]
    openers = examples.openers(variant)
    splits = list(openers.values())
    lines, spoken = [], []
    for opener, groups in openers.items():
        most = review_words.most_left(variant, groups)
        named = Column(CodeView(variant, opener, 28), caption(most, 0.5), gap=1, align=0.5)
        chart = Split(groups, splits, "good", start=reader.turned)
        lines.append(Display(Flow(named.grown(), chart.grown()), (10, 7)).grown())
        spoken.append((code_words(variant, opener), most))
    return ManualPage(
        tr("Starting well"),
        Column(*lines, gap=5),
        spoken_table(*spoken),
        [
            review_words.about_bars(),
            tr("The safest start is one symbol twice, and three others once.")
            if variant is HARD
            else tr(
                "Two pairs is the safest start. One pair and two other symbols is usually quickest."
            ),
            tr("Trying only new symbols next keeps things simple, but it is usually slower."),
        ],
    )


def _closing_in(reader: Reader) -> ManualPage:
    rows, left = examples.closing_in()
    lines = (
        Strip(
            Line(
                CodeView(CLASSIC, row.guess, 34, row.clue),
                Heading(formats.number(count), 22, "good", 1).grown(),
            )
        ).grown()
        for row, count in zip(rows, left, strict=True)
    )
    return ManualPage(
        tr("Closing in"),
        Column(label(tr("Codes left"), 1), *lines, gap=4),
        " ".join((spoken_rows(CLASSIC, rows), *map(counter_words, left))),
        [
            tr("A guess can win only if it fits every earlier row."),
            tr(
                "A guess that cannot win is a test. With many codes left, it may tell you the most."
            ),
            tr("With three codes left, guess one whose pins would tell the other two apart."),
            tr("There is a way to crack any 4 symbols from 6 in 5 guesses."),
        ],
    )


def _medals(reader: Reader) -> ManualPage:
    lines, spoken = [], []
    for index, prize in enumerate(Medal):
        name = review_words.medal_name(prize)
        need = (
            tr("Skill {skill} or more", skill=prize.value)
            if prize.value
            else tr("Any cracked code")
        )
        picture = Stamped(medal(prize.name.lower(), 56, 90), reader.turned + 0.2 * (index + 1))
        named = Column(Heading(name, 18, "accent"), Text(need, 15), gap=0, align=0.5)
        lines.append(Strip(Line(picture.grown(0.45), named.grown(), gap=12)).grown())
        spoken.append((name, need))
    return ManualPage(
        tr("Par and medals"),
        Column(*lines, gap=4),
        spoken_table(*spoken),
        [
            tr("Par is how many guesses a perfect player needs on average, rounded up."),
            tr("Skill is how well you chose your guesses. Luck cannot win you a medal."),
            tr("After a game, Review shows where a better guess was hiding."),
        ],
    )


def _about(reader: Reader) -> ManualPage:
    version = tr("Version {version}", version=formats.code(__version__))
    door = Door(Metal.STEEL, CLASSIC, code="1234", reveals=reader.turned, size=130)
    return ManualPage(
        tr("About"),
        Column(door, Box(caption(version, 0.5))),
        version,
        [
            tr("These games grew from Bulls and Cows and the peg-board game of the 1970s."),
            tr("Circle Diamond Square is Joseph Flanigan’s version of 2016."),
            tr("Made with pygame-ce and SDL. Set in Oxanium, Atkinson Hyperlegible Next and Noto."),
        ],
    )


def pages(modes: Sequence[str], shown: Mapping[str, Presentation]) -> list[PageMaker]:
    """In reading order, for the modes on offer."""
    found: list[PageMaker] = []
    rounds = {"classic", "hard", "daily"} & set(modes)
    if rounds or "easy" in modes:
        found.append(_the_game)
    if set(modes) != {"digits"}:
        found += [_pins, _controls]
    if rounds:
        found += [_scoring, _openers, _closing_in, _medals]
    own = (page for mode in modes for page in shown[mode].pages)
    return [*found, *dict.fromkeys(own), _about]
