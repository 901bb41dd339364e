"""The hall: a door for each game."""

from dataclasses import dataclass
from functools import partial

from game.play.modes.available import has_extras
from game.play.modes.mode import Lobby, Mode
from game.play.offer import Offer
from game.play.players import Players
from game.play.preferences import Preferences
from game.play.rounds.games import Games
from game.play.session import Session
from game.scenes import routes
from game.scenes.framework import Exits, Scene
from game.scenes.parts.launch import launch, play, teach
from game.scenes.parts.player_chip import player_chip
from game.text.kiosk import venue_page_title
from game.text.translation import Languages, tr
from game.ui.art import LOGO_ASPECT, logo
from game.ui.core import Box, Column, Command, Fitting, Flow, Grid, Line, Node, first_that_fits
from game.ui.paint import SMALL, Metal, Style
from game.ui.vault import Door, card_key
from game.ui.widgets import Branding, Button, Display, Picture, Text
from game.ui.widgets.globe import globe
from game.ui.widgets.nameplate import nameplate

_DOUBLE_TOUCH = 0.4


@dataclass(eq=False)
class MenuScene(Scene[routes.Menu]):
    games: Games
    players: Players
    preferences: Preferences
    languages: Languages
    offer: Offer
    branding: Branding
    exits: Exits

    def set_up(self) -> None:
        if self.route.woken:
            self.deaf_until = self.now + _DOUBLE_TOUCH

    def shown(self) -> None:
        self._today = self.shell.clock.today()
        self._saved = self.games.unfinished()
        self._status = {mode: self.games.status(mode) for mode in self.games.modes}
        self._suggested = self.games.suggested
        self._teaches = self.preferences.settings.offer_tutorial and not self._saved
        # A newcomer's first press begins a game, whether or not they want the lesson.
        newcomers = self.games.gentlest.name
        self.first_focus = "continue" if self._saved else newcomers if self._teaches else "play"
        self.interaction.focus = self.interaction.focus if self.interaction.navigated else ""

    def tick(self, steps: int) -> None:
        if self.shell.clock.today() != self._today:
            self.shown()
            self.stale = True

    def leads_to(self, control: str) -> routes.Route | None:
        if route := self._pages.get(control):
            return route
        modes = {mode.name: mode for mode in self._status} | {"play": self._suggested}
        opening = self.games.preview(modes[control]) if control in modes else None
        if isinstance(opening, Session):
            return self.shell.presentations[opening.mode].screen(opening)
        return self.shell.presentations[opening.mode].lobby if isinstance(opening, Lobby) else None

    @property
    def _pages(self) -> dict[str, routes.Route]:
        ranked = any(mode.ranks for mode in self.games.modes)
        return {
            "records": routes.Rankings() if ranked else routes.History(),
            "free": routes.FreePlay(),
            "venue": routes.VenuePage(),
            "saved": routes.SavedGames(),
            "help": routes.Help(),
            "settings": routes.Settings(),
        }

    def _opener(self, name: str) -> Command:
        return partial(self.nav.go, self._pages[name])

    def announcement(self) -> str:
        unsaved = [] if self.games.saving else [tr("Games are not being saved.")]
        return " ".join([tr("Codebreaker. Main menu."), *unsaved])

    def build(self, style: Style) -> Node:
        if style.large_text:
            return first_that_fits(style, self._hall, partial(self._hall, brief=True))
        return self._hall(style)

    def _hall(self, style: Style, *, brief: bool = False) -> Node:
        unsaved = Display(Text(tr("Games are not being saved."), SMALL, "bad", 0.5), (10, 3))
        cards = Column(
            None if self.games.saving else unsaved, self._cards(style, brief=brief).grown()
        ).grown(6)
        title, gold, links = self._title(style), self._next_thing(style), self._links(style)
        own, machine = self._corners()
        if style.large_text:
            return Column(title, gold, cards, Flow(*links, *own, *machine, gap=6))
        if style.portrait:
            # A tall screen's top is out of a seated player's reach, so it gets scenery.
            scenery = Door(Metal.STEEL, size=90).grown(3) if style.roomy else None
            tools = Flow(*(key.grown(key.natural(style)) for key in (*own, *machine)), gap=6)
            return Box(Column(title, scenery, cards, gold, Flow(*links, gap=6), tools, gap=8))
        width = max(Flow(*keys, gap=6).natural(style) for keys in (own, machine)) / style.unit
        left, right = (
            Box(Flow(*keys, gap=6, align=side), least=(width, 0), most=(1e4, 48))
            for side, keys in enumerate((own, machine))
        )
        head = Line(left, title.grown(), right, gap=12).grown(0.9)
        foot = Line(*links[:-1], gold.grown(3), links[-1], gap=6)
        return Box(Column(head, cards, foot, gap=10 if style.roomy else 6), most=(1040, 640))

    def _title(self, style: Style) -> Node:
        size = 18 if style.large_text else 24
        name = Picture(lambda style, px: logo(px, style.theme), size, most=76, aspect=LOGO_ASPECT)
        title = Box(name, least=(0, 72 if style.portrait else 0))
        if venue := nameplate(self.branding, 26 if style.roomy else 20):
            return Column(venue, title.grown(), gap=10) if style.roomy else Box(venue)
        return title

    def _cards(self, style: Style, *, brief: bool) -> Node:
        count = len(self._status)
        upright = not (style.portrait or style.large_text)
        columns = (count if count <= 4 else -(-count // 2)) if upright else 1 + (count > 3)
        keys = [
            card_key(
                mode.name,
                self.shell.presentations[mode.name].card(status),
                partial(self._choose, mode),
                upright=upright,
                brief=brief,
            )
            for mode, status in self._status.items()
        ]
        return Box(Grid(keys, columns, gap=8), most=(420 * max(columns, 1.3), 1e4))

    def _choose(self, mode: Mode) -> None:
        launch(self.shell, self.games.choose(mode))

    def _next_thing(self, style: Style) -> Node:
        """The one gold button: the latest unfinished game, the tutorial, or a game to play."""
        shown, command = self.shell.presentations, partial(self._choose, self._suggested)
        name, text = "play", tr("Play {mode}", mode=shown[self._suggested.name].title)
        if self._saved:
            game = self._saved[0]
            name, command = "continue", partial(play, self.shell, game)
            text = tr("Continue: {game}", game=shown[game.mode].caption(game).title)
        elif self._teaches:
            name, text = "tutorial", tr("New here? Learn in one minute")
            command = partial(teach, self.nav, self.offer, self.preferences)
        faces = (Button(name, text, command, icon=icon, primary=True) for icon in ("play", ""))
        gold = Fitting(*faces).grown()
        others = self._icon("saved", tr("Saved games"), "clock")
        both = Line(gold, others if len(self._saved) > 1 else None, gap=2)
        return Box(both, least=(0, 60 if style.roomy else 50))

    def _icon(self, name: str, spoken: str, icon: str) -> Node:
        return Button(name, "", self._opener(name), icon=icon, spoken=spoken)

    def _links(self, style: Style) -> list[Node]:
        links = [("records", tr("Records"), "trophy")]
        if has_extras(self.offer):
            links.insert(0, ("free", tr("Free play"), "grid"))
        if self.branding.has_page:
            links.insert(0, ("venue", venue_page_title(self.branding.page_title), "flag"))
        plain = style.large_text or len(links) > 2
        return [
            Button(name, text, self._opener(name), icon="" if plain else icon).grown(1.15)
            for name, text, icon in links
        ]

    def _corners(self) -> tuple[list[Node], list[Node]]:
        """Who is playing and in what language; and help, settings and the way out."""
        language = globe(self.languages, partial(self.nav.go, routes.Language()))
        machine = [
            self._icon("help", tr("How to play"), "help"),
            self._icon("settings", tr("Settings"), "sliders"),
        ]
        if self.offer.visits:
            who: Node | None = Button("finish", tr("I’m done"), self.exits.leave, icon="home")
        else:
            who = player_chip(self.players, self.nav)
            machine.append(Button("quit", "", self.exits.leave, icon="power", spoken=tr("Quit")))
        return [key for key in (who, language) if key], machine
