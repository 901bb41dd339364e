"""The first screen: a card for each game."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.play.games import Games
from game.play.match_session import Matches
from game.play.modes.mode import Mode
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.rules.round import Round
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import launch, play
from game.scenes.launch_match import open_match
from game.scenes.shell import Exits
from game.text import games, match_wording
from game.text.modes import card_title, status_lines
from game.ui.art.cards import card_picture
from game.ui.art.scenery import LOGO_ASPECT, logo
from game.ui.buttons import Button, Key
from game.ui.flourishes import Drift
from game.ui.layout import Box, Column, Flow, Grid, Node
from game.ui.motion import NEVER
from game.ui.page import Command, Page
from game.ui.sprite import Sprite, at
from game.ui.style import SMALL, Style
from game.ui.text import Heading, Text
from game.ui.widgets import Picture

_DEAL = 0.14


class _CardPicture(Node):
    grow = 1.0

    def __init__(self, mode: str, date: tuple[str, str], start: float) -> None:
        self._mode, self._date, self._start = mode, date, start

    def least(self, style: Style) -> int:
        return style.px(130)

    def height(self, style: Style, width: int) -> int:
        return style.px(84)

    def place(self, page: Page, rect: Rect) -> None:
        def fade_in(t: float) -> list[Sprite]:
            if not t:
                return []
            picture = card_picture(self._mode, rect.size, page.style.px(7), self._date)
            return [at(picture, *rect.topleft).faded(t)]

        page.during(self._start, _DEAL, fade_in)


@dataclass(eq=False)
class MenuScene(Scene[routes.Menu]):
    games: Games
    matches: Matches
    preferences: Preferences
    offer: Offer
    exits: Exits

    def set_up(self) -> None:
        self._saved: list[Round] | None = None
        self._dealt = NEVER
        if self.route.woken:
            self.deaf_until = self.now + 0.4  # The waking touch is often a double one.

    def shown(self) -> None:
        if self._saved is None and self.opened == 0:
            # At launch the pictures are dealt in one by one, so the menu need not wait for them.
            self._dealt = self.now
        self._today = self.shell.clock.today()
        self._saved, self._match = self.games.unfinished(), self.matches.unfinished()
        self._status = {mode: self.games.status(mode) for mode in self.games.modes}
        self.first_focus = "continue" if self._saved or self._match else self.offer.modes[0]

    def tick(self, steps: int) -> None:
        if self.shell.clock.today() != self._today:
            self.shown()
            self.stale = True

    def announcement(self) -> str:
        return "Codebreaker. Main menu."

    def build(self, style: Style) -> Node:
        tagline = self.offer.title or "Find the hidden code. Every pin is a clue."
        title = Column(
            Box(
                Picture(lambda style, px: logo(px, style.theme), 46, most=84, aspect=LOGO_ASPECT),
                least=(0, 66 if style.portrait else 0),
            ).grown(0 if style.portrait else 1),
            Text(tagline, 16, "dim", 0.5),
            None if self.games.saving else Text("Games are not being saved.", SMALL, "bad", 0.5),
            gap=2,
            align=0.5,
        )
        columns = 2 if style.portrait else 3 if len(self.offer.modes) < 3 else 4
        cards = Grid([self._card(mode, style) for mode in self.games.modes], columns, gap=10)
        body = Column(title.grown(), cards.grown(3.2), self._offer(), self._links(style), gap=12)
        return Drift(
            Box(body, pad=(10, 4), most=(1000, 1000 if style.portrait else 580)), start=self._dealt
        )

    def _choose(self, mode: Mode) -> None:
        launch(self.nav, self.games, self.games.choose(mode))

    def _card(self, chosen: Mode, style: Style) -> Node:
        mode, command = chosen.name, partial(self._choose, chosen)
        title, note = card_title(mode), "\n".join(status_lines(self._status[chosen]))
        words = Column(
            Heading(
                title.upper(), (20 if style.roomy else 17) if mode == "digits" else 24, align=0.5
            ),
            Text(note, SMALL, "dim", 0.5),
            gap=1,
            align=0.5,
        )
        date = (f"{self._today:%b}".upper(), str(self._today.day))
        picture = _CardPicture(mode, date, self._dealt + self.offer.modes.index(mode) * _DEAL / 3)
        content = Column(picture, Box(words, least=(0, 68)), gap=4)
        return Key(
            mode, ". ".join([title.replace("\n", " "), *note.split("\n")]), command, content, 7
        )

    def _offer(self) -> Node | None:
        """The one big button: the latest unfinished game, or else the tutorial."""
        name = "continue"
        if self._saved:
            game = self._saved[0]
            text = f"Continue: {games.title(game)}, {games.progress(game)}"
            command = partial(self._continue, game)
        elif self._match:
            text = f"Continue the match: {match_wording.stage_line(self._match)}"
            command = partial(open_match, self.nav, self.matches, self._match)
        elif self.preferences.settings.offer_tutorial:
            name, text = "tutorial", "New here? Learn in one minute"
            command = partial(self.nav.go, routes.Tutorial())
        else:
            return None
        return Box(Button(name, text, command, icon="play", primary=True), most=(560, 60))

    def _continue(self, game: Round) -> None:
        self.shown()
        play(self.nav, self.games, self.games.latest(game))

    def _links(self, style: Style) -> Node:
        links: list[tuple[str, str, str, Command]] = [
            ("more", "More games", "grid", partial(self.nav.go, routes.MoreGames())),
            ("records", "Records", "trophy", partial(self.nav.go, routes.Rankings())),
            ("help", "How to play", "help", partial(self.nav.go, routes.Help())),
            ("settings", "Settings", "sliders", partial(self.nav.go, routes.Settings())),
            ("finish", "I’m done", "home", self.exits.leave)
            if self.offer.visits
            else ("quit", "Quit", "power", self.exits.leave),
        ]
        buttons = [Button(name, text, command, icon=icon) for name, text, icon, command in links]
        return (
            Grid(buttons, 3)
            if style.portrait
            else Flow(*(b.grown(b.natural(style)) for b in buttons))
        )
