"""Every unfinished game. The menu's Continue offers only the latest."""

from dataclasses import dataclass
from functools import partial

from game.play.match.matches import Matches
from game.play.rounds.games import Games
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.launch import play
from game.scenes.parts.launch_match import open_match
from game.text import formats, games
from game.text.modes import card_title
from game.text.translation import tr
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Command, Flow, Grid, Line, Node, Zoom
from game.ui.paint import NEVER, Metal, Style, metal_of
from game.ui.vault import Door, beside, titled
from game.ui.widgets import Heading, Key, Panel, Text, caption

_FEW = 3


def _entry(name: str, mode: str, words: list[str], command: Command, last: Node | None) -> Node:
    title, *notes = words
    about = Column(
        Heading(title, 18, "accent"),
        caption(formats.sequence(notes)),
        last and Flow(last),
        gap=2,
        align=0.5,
    )
    content = Line(
        Box(Door(metal_of(mode), size=76), most=(110, 110)), Zoom(about, 1.3).grown(), gap=12
    )
    return Key(name, formats.sequence(words), command, content, (12, 8))


@dataclass(eq=False)
class SavedGamesScene(Scene[routes.SavedGames]):
    games: Games
    matches: Matches

    first_focus = "saved-0"

    def set_up(self) -> None:
        self._saved, self._match = self.games.unfinished(), self.matches.unfinished()

    def build(self, style: Style) -> Node:
        entries = [
            _entry(
                f"saved-{index}",
                game.mode,
                [games.title(game), games.progress(game), formats.date(game.daily or game.day)],
                partial(play, self.nav, self.games, game),
                CodeView(game.variant, game.guesses[-1], 24) if game.guesses else None,
            )
            for index, game in enumerate(self._saved)
        ]
        if match := self._match:
            players = formats.listed([formats.isolated(seat.name) for seat in match.setup.seats])
            resume = partial(open_match, self.nav, self.matches, match)
            entries.append(_entry("match", "digits", [card_title("digits"), players], resume, None))
        few = len(entries) <= _FEW and not style.large_text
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
        return titled(self.nav.back, tr("Saved games"), body)
