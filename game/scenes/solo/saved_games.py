"""Every unfinished game. The menu's Continue offers only the latest."""

from dataclasses import dataclass
from functools import partial

from game.play.games import Games
from game.play.match_session import Matches
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import play
from game.scenes.launch_match import open_match
from game.text import formats, games, match_wording
from game.ui.buttons import Key
from game.ui.frames import nothing_yet, titled
from game.ui.layout import Box, Column, Flow, Node
from game.ui.page import Command
from game.ui.style import Style
from game.ui.text import Heading, Text
from game.ui.widgets import Panel, glyph


def _entry(name: str, title: str, note: str, command: Command) -> Node:
    content = Flow(
        glyph("play", 22, "accent"),
        Heading(title.upper(), 18).grown(),
        Text(note, 15, "dim"),
        gap=12,
    )
    return Box(Key(name, f"{title}. {note}", command, content, (14, 4)), least=(0, 54))


@dataclass(eq=False)
class SavedGamesScene(Scene[routes.SavedGames]):
    games: Games
    matches: Matches

    first_focus = "saved-0"

    def set_up(self) -> None:
        self._games = self.games.unfinished()
        self._match = self.matches.unfinished()

    def build(self, style: Style) -> Node:
        entries = [
            _entry(
                f"saved-{index}",
                games.title(game),
                f"{games.progress(game)} · {formats.date(game.daily or game.day)}",
                partial(play, self.nav, self.games, game),
            )
            for index, game in enumerate(self._games)
        ]
        if match := self._match:
            score, stage = match_wording.score_line(match), match_wording.stage_line(match)
            entries.append(
                _entry("match", score, stage, partial(open_match, self.nav, self.matches, match))
            )
        empty = Panel(
            nothing_yet("clock", "No game is unfinished. Any that you leave will wait here.")
        )
        return titled(self.nav.back, "Saved games", Column(*entries) if entries else empty)
