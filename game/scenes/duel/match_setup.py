"""Setting up a match on one screen."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.input.actions import Action
from game.play.match_session import Matches
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.rules.match import ROUNDS_CHOICES, Level, Seat, Setup
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch_match import open_match, start_match
from game.scenes.naming import name_entry
from game.text import match_wording
from game.text.refusals import DeclinedError
from game.ui.art.icons import badge
from game.ui.art.pegs import SYMBOL_COLOURS
from game.ui.buttons import Button, Key, cycled, stepper, toggle
from game.ui.frames import titled
from game.ui.layout import Box, Column, Flow, Grid, Line, Node, Zoom
from game.ui.style import SMALL, Style
from game.ui.text import Heading, Text
from game.ui.widgets import Panel, Picture, glyph

_PLAYERS = (None, *Level)
_SEAT_COLOURS = ("3", "4")
_RACE = 0
_FORMATS = (*ROUNDS_CHOICES, _RACE)
_NAME_KEYS = ("first_seat", "second_seat")


@dataclass(eq=False)
class MatchSetupScene(Scene[routes.MatchSetup]):
    matches: Matches
    preferences: Preferences
    offer: Offer

    def set_up(self) -> None:
        self._levels: list[Level | None] = [None, None]
        self._setup = Setup(self._seats(), own_pads=self.shell.prompts.players > 1)
        self._unfinished = self.matches.unfinished()
        self.first_focus = "continue" if self._unfinished else "start"

    def _seats(self) -> tuple[Seat, Seat]:
        first, second = (
            Seat(f"ROBOT {seat + 1}" if all(self._levels) else "COMPUTER", level)
            if level
            else Seat(getattr(self.preferences.settings, _NAME_KEYS[seat]))
            for seat, level in enumerate(self._levels)
        )
        return first, second

    def _change(self, **choices: Any) -> None:
        self._setup = replace(self._setup, **choices)

    def _step_format(self, by: int) -> None:
        chosen = cycled(_FORMATS, _RACE if self._setup.race else self._setup.games, by)
        self._change(race=chosen == _RACE, games=chosen or ROUNDS_CHOICES[0])

    def _step_clues(self, by: int) -> None:
        # The counter can expose a wrong clue, so it is on by default only when none can be given.
        self._change(automatic=not self._setup.automatic, counter=not self._setup.automatic)

    def _step_player(self, seat: int, by: int) -> None:
        self._levels[seat] = cycled(_PLAYERS, self._levels[seat], by)

    def _rename(self, seat: int) -> None:
        if self._levels[seat]:
            raise DeclinedError("The computer keeps its own name.")
        if naming := self.offer.naming:
            self.nav.go(
                name_entry(
                    naming,
                    self._seats()[seat].name,
                    lambda name: self.preferences.change(**{_NAME_KEYS[seat]: name}),
                )
            )

    def _seat(self, seat: int) -> Node:
        name, level = self._seats()[seat].name, self._levels[seat]
        role = (
            ("Goes second", "Goes first")
            if self._setup.race
            else ("Sets the first secret", "Guesses first")
        )
        colour = SYMBOL_COLOURS[_SEAT_COLOURS[seat]]
        avatar = Picture(lambda _, px: badge("chip" if level else "person", px, colour), 44)
        title: Node = Line(avatar, Heading(name, 22).grown(), gap=12)
        if self.offer.naming:
            content = Line(title.grown(), None if level else glyph("pencil", 22, "dim"))
            title = Key(f"name-{seat}", f"Name: {name}", partial(self._rename, seat), content)
        who = stepper(
            f"player-{seat}",
            "",
            f"Computer: {level}" if level else "Person",
            partial(self._step_player, seat),
        )

        return Panel(
            Column(
                Heading(role[seat].upper(), 16, "good" if seat else "accent", 0.5),
                title.grown(),
                who.grown(),
                gap=6,
            ),
            pad=8,
        )

    def build(self, style: Style) -> Node:
        setup, columns = self._setup, 1 if style.portrait else 2
        turns = "Race" if setup.race else f"{setup.games} rounds"
        options = [
            stepper("format", "Match", turns, self._step_format),
            stepper(
                "clues",
                "Clues",
                "Automatic" if setup.automatic else "Coder answers",
                self._step_clues,
            ),
            toggle(
                "counter",
                "Count the codes left",
                setup.counter,
                lambda on: self._change(counter=on),
            ),
            toggle("pads", "A pad each", setup.own_pads, lambda on: self._change(own_pads=on))
            if self.shell.prompts.players > 1
            else None,
        ]
        about = (
            "Both set a secret number and take turns to guess. The first to crack one wins."
            if setup.race
            else "One sets a secret number and the other has 8 guesses. Then you swap."
        )
        explanation = Panel(Text(about, SMALL, "dim", 0.5), (10, 4))
        shared = self.shell.prompts.players < 2
        body = Column(
            Grid([self._seat(0), self._seat(1)], columns).grown(1.3),
            Grid([*options, explanation if shared else None], columns).grown(),
            None if shared else explanation,
        )
        resume = None
        if match := self._unfinished:
            text = f"Continue: {match_wording.stage_line(match)}"
            resume = Button(
                "continue",
                text,
                partial(open_match, self.nav, self.matches, match),
                icon="play",
                primary=True,
            ).grown()
        start = Button(
            "start",
            "Start match",
            self._start,
            *([] if resume else [Action.CHECK]),
            primary=not resume,
        )
        rules = Button("help", "Rules", partial(self.nav.go, routes.Help("digits")), icon="help")
        footer = Box(Flow(resume, start.grown()), least=(0, 52), most=(640, 52))
        return titled(self.nav.back, "Circle Diamond Square", Zoom(body, 1.15), footer, rules)

    def _start(self) -> None:
        first, second = self._seats()
        if first.name == second.name:
            raise DeclinedError("Give the two players different names.")
        start_match(self.nav, self.matches, replace(self._setup, seats=(first, second)))
