"""What is shared of a round: every pin, and no symbol."""

from game.rules.draft import GAP
from game.rules.puzzle import puzzle_id
from game.rules.round import Round
from game.scenes.framework import Shared, Ticket
from game.text import formats, games
from game.text.translation import tr
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Grid, LeftToRight, Line, Node, Space, Zoom
from game.ui.widgets import (
    Strip,
    label,
)

_ROWS_A_COLUMN = 6


def _pins(game: Round) -> Node:
    """The tray as a friend may see it: every pin, and no symbol."""
    few = len(game.rows) <= _ROWS_A_COLUMN
    covers = GAP * game.variant.length if few and len(game.codes) == 1 else ""
    rows: list[Node] = [
        Strip(
            Zoom(
                Line(
                    Box(label(formats.number(number), 1), least=(18, 0)),
                    CodeView(game.variant, covers, 32 if few else 22, row.clue).grown(),
                    CodeView(game.variant, "", 22, row.twin).grown() if row.twin else None,
                    gap=5,
                )
            ),
            lit=row.guess in game.codes,
        )
        for number, row in enumerate(game.rows, 1)
    ]
    half = len(rows) if few else -(-len(rows) // 2)
    if len(rows) % 2 and not few:
        rows.append(Space())
    parts = [rows] if few else [rows[:half], rows[half:]]
    columns = [Column(*(row.grown() for row in part), gap=3) for part in parts]
    return Box(LeftToRight(Grid(columns, len(columns), gap=3)), most=(1e4, 72 * half))


def shared_round(mode: str, game: Round) -> Shared:
    """`mode` is the title of the game's mode."""
    if game.daily:
        ticket = Ticket(
            tr("Date"), formats.date(game.daily), tr("Everyone gets the same code on that date.")
        )
    else:
        how = tr("A friend can enter it under Free play to play the same code.")
        ticket = Ticket(
            tr("Puzzle ID"), puzzle_id(game.variant, game.secret, game.seed), how, spelt=True
        )
    pins = [
        tr("Row {row}: {clue}.", row=number, clue=games.pins_words(game.variant, row))
        for number, row in enumerate(game.rows, 1)
    ]
    return Shared(
        games.share_text(mode, game),
        games.outcome(game),
        formats.labels([games.title(mode, game), games.help_words(game)]),
        _pins(game),
        formats.sentences(pins),
        ticket,
        won=game.cracked,
    )
