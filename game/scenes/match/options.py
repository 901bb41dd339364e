"""Who plays a match, and how. Every choice is remembered."""

from dataclasses import dataclass
from functools import partial

from game.play.match.matches import Matches
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.play.settings import RACE
from game.rules.match import ROUNDS_CHOICES, Level, Setup
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.naming import name_entry
from game.text import match as words
from game.text.translation import tr
from game.ui.core import Box, Column, Grid, Line, Node, Zoom
from game.ui.desk import pen, wood
from game.ui.paint import SMALL, Style
from game.ui.vault import Backdrop, titled
from game.ui.widgets import Button, Heading, Key, Panel, Text, cycled, glyph, stepper, toggle

_PLAYERS = (None, *Level)
_FORMATS = (*ROUNDS_CHOICES, RACE)


@dataclass(eq=False)
class OptionsScene(Scene[routes.MatchOptions]):
    matches: Matches
    preferences: Preferences
    offer: Offer

    first_focus = "format-more"

    def _seat(self, setup: Setup, seat: int) -> Node:
        level, name = setup.seats[seat].computer, words.name(setup, seat)
        title: Node = Box(Heading(name, 20, align=0.5), least=(0, 46))
        if (naming := self.offer.naming) and not level:
            ask_name = name_entry(
                naming, setup.seats[seat].name, partial(self.matches.rename, seat)
            )
            content = Line(Heading(name, 20).grown(), glyph("pencil", 22, "dim"))
            spoken = tr("Name: {name}", name=name)
            title = Key(f"name-{seat}", spoken, partial(self.nav.go, ask_name), content)

        def step(by: int) -> None:
            self.matches.seat(seat, cycled(_PLAYERS, level, by))

        role = tr("Guesses second") if seat else tr("Guesses first")
        heading = Line(Heading(role, 18, "accent").grown(1.6), pen(seat).grown())
        who = stepper(f"player-{seat}", "", words.player_kind(level), step)
        return Panel(Column(heading.grown(), title, who, gap=5, align=0.5), pad=8)

    def build(self, style: Style) -> Node:
        setup, settings = self.matches.setup(), self.preferences.settings
        change, columns = self.preferences.change, 1 if style.portrait else 2
        options = [
            stepper(
                "format",
                tr("Match"),
                words.length(setup),
                lambda by: change(match_games=cycled(_FORMATS, settings.match_games, by)),
            ),
            stepper(
                "clues",
                tr("Clues"),
                words.clue_giver(setup),
                lambda by: self.matches.choose_clues(automatic=not setup.automatic),
            ),
            toggle("counter", tr("Count the numbers left"), setup.counter, self.matches.count),
            toggle(
                "press",
                tr("Press to open the envelope"),
                settings.press_to_open,
                lambda on: change(press_to_open=on),
            ),
            toggle("pads", tr("A pad each"), setup.own_pads, lambda on: change(own_pads=on))
            if self.shell.prompts.players > 1
            else None,
        ]
        about = (
            tr("Both hide a number and take turns to guess. The first to crack one wins.")
            if setup.race
            else tr("One hides a number and the other has 8 guesses. Then you swap.")
        )
        body = Column(
            Grid([self._seat(setup, 0), self._seat(setup, 1)], columns).grown(1.2),
            Grid([*options, Panel(Text(about, SMALL, align=0.5), (10, 4))], columns).grown(),
        )
        rules = Button(
            "help", tr("Rules"), partial(self.nav.go, routes.Help("digits")), icon="help"
        )
        screen = titled(self.nav.back, tr("Match options"), Zoom(body, 1.15), None, rules)
        return Backdrop(screen, wood)
