"""A result to pass on, as text and as a QR code. Neither shows a symbol."""

from dataclasses import dataclass

import segno
from pygame import Surface, transform

from game.input.actions import Action
from game.play.offer import Offer
from game.rules.draft import GAP
from game.rules.puzzle import puzzle_id
from game.scenes import routes
from game.scenes.framework import Scene
from game.system.window import Window
from game.text import formats, games
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Grid, LeftToRight, Line, Node, Space, Zoom
from game.ui.paint import BLACK, WHITE, Style, cached
from game.ui.vault import Backdrop, beside, titled
from game.ui.widgets import (
    Button,
    Display,
    Heading,
    Panel,
    Picture,
    Strip,
    Text,
    Title,
    caption,
    figure,
    label,
)

_ROWS_A_COLUMN = 6


@cached
def qr_picture(text: str, size: int) -> Surface:
    rows = [
        list(row) for row in segno.make_qr(text, encoding="utf-8", eci=True).matrix_iter(border=4)
    ]
    picture = Surface((len(rows), len(rows)), 0, 32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), BLACK if dark else WHITE)
    return transform.scale_by(picture, max(1, size // len(rows)))


@dataclass(eq=False)
class ShareScene(Scene[routes.Share]):
    window: Window
    offer: Offer

    first_focus = "copy"

    def set_up(self) -> None:
        self._shown = self.shell.presentations[self.route.round.mode]
        self._game = game = self.route.round
        self._id = "" if game.daily else puzzle_id(game.variant, game.secret, game.seed)

    def announcement(self) -> str:
        game = self._game
        pins = [
            tr("Row {row}: {clue}.", row=number, clue=games.pins_words(game.variant, row))
            for number, row in enumerate(game.rows, 1)
        ]
        spelt = formats.sequence([*self._id.replace("-", "")])
        spoken_id = tr("Puzzle {id}", id=spelt) if self._id else ""
        about = [games.title(self._shown.title, game), games.outcome(game), games.help_words(game)]
        return formats.sentences([*about, *pins, spoken_id])

    def _result(self) -> Node:
        """The tray as a friend may see it: every pin, and no symbol."""
        game = self._game
        few = len(game.rows) <= _ROWS_A_COLUMN
        covers = GAP * game.variant.length if few and len(game.codes) == 1 else ""
        rows: list[Node] = [
            Strip(
                Zoom(
                    Line(
                        Box(label(formats.number(number), 1), least=(18, 0)),
                        CodeView(game.variant, covers, 32 if few else 22, row.clue).grown(),
                        row.twin and CodeView(game.variant, "", 22, row.twin).grown(),
                        gap=5,
                    )
                ),
                lit=row.guess in game.codes,
            )
            for number, row in enumerate(game.rows, 1)
        ]
        half = len(rows) if few else -(-len(rows) // 2)
        parts = [rows[:half], [*rows[half:], *[Space()] * (len(rows) % 2)]][: 1 if few else 2]
        columns = [Column(*(row.grown() for row in part), gap=3) for part in parts]
        pins = Box(LeftToRight(Grid(columns, len(columns), gap=3)), most=(1e4, 72 * half))
        title = Title(games.outcome(game), 30, silver=not game.cracked)
        about = formats.sequence(
            [*filter(None, (games.title(self._shown.title, game), games.help_words(game)))]
        )
        return Panel(Column(title, label(about, 0.5), pins.grown(), gap=4), (16, 12))

    def _invitation(self) -> Node:
        if day := self._game.daily:
            name, value = tr("Date"), formats.date(day)
            how = tr("Everyone gets the same code on that date.")
        else:
            name, value = tr("Puzzle ID"), formats.code(self._id)
            how = tr("A friend can enter it under Free play to play the same code.")
        card = Column(figure(name, Heading(value, 32, "accent", 0.5)), caption(how, 0.5), gap=2)
        return Display(card, (14, 10))

    def build(self, style: Style) -> Node:
        text = games.share_text(self._shown.title, self._game)
        code = Picture(lambda style, px: qr_picture(text, px), 150, most=240)
        scan = Text(tr("Scan it with a phone. It gives no symbol away."), 15, "dim", 0.5)
        phone = Panel(Column(code.grown(), scan, gap=4), (16, 12)).grown()
        body = beside(style, self._result().grown(1.3), Column(self._invitation(), phone).grown())
        copy = Button("copy", tr("Copy as text"), self._copy, Action.CHECK, primary=True)
        aside = Box(copy, least=(220, 0)) if self.offer.own_machine else None
        frame = titled(self.nav.back, tr("Share"), body, aside=aside)
        return Backdrop(frame, self._shown.metal)

    def _copy(self) -> None:
        if not self.window.copy(games.share_text(self._shown.title, self._game)):
            raise DeclinedError(
                tr("The clipboard cannot be reached. The QR code holds the same text.")
            )
        self.output.show(tr("Copied to the clipboard."))
