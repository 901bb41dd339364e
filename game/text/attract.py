"""The short lines of the attract screen."""

from game.rules.round import Round
from game.text.translation import tr, trn


def cracking_line(game: Round, codes_left: int) -> str:
    """It explains each kind of pin when it is first seen, and otherwise counts the codes."""
    if not game.rows:
        return tr("Make a guess")
    *earlier, last = (row.clue for row in game.rows)
    if codes_left > 1:
        if last.exact and not any(clue.exact for clue in earlier):
            return tr("Solid pin: right place")
        if last.misplaced and not any(clue.misplaced for clue in earlier):
            return tr("Hollow pin: wrong place")
        if not last.total:
            return tr("No pins: none of these")
    return trn("{count} code left", "{count} codes left", codes_left)
