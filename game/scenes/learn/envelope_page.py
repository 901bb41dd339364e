"""How to play's page on the Coder's turn."""

from game.play.match.lesson import CODER_GUESS, CODER_SECRET
from game.scenes.learn.pages import ManualPage, Reader
from game.text.match import secret_and_guess
from game.text.translation import tr
from game.ui.core import Column
from game.ui.desk.envelope import Envelope, Window
from game.ui.desk.stamps import stamps


def envelope_page(reader: Reader) -> ManualPage:
    envelope = Envelope(Window(1, CODER_SECRET, CODER_GUESS))
    return ManualPage(
        tr("The Coder’s turn"),
        Column(envelope.grown(), stamps(None).grown(1.6)),
        secret_and_guess(CODER_SECRET, CODER_GUESS),
        [
            tr("Cover the envelope and hold it. It shows your secret, with the guess under it."),
            tr("Stamp four shapes, squares first. You can take any back until you give the clue."),
            tr("Each look makes a sound, and is counted on the sheet."),
        ],
    )
