"""A finished match: who won, and each of its sheets."""

from dataclasses import dataclass, replace
from functools import partial

from game.input.actions import Action
from game.play.match_session import Matches
from game.rules.match import as_round
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.duel.tally import opened_table, scoreboard
from game.scenes.launch_match import start_match
from game.text import match_wording
from game.text.refusals import DeclinedError
from game.ui.buttons import Button, stepper
from game.ui.flourishes import Confetti
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, Text
from game.ui.widgets import Panel


@dataclass(eq=False)
class MatchResultScene(Scene[routes.MatchResult]):
    matches: Matches

    first_focus = "rematch"

    def set_up(self) -> None:
        self._sheets = [(duel, table) for duel in self.route.match.duels for table in duel.tables]
        self._index = 0
        if self.route.fresh:
            self.deaf_until = self.opened + 0.5

    def _step(self, by: int) -> None:
        self._index = (self._index + by) % len(self._sheets)
        self.output.say(match_wording.duel_reason(self.route.match, self._sheets[self._index][0]))

    def _review(self) -> None:
        table = self._sheets[self._index][1]
        if not table.rows:
            raise DeclinedError("This sheet has no guesses to review.")
        self.nav.go(routes.Review(as_round(self.route.match, table)))

    def build(self, style: Style) -> Node:
        match = self.route.match
        result = Column(
            Heading(match_wording.winner_line(match, match.winner).upper(), 32, "accent", 0.5),
            scoreboard(match, match.winner),
            Text(match_wording.match_reason(match), 15, "dim", 0.5),
            gap=10,
            align=0.5,
        )
        swapped = replace(match.setup, first=1 - match.setup.first)
        rematch = Button(
            "rematch",
            "Rematch",
            partial(start_match, self.nav, self.matches, swapped),
            Action.CHECK,
            primary=True,
        )
        side = Column(
            Panel(Zoom(result, 1.3)).grown(),
            stepper("sheet", "", f"Sheet {self._index + 1} of {len(self._sheets)}", self._step),
            Flow(
                Button(
                    "back", "Menu" if self.route.fresh else "Back", self.nav.back, Action.BACK
                ).grown(),
                Button("review", "Review", self._review, Action.HINT).grown(),
            ),
            Box(rematch, least=(0, 54)),
        )
        table = opened_table(match, *self._sheets[self._index]).grown(1.35)
        both = Box(
            beside(style, table, side if style.portrait else Scroll("side", side), 10),
            most=(980, 1100 if style.portrait else 600),
        )
        return (
            Confetti(both, self.opened) if self.route.fresh and match.winner is not None else both
        )
