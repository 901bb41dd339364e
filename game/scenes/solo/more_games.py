"""The other ways to play, kept off the menu so that it stays simple."""

from dataclasses import dataclass
from functools import partial

from game.play.games import Games
from game.play.offer import Offer
from game.rules.puzzle import ID_ALPHABET, ID_LENGTH, find_puzzle_id, read_puzzle_id
from game.rules.round import Kind
from game.rules.variant import Variant
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import launch
from game.text.modes import mode_title
from game.ui.art.icons import badge
from game.ui.art.pegs import SYMBOL_COLOURS
from game.ui.buttons import Key
from game.ui.frames import titled
from game.ui.layout import Column, Grid, Line, Node, Zoom
from game.ui.page import Command
from game.ui.style import Style
from game.ui.text import Heading, caption
from game.ui.widgets import Picture

_PUZZLE = routes.Field(
    "Puzzle ID",
    "It is on your friend’s Share screen.",
    ID_ALPHABET,
    ID_LENGTH,
    read_puzzle_id,
    pick=find_puzzle_id,
)


_PRACTICE_NOTES = {
    "classic": "No clock, and you can take rows back.",
    "hard": "5 slots, with warnings when you slip.",
    "digits": "Crack a number, with help.",
}
# The symbol whose colour each tile's badge takes.
_COLOURS = {
    **{"practice-classic": "2", "practice-hard": "8", "practice-digits": "6", "decode": "3"},
    **{"custom": "4", "stump": "5", "puzzle": "1", "tutorial": "3", "saved": "7"},
}


def _tile(name: str, icon: str, title: str, note: str, command: Command) -> Node:
    colour = SYMBOL_COLOURS[_COLOURS[name]]
    words = Column(Heading(title.upper(), 18), caption(note), gap=2, align=0.5)
    content = Line(Picture(lambda _, px: badge(icon, px, colour), 54), words.grown(), gap=12)
    return Key(name, f"{title}. {note}", command, content, (14, 6))


@dataclass(eq=False)
class MoreGamesScene(Scene[routes.MoreGames]):
    games: Games
    offer: Offer

    def set_up(self) -> None:
        self._variants = [mode.variant for mode in self.games.practice_modes]
        self.first_focus = f"practice-{self._variants[0].name}" if self._variants else "custom"

    def build(self, style: Style) -> Node:
        go = self.nav.go
        tiles = [
            _tile(
                f"practice-{variant.name}",
                "target",
                f"{mode_title(variant.name)} practice",
                _PRACTICE_NOTES[variant.name],
                partial(self._practise, variant),
            )
            for variant in self._variants
        ]
        if "digits" in self.offer.modes:
            decode = partial(
                launch, self.nav, self.games, self.games.open(self.games.practice_modes[-1])
            )
            tiles.append(
                _tile("decode", "person", "Digits", "Circle Diamond Square for one.", decode)
            )
        others = (
            ("custom", "sliders", "Custom", "Make your own rules.", routes.Custom()),
            ("stump", "chip", "Stump the computer", "Set a code and watch.", routes.SetCode()),
            (
                "puzzle",
                "key",
                "Friend’s puzzle",
                "Enter a puzzle ID.",
                routes.TextEntry(_PUZZLE, self._play_puzzle),
            ),
            ("tutorial", "help", "Tutorial", "Learn in one minute.", routes.Tutorial()),
            ("saved", "clock", "Saved games", "Pick up where you stopped.", routes.SavedGames()),
        )
        tiles += [
            _tile(name, icon, title, note, partial(go, route))
            for name, icon, title, note, route in others
        ]
        grid = Grid(tiles, 1 if style.portrait else 3, gap=10)
        return titled(self.nav.back, "More games", Zoom(grid, 1.15))

    def _practise(self, variant: Variant) -> None:
        launch(self.nav, self.games, self.games.deal(variant, Kind.PRACTICE))

    def _play_puzzle(self, text: str) -> None:
        launch(self.nav, self.games, self.games.puzzle(text))
