"""A safe that is cracked or given up: the door shows its code, and the stars are stamped."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.offer import Offer
from game.play.safes.campaign import campaign_of, chapter_of, chapters, doors
from game.play.safes.daily_safes import DailySafes
from game.play.safes.wall import Safes
from game.rules.attempt import MOST_STARS
from game.scenes import routes
from game.scenes.parts.ceremony import Ceremony, CeremonyScene
from game.scenes.safes.locked import opened_tray, opened_words, safe_door
from game.scenes.safes.opening import in_room, open_door, open_endless
from game.system.audio import Sound
from game.text import formats
from game.text.modes import cracked_words
from game.text.mood import Mood
from game.text.safes import chapter_title, safe_title, stars_words
from game.text.standing import in_a_row, standing_text, streak_words
from game.text.story import story
from game.text.symbols import code_words
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Command, Flow, Line, Node
from game.ui.paint import NEVER, Ink, Style
from game.ui.vault import STAR_GAP, DoorWall, Robot, stars
from game.ui.vault.machine import machine
from game.ui.widgets import Button, Display, Entrance, Heading, Stamped, Text, Title


@dataclass(eq=False)
class SafeResultScene(CeremonyScene[routes.SafeResult]):
    safes: Safes
    dailies: DailySafes
    offer: Offer

    def set_up(self) -> None:
        self._attempt = attempt = self.route.attempt
        self._progress, self._news = self.safes.progress(), self.safes.news(attempt)
        self._standing = self._find_standing()
        self._streak = self.dailies.streak_of(attempt)
        door = attempt.door
        last = door and attempt.cracked and door == doors(chapter_of(door))[-1]
        self._treasure = chapters()[chapter_of(door)].room if door and last else ""
        start = self.opened if self.route.fresh else NEVER
        self.begin(Ceremony(start, attempt.safe.variant.length, attempt.cracked))
        self.first_focus = "next" if attempt.cracked else "how"

    def sound_prizes(self) -> None:
        for star in range(self._attempt.stars):
            self.sound_stamp(Sound.MEDAL, self.ceremony.headline + star * STAR_GAP)
        if self._news.treasure or self._news.chapter_done:
            self.sound_stamp(Sound.RECORD, self.ceremony.rank)

    def _outcome(self) -> str:
        if self._streak > 1:
            return in_a_row(self._streak)
        return tr("Cracked!") if self._attempt.cracked else tr("Not this time")

    def _remark(self) -> str:
        if self._news.treasure:
            return story(self._treasure).cheer
        if not self._attempt.cracked:
            return tr("See how it is done, and then try another.")
        if self._attempt.stars == MOST_STARS:
            return tr("Right first time, with no hint!")
        return tr("For three stars, be right first time with no hint.")

    def _find_standing(self) -> list[str]:
        """How far the player has come. What this safe has brought about is said only now."""
        attempt, news = self._attempt, self._news
        if attempt.daily and not attempt.on_time:
            return [tr("An earlier day’s safe does not count for the streak.")]
        if attempt.daily:
            return [] if self.offer.visits else [standing_text(self.dailies.streaks())]
        if attempt.door is None:
            return [tr("Next: level {level}", level=self.safes.level())]
        chapter = chapter_of(attempt.door)
        said = [tr("Now open: {chapter}", chapter=chapter_title(each)) for each in news.opened]
        if news.chapter_done:
            said.insert(0, tr("Chapter complete!"))
        return said or [cracked_words(self._progress.cracked(chapter), len(doors(chapter)))]

    def announcement(self) -> str:
        attempt = self._attempt
        said = [self._outcome()]
        if attempt.cracked:
            said.append(stars_words(attempt.stars))
        if self._treasure:
            said.append(tr("Your prize: {medal}.", medal=story(self._treasure).treasure))
        code = tr("The code was {code}.", code=code_words(attempt.safe.variant, attempt.answer))
        return formats.sentences([*said, code, self._remark(), *self._standing])

    def details(self) -> list[str]:
        return opened_words(self._attempt)

    def build(self, style: Style) -> Node:
        attempt, safe, times = self._attempt, self._attempt.safe, self.ceremony
        door = safe_door(safe.variant, safe.locks)
        door.code, door.reveals = attempt.answer, times.reveals
        size, won = 26 if style.large_text else 56 if style.roomy else 42, None
        if attempt.cracked:
            door.opens, door.rays, door.treasure = times.opens, True, self._treasure
            door.coins = 2 if self._news.treasure else min(3, 1 + self._streak / 10)
            name = self._treasure and Heading(story(self._treasure).treasure, 16, "accent", 0.5)
            earned = stars(attempt.stars, size * (0.7 if name else 1), times.headline)
            won = Entrance(Display(Column(name or None, earned, gap=2)), times.headline)
        title = Title(
            self._outcome(), size * (0.75 if self._streak > 1 else 1), silver=not attempt.cracked
        )
        wall = DoorWall(door, heading=Stamped(title, times.headline), note=won)
        rows = opened_tray(style, attempt)
        whole = machine(style, rows, self._said(), wall, self._buttons(style), note_stays=True)
        return in_room(whole, attempt.door)

    def _said(self) -> Node:
        news = self._news
        ink: Ink = "good" if news.opened or news.chapter_done else "dim"
        lines = (Text(line, 14, ink, 0.5) for line in self._standing)
        words = Column(Text(self._remark(), 15, align=0.5), *lines, gap=1, align=0.5)
        robot = Robot(Mood.PLEASED, 64, self.ceremony.rank).grown(0) if news.treasure else None
        return Display(Line(robot, words.grown(), gap=4), (10, 6))

    def _onward(self) -> tuple[str, Command]:
        """A chapter that is yet to be begun is entered by its wall, where the robot tells of it."""
        attempt = self._attempt
        if attempt.daily:
            return trc("mode", "Daily"), partial(self.nav.home, routes.Calendar(alone=True))
        if attempt.door and self._news.ending:
            wall = routes.SafeWall(chapter_of(attempt.door))
            return tr("Next"), partial(
                self.nav.home, wall, routes.Ending(campaign_of(attempt.door))
            )
        door = attempt.door and self._progress.next_door(attempt.door)
        if not door:
            return tr("Next safe"), partial(open_endless, self, self.safes)
        if self.safes.lesson_due(chapter := chapter_of(door)):
            return tr("Next room"), partial(self.nav.home, routes.SafeWall(chapter))
        return safe_title(door, None), partial(open_door, self, self.safes, door)

    def _buttons(self, style: Style) -> Node:
        attempt, go = self._attempt, self.nav.go
        back = tr("Back") if attempt.daily else tr("All safes")
        share = partial(go, routes.Share(attempt, streak_words(self._streak)))
        others = (
            Button("back", back, self.nav.back, Action.BACK).grown(),
            Button(
                "how", tr("Show me how"), partial(go, routes.ShowHow(attempt.safe)), Action.HINT
            ).grown(1.3),
            Button("share", "", share, icon="share", spoken=tr("Share")),
        )
        onward = Button("next", *self._onward(), primary=True).grown(1.5)
        if style.large_text:
            return Column(onward.grown(0), Flow(*others, gap=4), gap=4)
        return Box(Flow(*others, onward, gap=4), least=(0, 60 if style.roomy else 50))
