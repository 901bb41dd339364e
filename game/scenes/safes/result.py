"""A safe that is cracked or given up: the door shows its code, and the stars are stamped."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.safes.campaign import chapter_of, chapters
from game.play.safes.wall import Safes
from game.rules.attempt import MOST_STARS
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.door_sounds import sound_opening, sound_tumblers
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
from game.ui.vault import OPENING, STAR_GAP, Door, DoorWall, note, stars, stop_time
from game.ui.vault.machine import machine
from game.ui.widgets import Button, Display, Entrance, Stamped, Title

_DEAF = 0.5
"""So that a doubled Enter cannot skip the result."""


@dataclass(eq=False)
class SafeResultScene(Scene[routes.SafeResult]):
    safes: Safes

    silent = True
    continues = True

    def set_up(self) -> None:
        self._attempt = attempt = self.route.attempt
        self._progress, self._level = self.safes.progress(), self.safes.level()
        self._opens = self.opened + stop_time(attempt.safe.variant.length - 1)
        self._headline = self._opens + (OPENING if attempt.cracked else 0)
        self.deaf_until = self.opened + _DEAF
        self.first_focus = "next" if attempt.cracked else "how"

    def shown(self) -> None:
        if not self.continues:
            return
        output, attempt = self.output, self._attempt
        sound_tumblers(output, attempt.safe.variant.length, 0)
        self.shell.rumble(1.0 if attempt.cracked else 0.3)
        if attempt.cracked:
            sound_opening(output, self._opens - self.now)
        for star in range(attempt.stars):
            output.play(Sound.MEDAL, self._headline + star * STAR_GAP + Stamped.SECONDS - self.now)

    def save(self) -> None:
        self.continues = False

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
        attempt, safe = self._attempt, self._attempt.safe
        door = Door(Metal.JADE, safe.variant, code=safe.answer, reveals=self.opened)
        if attempt.cracked:
            door.opens, door.rays, door.coins = self._opens, True, 1
        size = 26 if style.large_text else 56 if style.roomy else 42
        title = Title(self._outcome(), size, silver=not attempt.cracked)
        won = Display(stars(attempt.stars, size, self._headline)) if attempt.cracked else None
        wall = DoorWall(
            door, heading=Stamped(title, self._headline), note=won and Entrance(won, self._opens)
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
