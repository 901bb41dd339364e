"""A finished table, with its secret and any clue that was not true."""

from collections.abc import Sequence

from game.play.match.view import Scoreline
from game.rules.match import Match
from game.rules.match_game import Table
from game.rules.shapes import shapes_of
from game.scenes.framework import Output
from game.scenes.match.counting import sound_shapes
from game.system.audio import Sound
from game.text import match as words
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Fitting, Line, Node, Zoom
from game.ui.desk import ROW_BY_ROW, Paper, Writing, desk, figures, rosette, score_cards
from game.ui.paint import NEVER, SMALL, Style
from game.ui.vault import Confetti
from game.ui.widgets import Entrance, Heading, Stamped, Text, glyph, label

_UNSEALING = 0.8


def suspense(table: Table) -> float:
    """How long the table takes to open, before the winner is shown."""
    return (len(table.rows) + 1.4) * ROW_BY_ROW if table.challenged else _UNSEALING


def sound_opening(output: Output, table: Table, *, won: bool) -> None:
    output.play(Sound.CHALLENGE if table.challenged else Sound.ENVELOPE)
    if table.cracked:
        sound_shapes(output, shapes_of(table.rows[-1].clue))
    if table.challenged:
        for index in range(len(table.rows)):
            sound = Sound.REFUSE if index in table.wrong_rows else Sound.STAMP_DIAMOND
            output.play(sound, (index + 1) * ROW_BY_ROW + 0.2)
    output.play(Sound.WIN if won else Sound.TURN, suspense(table))


def award(winner: int | None, title: str, lines: Sequence[str], at: float) -> Node:
    """Who won and why; a draw has both rosettes. It is stamped on its paper at a given time."""
    seats = (0, 1) if winner is None else (winner,)
    content = Column(
        Box(Line(*(rosette(seat, 36, 230).grown() for seat in seats)), most=(200, 1e4)).grown(),
        Heading(title, 20 if winner is None else 24, "accent", 0.5),
        *(Text(line, SMALL + 1, align=0.5) for line in lines if line),
        gap=4,
        align=0.5,
    )
    card = Entrance(
        Paper(Stamped(Zoom(Box(content, most=(1e4, 330)), 1.3), at), winner, (12, 8)), at - 0.2
    ).grown()
    return card if winner is None else Confetti(card, at)


def opened_desk(
    style: Style,
    match: Match,
    table: Table,
    side: Sequence[Node | None],
    start: float,
    decided: float,
) -> Node:
    """It opens from `start`. The points, which would give the end away, come at `decided`."""
    audited = table.challenged or bool(table.wrong_rows)
    writing = Writing(
        table.decoder,
        table.rows,
        table.secret,
        answered=start if table.cracked else NEVER,
        opened=start,
        audit=(start if table.challenged else NEVER) if audited else None,
    )
    looks = words.looks(table.looks)
    heads, aside = [figures(looks)], words.spoken_figures(looks)
    if audited:
        labels = ((trc("clue", "Given"), "person"), (trc("clue", "True"), "eye"))
        heads = [Fitting(label(text, 0.5), glyph(icon, 18, "dim")) for text, icon in labels]
        aside = tr("Each clue that was given is shown beside the true one.")
    return desk(
        style,
        table.coder,
        words.titles(match.setup, table.coder, table.decoder),
        writing,
        side,
        top=score_cards(Scoreline.of(match), decided),
        heads=heads,
        aside=aside,
    )
