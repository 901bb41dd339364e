"""The way for whoever finds a kiosk's game abandoned to start afresh."""

from game.scenes import routes
from game.scenes.framework import Exits, Shell
from game.text import formats
from game.text.translation import Languages, tr, translate
from game.ui.core import Column, Line, Node
from game.ui.paint import SMALL
from game.ui.widgets import Heading, Key, Text, glyph


def _words() -> str:
    # Translators: at a kiosk, someone else takes over, and the last visitor's games are cleared.
    return tr("New player")


def new_player_button(shell: Shell, exits: Exits, languages: Languages) -> Node:
    """It is in the kiosk's own language too, as the last visitor's may mean nothing to the next."""

    def start_afresh() -> None:
        exits.leave()
        shell.nav.reset(routes.Menu(woken=True))

    with translate.borrowing(languages.usual):
        usual = _words()
    also = "" if usual == _words() else formats.isolated(usual)
    lines = Column(
        Heading(_words(), 16, align=0.5),
        Text(also, SMALL, align=0.5) if also else None,
        gap=0,
        align=0.5,
    )
    content = Line(glyph("person", 22), lines, gap=6, align=0.5)
    return Key("new-player", formats.sequence([_words(), also]), start_afresh, content)
