"""The wall of safes, a chapter at a time. A door stays open once it is cracked."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.safes.campaign import chapter_of, chapters, doors
from game.play.safes.wall import Safes
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.safes.opening import open_door, open_endless
from game.scenes.safes.presentation import SAFES
from game.text import formats
from game.text.modes import cracked_words
from game.text.refusals import chapter_locked
from game.text.safes import chapter_title, safe_title, stars_words
from game.text.translation import tr, trc
from game.ui.core import Box, Cached, Column, Flow, Grid, Line, Node
from game.ui.paint import SMALL, Metal, Style
from game.ui.vault import Backdrop, SafeDoor, star_picture, titled
from game.ui.widgets import Button, Display, Glow, Heading, Picture, Text


@dataclass(eq=False)
class SafeWallScene(Scene[routes.SafeWall]):
    safes: Safes

    first_focus = "next"

    def set_up(self) -> None:
        self._progress = self.safes.progress()
        reached = chapter_of(self._progress.suggested or doors(len(chapters()) - 1)[0])
        self._chapter = reached if self.route.chapter is None else self.route.chapter

    def shown(self) -> None:
        self._progress, self._level = self.safes.progress(), self.safes.level()

    def announcement(self) -> str:
        return formats.sentences([SAFES.title, self._summary()])

    def details(self) -> list[str]:
        return [stars_words(sum(self._progress.stars.values()))]

    def _summary(self) -> str:
        return formats.sentences([chapter_title(self._chapter), self._state(self._chapter)])

    def _state(self, chapter: int) -> str:
        if needed := self._progress.still_needed(chapter):
            return chapter_locked(needed, chapter)
        return cracked_words(self._progress.cracked(chapter), len(doors(chapter)))

    def _turn_to(self, chapter: int) -> None:
        self._chapter = chapter
        self.output.say(self._summary())

    def enter(self, text: str) -> None:
        """A digit key turns to its chapter."""
        if text in [str(number) for number in range(1, len(chapters()) + 1)]:
            self._turn_to(int(text) - 1)

    @property
    def _next_door(self) -> int | None:
        """In the chapter on show, if it has one to offer."""
        progress, here = self._progress, doors(self._chapter)
        offered = (*progress.under_way, progress.suggested, progress.next_door(here[0] - 1))
        return next((door for door in offered if door in here), progress.suggested)

    def _lesson(self) -> None:
        self.safes.require_open(self._chapter)
        here, door = doors(self._chapter), self._next_door
        self.nav.go(routes.SafeLesson(door if door and door in here else here[0]))

    def build(self, style: Style) -> Node:
        star = Picture(lambda style, px: star_picture(px, style.theme, won=True), 24)
        won = Heading(formats.number(sum(self._progress.stars.values())), 22, "accent")
        about = Flow(
            Heading(chapter_title(self._chapter), 17, "accent").grown(),
            Text(self._state(self._chapter), SMALL, "dim"),
        )
        wall = Cached((self, self._chapter, id(self._progress)), partial(self._doors, style))
        parts = [self._chapters(style), Display(about, (12, 5)), wall.grown()]
        body = Column(*(parts[::-1] if style.portrait else parts), gap=6)
        aside = Display(Line(star, Glow(won), gap=5), (12, 4))
        page = titled(self.nav.back, SAFES.title, body, self._buttons(style), aside)
        return Backdrop(page, Metal.JADE)

    def _chapters(self, style: Style) -> Node:
        keys = []
        for chapter in range(len(chapters())):
            done = self._progress.cracked(chapter) == len(doors(chapter))
            icon = "lock" if self._progress.still_needed(chapter) else "tick" if done else ""
            keys.append(
                Button(
                    f"chapter-{chapter + 1}",
                    formats.number(chapter + 1),
                    partial(self._turn_to, chapter),
                    icon=icon,
                    chosen=chapter == self._chapter,
                    spoken=formats.sequence([chapter_title(chapter), self._state(chapter)]),
                )
            )
        return Grid(keys, 4 if style.portrait else len(keys), gap=4)

    def _doors(self, style: Style) -> Node:
        here = doors(self._chapter)
        columns = (3 if len(here) <= 12 else 4) if style.portrait else -(-len(here) // 2)
        return Grid([self._door(number) for number in here], columns, gap=5)

    def _door(self, number: int) -> Node:
        progress = self._progress
        stars, under_way = progress.stars.get(number, 0), number in progress.under_way
        locked = bool(progress.still_needed(self._chapter))
        said = [safe_title(number, None)]
        said += [stars_words(stars)] * bool(stars) + [tr("Under way")] * under_way
        said += [trc("a safe", "Locked")] * locked
        command = partial(open_door, self, self.safes, number)
        suggested = number == self._next_door
        return SafeDoor(
            number, formats.sequence(said), command, stars, locked, under_way, suggested
        )

    def _buttons(self, style: Style) -> Node:
        door, statistics = self._next_door, partial(self.nav.go, routes.Statistics("safes"))
        endless = tr("Endless")
        buttons = [
            Button("lesson", tr("Lesson"), self._lesson, Action.HINT).grown(),
            Button(
                "endless" if door else "next",
                endless,
                partial(open_endless, self, self.safes),
                primary=not door,
                spoken=formats.sequence([endless, safe_title(None, self._level)]),
            ).grown(),
            Button("statistics", tr("Statistics"), statistics).grown(),
        ]
        if door:
            command = partial(open_door, self, self.safes, door)
            play = Button("next", safe_title(door, None), command, icon="play", primary=True)
            buttons.append(play.grown(1.6))
        return Box(Flow(*buttons, gap=5), least=(0, 58 if style.roomy else 0))
