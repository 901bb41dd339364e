"""The other ways to play, kept off the menu so that it stays simple."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.play.modes.available import offers, peg_variants
from game.play.modes.round_mode import RoundMode
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.play.rounds.games import Games
from game.rules.draft import GAP
from game.rules.puzzle import ID_ALPHABET, ID_LENGTH, find_puzzle_id, read_puzzle_id
from game.rules.round import Kind
from game.rules.variant import HARD
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.launch import launch, teach
from game.text import formats
from game.text.refusals import DeclinedError
from game.text.stump import Mood
from game.text.translation import tr
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Flow, Line, Node, Zoom
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Door, Robot, beside, titled
from game.ui.widgets import Button, Display, Heading, Key, Panel, Text, Title, glyph


@dataclass(eq=False)
class MoreGamesScene(Scene[routes.MoreGames]):
    games: Games
    offer: Offer
    preferences: Preferences

    def set_up(self) -> None:
        modes = self.games.practice_modes
        self.first_focus = f"practice-{modes[0].name}" if modes else "stump"

    def build(self, style: Style) -> Node:
        pegs = peg_variants(self.offer)
        tiles = Column(
            self._tile(
                "stump",
                Robot(Mood.SMUG, 62),
                tr("Stump the computer"),
                tr("Set a code, and watch it try."),
                routes.SetCode,
            )
            if pegs
            else None,
            self._tile(
                "puzzle",
                glyph("key", 44, "accent"),
                tr("Friend’s puzzle"),
                tr("Play the code that a friend shared."),
                self._puzzle_entry,
            ),
            self._tile(
                "custom",
                Column(CodeView(HARD, "78", 26), CodeView(HARD, GAP * 2, 26), gap=2, align=0.5),
                tr("Your own rules"),
                tr("Choose the slots, symbols and guesses."),
                routes.Custom,
            )
            if pegs
            else None,
        )
        modes = self.games.practice_modes
        body = beside(style, self._practice(modes), tiles.grown()) if modes else tiles
        links = [
            *(
                Button("decode", tr("Digits for one"), partial(self._open, mode), icon="person")
                for mode in modes
                if mode.variant.digits
            ),
            Button(
                "tutorial",
                tr("Tutorial"),
                partial(teach, self.nav, self.offer, self.preferences),
                icon="help",
            ),
            Button(
                "saved", tr("Saved games"), partial(self.nav.go, routes.SavedGames()), icon="clock"
            ),
        ]
        return titled(
            self.nav.back,
            tr("More games"),
            body,
            Flow(*(link.grown(link.natural(style)) for link in links)),
        )

    def _tile(
        self, name: str, picture: Node, title: str, note: str, route: Callable[[], routes.Route]
    ) -> Node:
        words = Column(Heading(title, 20, "accent"), Text(note, 15), gap=2, align=0.5)
        window = Box(Display(picture, 6), least=(86, 0), most=(86, 86))
        content = Line(window, Zoom(words, 1.15).grown(), gap=12)
        spoken = formats.sequence([title, note])
        return Key(name, spoken, lambda: self.nav.go(route()), content, (10, 8)).grown()

    def _practice(self, modes: list[RoundMode]) -> Node:
        keys = (
            Button(
                f"practice-{mode.name}",
                self.shell.presentations[mode.name].title,
                partial(self._practise, mode),
                spoken=tr("{mode} practice", mode=self.shell.presentations[mode.name].title),
            ).grown()
            for mode in modes
        )
        content = Column(
            Door(Metal.STEEL, opens=NEVER, size=90),
            Title(tr("Practice"), 28),
            Text(tr("No clock. Take rows back, and get a warning when you slip."), 15, align=0.5),
            Box(Flow(*keys, gap=6), least=(0, 54)),
            gap=6,
        )
        return Panel(content, 14).grown()

    def _open(self, mode: RoundMode) -> None:
        launch(self.shell, self.games.open(mode))

    def _practise(self, mode: RoundMode) -> None:
        launch(self.shell, self.games.start(mode.variant, Kind.PRACTICE))

    def _puzzle_entry(self) -> routes.Route:
        note = tr("It is on your friend’s Share screen.")
        field = routes.Field(
            tr("Puzzle ID"), note, ID_ALPHABET, ID_LENGTH, self._check_puzzle, pick=find_puzzle_id
        )
        return routes.TextEntry(field, self._play_puzzle)

    def _check_puzzle(self, text: str) -> None:
        variant, _ = read_puzzle_id(text)
        if not offers(self.offer, variant):
            raise DeclinedError(tr("That puzzle is for a game that is not played here."))

    def _play_puzzle(self, text: str) -> None:
        launch(self.shell, self.games.puzzle(text))
