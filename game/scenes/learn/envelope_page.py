"""How to play's page on the Coder's turn."""

from game.play.match.lesson import CODER_GUESS, CODER_SECRET
from game.rules.feedback import feedback
from game.rules.shapes import Counts
from game.scenes.learn.pages import ManualPage, Reader
from game.text.match import secret_and_guess
from game.text.translation import tr
from game.ui.core import Column
from game.ui.desk import Envelope, Window, count_questions


def envelope_page(reader: Reader) -> ManualPage:
    envelope = Envelope(Window(1, CODER_SECRET, CODER_GUESS))
    clue = feedback(CODER_SECRET, CODER_GUESS)
    return ManualPage(
        tr("The Coder’s turn"),
        Column(envelope.grown(), count_questions(Counts(clue.exact, clue.misplaced))),
        secret_and_guess(CODER_SECRET, CODER_GUESS),
        [
            tr("Cover the envelope and hold it. It shows your secret, with the guess under it."),
            tr("Choose how many squares, then how many diamonds. The rest are circles."),
            tr("Each look makes a sound, and is counted on the sheet."),
        ],
    )
