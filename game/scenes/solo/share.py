"""A result to pass on, as text and as a QR code. Neither shows a symbol."""

from dataclasses import dataclass

import segno
from pygame import Surface, transform

from game.input.actions import Action
from game.play.offer import Offer
from game.rules.puzzle import puzzle_id
from game.scenes import routes
from game.scenes.base import Scene
from game.system.window import Window
from game.text import formats, games
from game.text.refusals import DeclinedError
from game.ui.art.cache import cached
from game.ui.board.rows import CodeView
from game.ui.buttons import Button
from game.ui.frames import beside, titled
from game.ui.layout import Box, Column, Grid, Line, Node, Zoom
from game.ui.style import Style
from game.ui.text import Heading, Text, caption, label
from game.ui.theme import BLACK, WHITE
from game.ui.widgets import Panel, Picture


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

    def build(self, style: Style) -> Node:
        game = self.route.round
        text = games.share_text(game)
        if game.daily:
            invitation = (
                label("Daily", 0.5),
                Heading(formats.date(game.daily).upper(), 30, "accent", 0.5),
            )
            how = "Everyone gets the same code on that date."
        else:
            invitation = (
                label("Puzzle ID", 0.5),
                Heading(puzzle_id(game.variant, game.secret), 34, "accent", 0.5),
            )
            how = "A friend can enter it under More games to play the same code."
        pins = [
            Line(
                Box(label(str(number), 1), least=(18, 0)),
                CodeView(game.variant, "", 30 if len(game.rows) <= 6 else 22, row.clue),
                gap=5,
                align=0.5,
            )
            for number, row in enumerate(game.rows, 1)
        ]
        card = Column(
            Heading(f"{games.title(game)}: {games.outcome(game)}".upper(), 17, align=0.5),
            Grid(pins, 1 if len(pins) <= 6 else 2, gap=0),
            Column(*invitation, caption(how, 0.5), gap=2),
            gap=10,
            align=0.5,
        )
        code = Column(
            Picture(lambda style, px: qr_picture(text, px), 200, most=400).grown(),
            Text("Scan it with a phone. It gives no symbol away.", 15, "dim", 0.5),
        )
        copy = Button("copy", "Copy as text", self._copy, Action.CHECK, primary=True)
        body = beside(style, Panel(Zoom(card)).grown(), Panel(code).grown())
        return titled(
            self.nav.back,
            "Share",
            body,
            Box(copy, least=(0, 52), most=(460, 52)) if self.offer.own_machine else None,
        )

    def _copy(self) -> None:
        if not self.window.copy(games.share_text(self.route.round)):
            raise DeclinedError("The clipboard cannot be reached. The QR code holds the same text.")
        self.output.show("Copied to the clipboard.")
