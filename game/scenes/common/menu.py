"""The first screen: a card for each game."""

from functools import partial

from pygame import Rect

from game.rules.records import DayState
from game.rules.refusal import Reason, RefusalError
from game.rules.round import Round
from game.rules.variant import VARIANTS
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.parts import launch
from game.text import games, match_wording
from game.text.modes import mode_title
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

_DAILY_STATES = {
    DayState.OPEN: "A new code today",
    DayState.PLAYING: "Under way",
    DayState.CRACKED: "Cracked today!",
    DayState.FAILED: "Not cracked today",
    DayState.PRACTISED: "Played today",
}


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


class MenuScene(Scene[routes.Menu]):
    def set_up(self) -> None:
        self._saved: list[Round] | None = None
        self._dealt = NEVER
        if self.ctx.kiosk:
            self.deaf_until = self.ctx.now + 0.4  # The waking touch is often a double one.

    def shown(self) -> None:
        if self._saved is None and self.opened == 0:
            # At launch the pictures are dealt in one by one, so the menu need not wait for them.
            self._dealt = self.ctx.now
        store, self._today = self.ctx.store, self.ctx.clock.today()
        self._saved, self._match = store.saves.unfinished(), store.matches.unfinished()
        self._daily = _DAILY_STATES[store.dailies.state(self._today)]
        streak = store.dailies.streaks(self._today).current
        self._daily += f"\nStreak: {streak}" if streak else "\nOne go a day"
        self.first_focus = "continue" if self._saved or self._match else self.ctx.modes[0]

    def tick(self, steps: int) -> None:
        if self.ctx.clock.today() != self._today:
            self.shown()
            self.stale = True

    def announcement(self) -> str:
        return "Codebreaker. Main menu."

    def build(self, style: Style) -> Node:
        ctx = self.ctx
        tagline = (ctx.kiosk and ctx.kiosk.title) or "Find the hidden code. Every pin is a clue."
        title = Column(
            Box(
                Picture(lambda style, px: logo(px, style.theme), 46, most=84, aspect=LOGO_ASPECT),
                least=(0, 66 if style.portrait else 0),
            ).grown(0 if style.portrait else 1),
            Text(tagline, 16, "dim", 0.5),
            None if ctx.venue.saving else Text("Games are not being saved.", SMALL, "bad", 0.5),
            gap=2,
            align=0.5,
        )
        columns = 2 if style.portrait else 3 if len(ctx.modes) < 3 else 4
        cards = Grid([self._card(mode, style) for mode in ctx.modes], columns, gap=10)
        body = Column(title.grown(), cards.grown(3.2), self._offer(), self._links(style), gap=12)
        return Drift(
            Box(body, pad=(10, 4), most=(1000, 1000 if style.portrait else 580)), start=self._dealt
        )

    def _card(self, mode: str, style: Style) -> Node:
        title, command = mode_title(mode), partial(launch.open_mode, self.ctx, mode)
        saved = next((game for game in self._saved or () if game.save_key == mode), None)
        if mode == "digits":
            title, note = "Circle Diamond\nSquare", "Two players, or one"
            command = partial(self.ctx.nav.go, routes.MatchSetup())
        elif mode == "daily":
            note = self._daily
        elif saved:
            note = f"Unfinished\n{games.progress(saved)}"
        else:
            variant = VARIANTS[mode]
            note = f"{variant.length} symbols from {len(variant.alphabet)}\n{variant.limit} guesses"
        words = Column(
            Heading(
                title.upper(), (20 if style.roomy else 17) if mode == "digits" else 24, align=0.5
            ),
            Text(note, SMALL, "dim", 0.5),
            gap=1,
            align=0.5,
        )
        date = (f"{self._today:%b}".upper(), str(self._today.day))
        picture = _CardPicture(mode, date, self._dealt + self.ctx.modes.index(mode) * _DEAL / 3)
        content = Column(picture, Box(words, least=(0, 68)), gap=4)
        return Key(
            mode, ". ".join([title.replace("\n", " "), *note.split("\n")]), command, content, 7
        )

    def _offer(self) -> Node | None:
        """The one big button: the latest unfinished game, or else the tutorial."""
        ctx, name = self.ctx, "continue"
        if self._saved:
            game = self._saved[0]
            text = f"Continue: {games.title(game)}, {games.progress(game)}"
            command = partial(self._continue, game.save_key)
        elif self._match:
            text = f"Continue the match: {match_wording.stage_line(self._match)}"
            command = partial(launch.open_match, ctx, self._match)
        elif ctx.settings.offer_tutorial:
            name, text = "tutorial", "New here? Learn in one minute"
            command = partial(ctx.nav.go, routes.Tutorial())
        else:
            return None
        return Box(Button(name, text, command, icon="play", primary=True), most=(560, 60))

    def _continue(self, slot: str) -> None:
        # Read afresh: another running copy may have played on since the menu opened.
        game = self.ctx.store.saves.get(slot)
        if game is None:
            self.shown()
            raise RefusalError(Reason.FINISHED_ELSEWHERE)
        launch.open_round(self.ctx, game)

    def _links(self, style: Style) -> Node:
        ctx = self.ctx
        links: list[tuple[str, str, str, Command]] = [
            ("more", "More games", "grid", partial(ctx.nav.go, routes.MoreGames())),
            ("records", "Records", "trophy", partial(ctx.nav.go, routes.Rankings())),
            ("help", "How to play", "help", partial(ctx.nav.go, routes.Help())),
            ("settings", "Settings", "sliders", partial(ctx.nav.go, routes.Settings())),
            ("finish", "I’m done", "home", ctx.end_visit)
            if ctx.kiosk
            else ("quit", "Quit", "power", ctx.quit),
        ]
        buttons = [Button(name, text, command, icon=icon) for name, text, icon, command in links]
        return (
            Grid(buttons, 3)
            if style.portrait
            else Flow(*(b.grown(b.natural(style)) for b in buttons))
        )
