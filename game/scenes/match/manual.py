"""How to play's pages on Circle Diamond Square."""

from game.play.match.lesson import CODER_GUESS, CODER_SECRET
from game.rules.feedback import Clue, Row, feedback
from game.rules.shapes import Counts
from game.rules.variant import DIGITS
from game.scenes.framework.manual import ManualPage, Reader, spoken_rows, spoken_table
from game.scenes.parts.pictures import example
from game.text import tutorial as pin_words
from game.text.games import clue_words
from game.text.match import secret_and_guess
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.board.counter import legend
from game.ui.board.rows import GuessRow, SecretRow
from game.ui.core import Box, Column
from game.ui.desk import Envelope, Window, count_questions
from game.ui.paint import Ink
from game.ui.widgets import Heading, Strip


def _digits(reader: Reader) -> ManualPage:
    secret = "5246"
    rows = [Row(guess, feedback(secret, guess)) for guess in ("1234", secret)]
    return ManualPage(
        trc("mode", "Circle Diamond Square"),
        Column(example(DIGITS, secret, rows, reader.turned + 0.3), Strip(legend(DIGITS, 15))),
        f"{pin_words.spoken_secret(DIGITS, secret)} {spoken_rows(DIGITS, rows)}",
        [
            tr("The Coder picks four different digits. The Decoder has 8 guesses."),
            tr("In row 1 the 2 earns a square, the 4 a diamond, and the 1 and 3 a circle each."),
            tr("Four squares, and the Decoder wins. Without them, the Coder wins."),
        ],
    )


def _envelope(reader: Reader) -> ManualPage:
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


def _challenges(reader: Reader) -> ManualPage:
    secret, guess = "0395", "0359"
    clues: tuple[tuple[str, Clue, Ink], ...] = (
        (tr("The clue that was given"), Clue(1, 2), "bad"),
        (tr("The true clue"), feedback(secret, guess), "good"),
    )
    lines = (
        Column(
            Heading(name, 15, ink, 0.5), GuessRow(DIGITS, 1, guess, clue, edge=ink), gap=3
        ).grown()
        for name, clue, ink in clues
    )
    told = spoken_table(
        (tr("Your guess"), code_words(DIGITS, guess)),
        *((name, clue_words(DIGITS, clue)) for name, clue, _ in clues),
    )
    return ManualPage(
        tr("Challenges and turns"),
        Box(Column(SecretRow(DIGITS, secret).grown(0.75), *lines, gap=10), most=(1e4, 290)),
        f"{pin_words.spoken_secret(DIGITS, secret)} {told}",
        [
            tr("When the Coder gives the clues, the Decoder may challenge them."),
            tr("If any clue was wrong, the Decoder wins. If all were true, the Coder wins."),
            tr("In Rounds you swap roles each game. In a Race you take turns to guess."),
        ],
    )


PAGES = (_digits, _envelope, _challenges)
