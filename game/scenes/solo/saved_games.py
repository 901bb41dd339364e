"""Every unfinished game. The menu's Continue offers only the latest."""

from dataclasses import dataclass
from functools import partial

from game.play.rounds.games import Games
from game.play.session import Session
from game.scenes import routes
from game.scenes.framework import Pager, Presentation, Scene
from game.scenes.parts.launch import play
from game.text import formats
from game.text.translation import tr
from game.ui.core import Box, Column, Command, Flow, Grid, Line, Node, Zoom
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Door, beside, titled
from game.ui.widgets import Heading, Key, Panel, Text, caption

_FEW = 3
_PAGE = 6


def _entry(name: str, shown: Presentation, session: Session, command: Command) -> Node:
    game = shown.caption(session)
    title, notes, last = game.title, game.notes, game.picture
    about = Column(
        Heading(title, 18, "accent"),
        caption(formats.labels(notes)),
        last and Flow(last),
        gap=2,
        align=0.5,
    )
    content = Line(
        Box(Door(shown.metal, size=76), most=(110, 110)), Zoom(about, 1.3).grown(), gap=12
    )
    return Key(name, formats.sequence([title, *notes]), command, content, (12, 8))


@dataclass(eq=False)
class SavedGamesScene(Scene[routes.SavedGames]):
    games: Games

    first_focus = "saved-0"

    def set_up(self) -> None:
        self._saved = self.games.unfinished()
        self._pager = Pager(self, "page", max(1, -(-len(self._saved) // _PAGE)))

    def build(self, style: Style) -> Node:
        shell, first = self.shell, self._pager.index * _PAGE
        entries = [
            _entry(f"saved-{n}", shell.presentations[game.mode], game, partial(play, shell, game))
            for n, game in enumerate(self._saved[first : first + _PAGE])
        ]
        few = len(self._saved) <= _FEW and not style.large_text
        columns = 1 if style.portrait or few else 2
        body: Node = Box(Grid(entries, columns), most=(1e4, 140 * -(-len(entries) // columns)))
        if few and entries:
            door = Box(Door(Metal.STEEL, size=120), pad=12).grown(0.8)
            body = beside(style, door, body)
        elif not entries:
            note = Text(
                tr("No game is unfinished. Any that you leave will wait here."), 18, align=0.5
            )
            body = Column(
                Door(Metal.STEEL, opens=NEVER, size=120), Box(Panel(note, 16), most=(620, 0))
            )
        pages = self._pager.stepper() if self._pager.count > 1 else None
        return titled(self.nav.back, tr("Saved games"), body, pages)
