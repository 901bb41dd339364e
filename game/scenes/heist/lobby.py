"""Before a run: its alarm level, or a friend's ID."""

from dataclasses import dataclass
from functools import partial

from game.play.heist.heists import Heists
from game.rules.heist.doors import ALARMS, Plan, read_plan_id
from game.rules.heist.heist import Heist
from game.rules.ids import ID_ALPHABET, ID_LENGTH, find_id
from game.rules.refusal import Reason, RefusalError
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.heist.routes import HeistLobby
from game.scenes.parts.launch import launch, play
from game.text import formats, heist
from game.text.mood import Mood
from game.text.records import NO_FIGURE
from game.text.refusals import DeclinedError
from game.text.translation import tr, trc, trn
from game.ui.core import Box, Column, Flow, Grid, LeftToRight, Node
from game.ui.heist import Purse, Way
from game.ui.paint import Metal, Style
from game.ui.vault import Backdrop, Robot, beside, titled
from game.ui.widgets import Button, Display, Heading, Key, Panel, Text, figure, glyph


@dataclass(eq=False)
class HeistLobbyScene(Scene[HeistLobby]):
    heists: Heists

    def set_up(self) -> None:
        self._levels = [level for level in self.heists.levels if level in ALARMS]
        self._highest, self._won = self.heists.highest, self.heists.tally("wins")
        self._choose(self._highest)
        saved = self.heists.saved()
        self._saved = saved if saved and saved.begun else None
        self.first_focus = "continue" if self._saved else "start"

    def _choose(self, level: int) -> None:
        if level > self._highest:
            raise RefusalError(Reason.ALARM_SHUT, level=level - 1)
        self._level, self._best = level, self.heists.best(level)
        self._alarm = Plan(level, 0).alarm

    def _pick(self, level: int) -> None:
        self._choose(level)
        self.output.say(self._about())

    def enter(self, text: str) -> None:
        if int(text) not in self._levels:
            raise DeclinedError(tr("There is no choice with that number."))
        self._pick(int(text))

    def _pitch(self) -> str:
        return trn(
            "{count} door, one purse of guesses. Every check spends one. Doors pay some back.",
            "{count} doors, one purse of guesses. Every check spends one. Doors pay some back.",
            len(self._alarm.sizes),
        )

    def _about(self) -> str:
        best = tr("Your best: {score}", score=self._best) if self._best else ""
        return formats.sentences(
            [heist.level_name(self._level), heist.purse_words(self._alarm.purse), best]
        )

    def announcement(self) -> str:
        return formats.sentences([heist.title(), self._pitch(), self._about()])

    def _level_key(self, level: int) -> Node:
        shut, won = level > self._highest, level in self._won
        mark = glyph("lock" if shut else "trophy" if won else "play", 18, "dim" if shut else "good")
        number = Heading(formats.number(level), 26, "dim" if shut else "accent", 0.5)
        state = (
            trc("an alarm level", "Locked") if shut else trc("an alarm level", "Won") if won else ""
        )
        spoken = formats.sentences([heist.level_name(level), state])
        key = Key(
            f"level-{level}",
            spoken,
            partial(self._pick, level),
            Column(number, mark, gap=0, align=0.5),
            4,
        )
        key.chosen = level == self._level
        return Box(key, least=(0, 68))

    def _start(self) -> None:
        launch(self.shell, self.heists.start(self._level))

    def _ask_id(self) -> None:
        note = tr("Play the same doors as a friend. It is not ranked.")
        pick = partial(find_id, read_plan_id)
        field = routes.Field(tr("Heist ID"), note, ID_ALPHABET, ID_LENGTH, read_plan_id, pick=pick)
        self.nav.go(
            routes.TextEntry(field, lambda text: launch(self.shell, self.heists.friends(text)))
        )

    def _buttons(self) -> Node:
        saved = self._saved
        start = Button(
            "start", tr("Start new") if saved else tr("Start"), self._start, primary=not saved
        )
        main: list[Node] = [start.grown()]
        if saved:
            text = formats.labels([tr("Continue"), heist.door_place(saved.view)])
            main.append(
                Button("continue", text, partial(play, self.shell, saved), primary=True).grown(2)
            )
        help_ = partial(self.nav.go, routes.Help(Heist.mode))
        others = (
            Button("friend", tr("Friend’s Heist"), self._ask_id, icon="person").grown(),
            Button("help", tr("How to play"), help_, icon="help").grown(),
        )
        return Column(Box(Flow(*main, gap=4), least=(0, 60)), Flow(*others, gap=4), gap=6)

    def build(self, style: Style) -> Node:
        keys = [self._level_key(level) for level in self._levels]
        best = figure(
            tr("Best score"),
            Heading(formats.number(self._best) if self._best else NO_FIGURE, 26, "accent", 0.5),
        )
        terms = Display(Flow(Purse(self._alarm.purse, 30).grown(), best, gap=16), (14, 6))
        choices = Column(
            Heading(heist.level_name(self._level), 20, "accent", 0.5),
            Grid(keys, len(keys), gap=4) if keys else None,
            terms,
            self._buttons(),
            gap=10,
            align=0.5,
        )
        pitch = Text(self._pitch(), 17, align=0.5)
        if style.large_text:
            body: Node = Column(Panel(choices, 8), Display(pitch))
        else:
            way = LeftToRight(Way(len(self._alarm.sizes), 0, 44))
            told = Display(Column(way, pitch), (14, 12))
            scene = Column(Robot(Mood.SMUG, 110, self.opened + 0.4), told, gap=0)
            body = beside(
                style, scene.grown(0.85), Panel(choices, 16).grown(0 if style.portrait else 1)
            )
        return Backdrop(titled(self.nav.back, heist.title(), body), Metal.MIDNIGHT)
