"""A safe that is cracked or given up: the door shows its code, and the stars are stamped."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.safes.campaign import chapter_of, chapters
from game.play.safes.wall import Safes
from game.rules.attempt import MOST_STARS
from game.scenes import routes
from game.scenes.parts.ceremony import Ceremony, CeremonyScene
from game.scenes.safes.opening import open_door, open_endless
from game.system.audio import Sound
from game.text import formats, games
from game.text.modes import cracked_words
from game.text.safes import chapter_title, safe_title, stars_words
from game.text.symbols import code_words
from game.text.translation import tr
from game.ui.board.safe_tray import AnswerRow, safe_tray
from game.ui.core import Box, Column, Flow, Node
from game.ui.paint import Metal, Style
from game.ui.vault import STAR_GAP, Door, DoorWall, note, stars
from game.ui.vault.machine import machine
from game.ui.widgets import Button, Display, Entrance, Stamped, Title


@dataclass(eq=False)
class SafeResultScene(CeremonyScene[routes.SafeResult]):
    safes: Safes

    def set_up(self) -> None:
        self._attempt = attempt = self.route.attempt
        self._progress, self._level = self.safes.progress(), self.safes.level()
        self.begin(Ceremony(self.opened, attempt.safe.variant.length, attempt.cracked))
        self.first_focus = "next" if attempt.cracked else "how"

    def sound_prizes(self) -> None:
        for star in range(self._attempt.stars):
            self.sound_stamp(Sound.MEDAL, self.ceremony.headline + star * STAR_GAP)

    def _outcome(self) -> str:
        return tr("Cracked!") if self._attempt.cracked else tr("Not this time")

    def _remark(self) -> str:
        if not self._attempt.cracked:
            return tr("See how it is done, and then try another.")
        if self._attempt.stars == MOST_STARS:
            return tr("Right first time, with no hint!")
        return tr("For three stars, be right first time with no hint.")

    def _standing(self) -> str:
        """How far the player has come, and the next chapter once it is waiting."""
        door, progress = self._attempt.door, self._progress
        if door is None:
            return tr("Next: level {level}", level=self._level)
        chapter = chapter_of(door)
        after = chapter + 1
        waiting = after < len(chapters()) and not progress.still_needed(after)
        if waiting and not progress.all_open and self.safes.lesson_due(after):
            return tr("Now open: {chapter}", chapter=chapter_title(after))
        return cracked_words(progress.cracked(chapter), len(chapters()[chapter].safes))

    def announcement(self) -> str:
        attempt, safe = self._attempt, self._attempt.safe
        code = tr("The code was {code}.", code=code_words(safe.variant, safe.answer))
        won = stars_words(attempt.stars) if attempt.cracked else ""
        return formats.sentences([self._outcome(), won, code, self._remark(), self._standing()])

    def details(self) -> list[str]:
        return games.rows_words(self._attempt.safe.variant, self._attempt.safe.rows)[::-1]

    def build(self, style: Style) -> Node:
        attempt, safe, times = self._attempt, self._attempt.safe, self.ceremony
        door = Door(Metal.JADE, safe.variant, code=safe.answer, reveals=times.reveals)
        if attempt.cracked:
            door.opens, door.rays, door.coins = times.opens, True, 1
        size = 26 if style.large_text else 56 if style.roomy else 42
        title = Title(self._outcome(), size, silver=not attempt.cracked)
        won = Display(stars(attempt.stars, size, times.headline)) if attempt.cracked else None
        wall = DoorWall(
            door, heading=Stamped(title, times.headline), note=won and Entrance(won, times.opens)
        )
        rows = safe_tray(style, safe.variant, safe.rows, AnswerRow(safe.variant, safe.answer))
        said = note(f"{self._remark()}\n{self._standing()}")
        return machine(style, rows, said, wall, self._buttons(style), note_stays=True)

    def _buttons(self, style: Style) -> Node:
        attempt = self._attempt
        door = attempt.door and self._progress.next_door(attempt.door)
        if door:
            text, command = safe_title(door, None), partial(open_door, self, self.safes, door)
        else:
            text, command = tr("Next safe"), partial(open_endless, self, self.safes)
        how = partial(self.nav.go, routes.ShowHow(attempt.safe))
        buttons = (
            Button("back", tr("All safes"), self.nav.back, Action.BACK).grown(),
            Button("how", tr("Show me how"), how, Action.HINT).grown(1.2),
            Button("next", text, command, icon="play", primary=True).grown(1.5),
        )
        if style.large_text:
            return Column(buttons[-1], Flow(*buttons[:-1], gap=4), gap=4)
        return Box(Flow(*buttons, gap=4), least=(0, 60 if style.roomy else 50))
