"""The hall: a door for each game."""

from dataclasses import dataclass
from functools import partial

from game.play.modes.available import has_extras
from game.play.modes.mode import Mode
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.play.rounds.games import Games
from game.scenes import routes
from game.scenes.framework import Exits, Scene
from game.scenes.parts.launch import launch, play, teach
from game.text.kiosk import venue_page_title
from game.text.translation import Languages, tr
from game.ui.art import LOGO_ASPECT, logo
from game.ui.core import Box, Column, Flow, Grid, Node
from game.ui.paint import SMALL, Metal, Style
from game.ui.vault import Door, card_key
from game.ui.widgets import Branding, Button, Display, Picture, Text
from game.ui.widgets.globe import globe
from game.ui.widgets.nameplate import nameplate

_DOUBLE_TOUCH = 0.4


@dataclass(eq=False)
class MenuScene(Scene[routes.Menu]):
    games: Games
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
        self.first_focus = "continue" if self._saved else self.offer.modes[0]

    def tick(self, steps: int) -> None:
        if self.shell.clock.today() != self._today:
            self.shown()
            self.stale = True

    def announcement(self) -> str:
        unsaved = [] if self.games.saving else [tr("Games are not being saved.")]
        return " ".join([tr("Codebreaker. Main menu."), *unsaved])

    def build(self, style: Style) -> Node:
        title = Picture(
            lambda style, px: logo(px, style.theme),
            18 if style.large_text else 40,
            most=76,
            aspect=LOGO_ASPECT,
        )
        unsaved = Display(Text(tr("Games are not being saved."), SMALL, "bad", 0.5), (10, 3))
        head: Node = Box(title, least=(0, 72 if style.portrait else 0))
        if venue := nameplate(self.branding, 26 if style.roomy else 20):
            head = Column(venue, head.grown(), gap=10) if style.roomy else Box(venue, most=(1e4, 0))
        offer, links = self._offer(), self._links(style)
        body = Column(
            head.grown(0 if style.portrait else 1),
            # A tall screen's top is out of a seated player's reach, so it gets scenery.
            Door(Metal.STEEL, size=90).grown(3.6)
            if style.portrait and not style.large_text
            else None,
            None if self.games.saving else unsaved,
            self._cards(style).grown(5.5),
            offer and Box(offer, least=(0, 54 if style.roomy else 0), most=(620, 60)),
            links,
            gap=10 if style.roomy else 7,
        )
        return Box(body, most=(1040, 1100 if style.portrait else 640))

    def _cards(self, style: Style) -> Node:
        count = len(self._status)
        upright = not (style.portrait or style.large_text)
        columns = (count if count <= 4 else -(-count // 2)) if upright else 1 + (count > 3)
        keys = [
            card_key(
                mode.name,
                self.shell.presentations[mode.name].card(status),
                partial(self._choose, mode),
                upright=upright,
            )
            for mode, status in self._status.items()
        ]
        return Box(Grid(keys, columns, gap=8), most=(420 * max(columns, 1.3), 1e4))

    def _choose(self, mode: Mode) -> None:
        launch(self.shell, self.games.choose(mode))

    def _offer(self) -> Node | None:
        """The one gold button: the latest unfinished game, or else the tutorial."""
        name = "continue"
        if self._saved:
            game = self._saved[0]
            title = self.shell.presentations[game.mode].caption(game).title
            text, command = tr("Continue: {game}", game=title), partial(play, self.shell, game)
        elif self.preferences.settings.offer_tutorial:
            name, text = "tutorial", tr("New here? Learn in one minute")
            command = partial(teach, self.nav, self.offer, self.preferences)
        else:
            return None
        return Button(name, text, command, icon="play", primary=True)

    def _links(self, style: Style) -> Node:
        def link(name: str, text: str, icon: str, route: routes.Route) -> Node:
            crowded = style.large_text or (self.branding.has_page and not style.roomy)
            return Button(name, text, partial(self.nav.go, route), icon="" if crowded else icon)

        leave = Button("quit", "", self.exits.leave, icon="power", spoken=tr("Quit"))
        if self.offer.visits:
            leave = Button("finish", tr("I’m done"), self.exits.leave, icon="home")
        records = routes.Rankings() if any(m.ranks for m in self.games.modes) else routes.History()
        worded = [
            link("more", tr("More games"), "grid", routes.MoreGames())
            if has_extras(self.offer)
            else None,
            link("records", tr("Records"), "trophy", records),
            link("help", tr("How to play"), "help", routes.Help()),
            link("venue", venue_page_title(self.branding.page_title), "flag", routes.VenuePage())
            if self.branding.has_page
            else None,
            link("settings", tr("Settings"), "sliders", routes.Settings()),
        ]
        last = (globe(self.languages, partial(self.nav.go, routes.Language())), leave)
        if style.portrait:
            return Grid([*worded, *last], 3)
        return Flow(*(key.grown(key.natural(style)) for key in worded if key), *last, gap=6)
