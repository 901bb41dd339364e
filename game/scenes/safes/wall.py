"""The wall of safes: both campaigns' chapters, and the doors of one of them, in its own room."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.offer import Offer
from game.play.safes.campaign import (
    CAMPAIGN_FILES,
    campaign_chapters,
    chapter_of,
    chapters,
    doors,
)
from game.play.safes.progress import key_chapter
from game.play.safes.wall import Safes
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.safes.opening import open_door, open_endless
from game.scenes.safes.presentation import SAFES
from game.text import formats
from game.text.controls import with_choice
from game.text.modes import cracked_words
from game.text.mood import Mood
from game.text.refusals import chapter_locked
from game.text.safes import chapter_title, safe_title, stars_words
from game.text.story import campaign_name, story
from game.text.translation import tr, trc
from game.ui.core import Box, Cached, Column, Flow, Grid, Line, Node
from game.ui.paint import SMALL, Style
from game.ui.vault import Backdrop, Robot, SafeDoor, room, star_picture, titled, treasure
from game.ui.widgets import Button, Display, Glow, Heading, Key, Panel, Picture, Text, glyph, label


@dataclass(eq=False)
class SafeWallScene(Scene[routes.SafeWall]):
    safes: Safes
    offer: Offer

    first_focus = "next"

    def set_up(self) -> None:
        self._progress = progress = self.safes.progress()
        reached = chapter_of(progress.suggested or progress.latest or 1)
        self._chapter = reached if self.route.chapter is None else self.route.chapter
        self._turned = self.opened

    def shown(self) -> None:
        self._progress, self._level = self.safes.progress(), self.safes.level()

    def announcement(self) -> str:
        return formats.sentences([SAFES.title, self._summary()])

    def details(self) -> list[str]:
        return [self._summary(), stars_words(sum(self._progress.stars.values()))]

    def _summary(self) -> str:
        chapter = self._chapter
        return formats.sentences([chapter_title(chapter), self._line(), self._cracked(chapter)])

    def _cracked(self, chapter: int) -> str:
        if self._progress.is_done(chapter):
            return tr("Chapter complete!")
        return cracked_words(self._progress.cracked(chapter), len(doors(chapter)))

    def _line(self) -> str:
        """What the robot has to say here."""
        chapter, told = self._chapter, story(chapters()[self._chapter].room)
        if needed := self._progress.still_needed(chapter):
            key = key_chapter(chapter)
            shortcut = tr("Or win three stars on safe {number}.", number=doors(key)[-1])
            return formats.sentences([chapter_locked(needed, key + 1), shortcut])
        return told.cheer if self._progress.has_treasure(chapter) else told.greeting

    def _turn_to(self, chapter: int) -> None:
        self._chapter, self._turned = chapter, self.now
        self.output.say(self._summary())

    def enter(self, text: str) -> None:
        """A digit key turns to its chapter."""
        if text in [str(number) for number in range(1, 10)]:
            self._turn_to(int(text) - 1)

    @property
    def _next_door(self) -> int | None:
        """In the chapter on show, if it has one to offer."""
        progress, here = self._progress, doors(self._chapter)
        shut = [door for door in here if door not in progress.stars]
        offered = [*progress.under_way, progress.suggested]
        if not progress.still_needed(self._chapter):
            offered += shut
        return next((door for door in offered if door in here), progress.suggested)

    def _lesson(self) -> None:
        """It leads on to a door that can be opened."""
        here, door = doors(self._chapter), self._next_door
        if not door or door not in here:
            door = here[-1] if self._progress.is_locked(here[0]) else here[0]
        self.nav.go(routes.SafeLesson(door))

    def build(self, style: Style) -> Node:
        star = Picture(lambda style, px: star_picture(px, style.theme, won=True), 24)
        won = Heading(formats.number(sum(self._progress.stars.values())), 22, "accent")
        state = (self, self._chapter, id(self._progress))
        wall = Cached(state, partial(self._doors, style)).grown(2.5)
        keys = Cached((*state, "keys"), partial(self._campaigns, style))
        if style.portrait:
            body = Column(self._guide(upright=False).grown(0.5), wall, keys, gap=6)
        elif style.large_text:
            body = Column(self._guide(upright=False), wall, keys, gap=6)
        else:
            sides = [self._guide(upright=True).grown(), wall]
            room_ = Line(*(sides[::-1] if style.left_handed else sides))
            body = Column(keys, room_.grown(), gap=6)
        sheet = partial(self.nav.go, routes.Worksheet(self._chapter))
        aside = Line(
            Button("worksheet", tr("Worksheet"), sheet) if self.offer.own_machine else None,
            Display(Line(star, Glow(won), gap=5), (12, 4)),
        )
        title = story(chapters()[self._chapter].room).room
        page = titled(self.nav.back, title, body, self._buttons(style), aside)
        return Backdrop(page, room(chapters()[self._chapter].room))

    def _guide(self, *, upright: bool) -> Node:
        chapter, progress = self._chapter, self._progress
        mood = Mood.PLEASED if progress.has_treasure(chapter) else Mood.SMUG
        robot = Robot(Mood.THINKING if progress.still_needed(chapter) else mood, 48, self._turned)
        said = Column(
            Heading(chapter_title(chapter), SMALL, "accent", 0.5),
            Text(self._line(), 15, align=0.5),
            Text(self._cracked(chapter), SMALL, "dim", 0.5),
            gap=3,
            align=0.5,
        )
        speech = Display(said, (10, 7))
        return Column(robot, speech, gap=0) if upright else Line(robot.grown(0.4), speech.grown())

    def _campaigns(self, style: Style) -> Node:
        panels = []
        for number in CAMPAIGN_FILES:
            keys = [self._chapter_key(chapter) for chapter in campaign_chapters(number)]
            content = Column(label(campaign_name(number), 0.5), Grid(keys, len(keys), 1), gap=0)
            panels.append(Panel(content, (5, 3)).grown(len(keys)))
        if style.portrait or style.large_text:
            return Column(*(panel.grown(0) for panel in panels), gap=4)
        return Line(*panels, gap=4)

    def _chapter_key(self, chapter: int) -> Node:
        """Its treasure, which is only a shadow until it is won."""
        progress, locked = self._progress, bool(self._progress.still_needed(chapter))
        picture = treasure(chapters()[chapter].room, 26, won=progress.has_treasure(chapter))
        mark = "lock" if locked else "tick" if progress.is_done(chapter) else ""
        number = Line(
            glyph(mark, 11, "dim" if locked else "good") if mark else None,
            Heading(formats.number(chapter + 1), SMALL, "dim" if locked else "text"),
            gap=1,
            align=0.5,
        )
        state = trc("a safe", "Locked") if locked else self._cracked(chapter)
        spoken = formats.sequence([chapter_title(chapter), state])
        spoken = with_choice(spoken, chosen=chapter == self._chapter)
        turn = partial(self._turn_to, chapter)
        key = Key(f"chapter-{chapter + 1}", spoken, turn, Column(picture, number, gap=0), (2, 4))
        key.chosen = chapter == self._chapter
        return key

    def _doors(self, style: Style) -> Node:
        here = doors(self._chapter)
        lines = 2 if len(here) <= 12 else 3
        columns = lines + 1 if style.portrait else -(-len(here) // lines)
        suggested = self._next_door
        return Grid([self._door(number, suggested) for number in here], columns, gap=5)

    def _door(self, number: int, suggested: int | None) -> Node:
        progress, here = self._progress, chapters()[self._chapter].room
        stars, under_way = progress.stars.get(number, 0), number in progress.under_way
        locked, last = progress.is_locked(number), number == doors(self._chapter)[-1]
        said = [safe_title(number, None)]
        if last:
            said.append(story(here).treasure if stars else tr("It holds a treasure"))
        if stars:
            said.append(stars_words(stars))
        if under_way:
            said.append(tr("Under way"))
        if locked:
            said.append(trc("a safe", "Locked"))
        return SafeDoor(
            number,
            formats.sequence(said),
            partial(open_door, self, self.safes, number),
            stars,
            locked,
            under_way,
            suggested=number == suggested,
            treasure=here if last else "",
        )

    def _buttons(self, style: Style) -> Node:
        door, endless, go = self._next_door, tr("Endless"), self.nav.go
        buttons = [
            Button("lesson", tr("Lesson"), self._lesson, Action.HINT).grown(),
            Button(
                "endless" if door else "next",
                endless,
                partial(open_endless, self, self.safes),
                primary=not door,
                spoken=formats.sequence([endless, safe_title(None, self._level)]),
            ).grown(),
        ]
        if not self.offer.visits:
            buttons += [
                Button("treasures", tr("Treasures"), partial(go, routes.TreasureRoom())).grown(),
                Button(
                    "statistics", tr("Statistics"), partial(go, routes.Statistics("safes"))
                ).grown(),
            ]
        lines = [buttons]
        if door:
            command = partial(open_door, self, self.safes, door)
            play = Button("next", safe_title(door, None), command, icon="play", primary=True)
            if style.portrait:
                lines.append([])
            lines[-1].append(play.grown(1.6))
        least = (0, 58 if style.roomy else 0)
        return Column(*(Box(Flow(*line, gap=5), least=least) for line in lines), gap=5)
