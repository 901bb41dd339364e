"""A result to pass on, as text and as a QR code. Neither shows a symbol."""

from dataclasses import dataclass

import segno
from pygame import Surface, transform

from game.input.actions import Action
from game.play.offer import Offer
from game.scenes import routes
from game.scenes.framework import Scene
from game.system.window import Window
from game.text import formats
from game.text.refusals import DeclinedError
from game.text.symbols import plain
from game.text.translation import tr
from game.ui.core import Box, Column, Node
from game.ui.paint import BLACK, WHITE, Style, cached
from game.ui.vault import Backdrop, beside, titled
from game.ui.widgets import (
    Button,
    Display,
    Heading,
    Panel,
    Picture,
    Text,
    Title,
    caption,
    figure,
    label,
)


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
        self._shown = self.shell.presentations[self.route.game.mode]
        self._shared = self._shown.shared(self.route.game)
        self._prizes = formats.sequence(self.route.prizes)
        self.text = "\n".join(filter(None, (self._shared.text, plain(self._prizes))))

    def announcement(self) -> str:
        shared, ticket = self._shared, self._shared.ticket
        said = [shared.about, shared.headline, self._prizes, shared.described]
        if ticket:
            spelt = formats.sequence([*ticket.value.replace("-", "")])
            said += [ticket.name, spelt if ticket.spelt else ticket.value]
        return formats.sentences(said)

    def _result(self) -> Node:
        shared = self._shared
        title = Title(shared.headline, 30, silver=not shared.won)
        prizes = Heading(self._prizes, 18, "accent", 0.5) if self._prizes else None
        return Panel(
            Column(title, label(shared.about, 0.5), prizes, shared.picture.grown(), gap=4), (16, 12)
        )

    def _invitation(self) -> Node | None:
        if not (ticket := self._shared.ticket):
            return None
        value = Heading(
            formats.code(ticket.value) if ticket.spelt else ticket.value, 32, "accent", 0.5
        )
        return Display(
            Column(figure(ticket.name, value), caption(ticket.how, 0.5), gap=2), (14, 10)
        )

    def build(self, style: Style) -> Node:
        text = self.text
        code = Picture(lambda style, px: qr_picture(text, px), 150, most=240)
        scan = Text(tr("Scan it with a phone. It gives no symbol away."), 15, "dim", 0.5)
        phone = Panel(Column(code.grown(), scan, gap=4), (16, 12)).grown()
        body = beside(style, self._result().grown(1.3), Column(self._invitation(), phone).grown())
        copy = Button("copy", tr("Copy as text"), self._copy, Action.CHECK, primary=True)
        aside = Box(copy, least=(220, 0)) if self.offer.own_machine else None
        frame = titled(self.nav.back, tr("Share"), body, aside=aside)
        return Backdrop(frame, self._shown.metal)

    def _copy(self) -> None:
        if not self.window.copy(self.text):
            raise DeclinedError(
                tr("The clipboard cannot be reached. The QR code holds the same text.")
            )
        self.output.show(tr("Copied to the clipboard."))
