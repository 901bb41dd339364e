"""A board on which a lock answers each check: its rule, counter, lamps, sounds and speech."""

from abc import abstractmethod
from functools import partial
from typing import TypeVar

from game.play.reading import Reading
from game.rules.feedback import Row, Veil
from game.rules.locks.liar import SUSPECTS
from game.rules.variant import PLAIN
from game.scenes.parts.board import Board
from game.scenes.parts.composer import sound_clue
from game.scenes.parts.door_sounds import sound_shutting, sound_sweep
from game.scenes.routes import Route
from game.system.audio import Music, Sound, thinking_music
from game.text import formats, games
from game.text.board import draft_words
from game.text.lock_story import example_words
from game.text.locks import about_twin, lock_name, lock_rule, plaque_text, twin_letter
from game.text.refusals import DeclinedError
from game.text.translation import tr, trn
from game.ui.board.clues import TWIN_DELAY
from game.ui.board.counter import after_pins, counter
from game.ui.board.draft_row import is_tense
from game.ui.board.lock_looks import lock_card, rule_line
from game.ui.board.marks import Marks
from game.ui.board.plaque import plaque_lines
from game.ui.board.twin_lane import TwinLane, twin_counter
from game.ui.core import Cached, Column, Node
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import SHUTTING, SWEEP, Door, Lamps

_R = TypeVar("_R", bound=Route)
_DOOR_WAITS = 0.25
"""Until the shutters have parted."""


class LiveBoard(Board[_R]):
    """A game gives it a `reading`, and calls `answered` after each check that does not end it."""

    live = True
    shuts = NEVER

    @property
    @abstractmethod
    def reading(self) -> Reading: ...

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.reading.evidence.rows

    @property
    def tense(self) -> bool:
        return is_tense(self.draft.variant.limit, len(self.rows) + 1)

    @property
    def music(self) -> Music | None:
        return thinking_music(self.reading.totals[0], self.reading.totals[-1])

    def shut_door(self) -> None:
        """From `set_up`, for a game that is yet to begin."""
        self.shuts = self.opened + _DOOR_WAITS

    def shown(self) -> None:
        if self.now < self.shuts:
            sound_shutting(self.output, self.shuts - self.now)

    def lock_words(self) -> list[str]:
        """The lock's rule, and all that has been stated about the code."""
        variant, lock = self.draft.variant, self.draft.variant.lock
        stated = [plaque_text(variant, plaque) for plaque in self.reading.evidence.plaques]
        return stated if lock == PLAIN else [lock_name(lock), lock_rule(lock), *stated]

    def counter_words(self) -> str:
        return games.counters_words(self.reading.counts[-1], self.reading.cracked)

    def read_back(self, status: str) -> list[str]:
        """For `details`. How the game stands comes with the latest row."""
        rows = games.latest_first(self.draft.variant, self.rows)
        lock = formats.sentences(self.lock_words())
        told = [f"{rows[0]} {status}", *rows[1:]] if rows else []
        if not (rows or self.reading.evidence.plaques or self.draft.variant.lock == PLAIN):
            lock = f"{lock} {example_words(self.draft.variant.lock)}"
        return [*told, *filter(None, [lock]), *self.noted()]

    def from_notes(self) -> str:
        begun = self.draft.symbols and self.draft == self.draft.next_row()
        return tr("Your notes filled in part of this row.") if begun else ""

    def answered(self, progress: str) -> None:
        self.next_row()
        self.checked, rows, output = self.now, self.rows, self.output
        variant, totals = self.draft.variant, self.reading.totals
        arrived = [len(rows) - 1]
        if rows[-1].clue.veil is Veil.LATE and len(rows) > 1:
            arrived.insert(0, len(rows) - 2)
        sound_clue(self.shell, rows[arrived[0]].clue)
        if twin := rows[-1].twin:
            sound_clue(self.shell, twin, TWIN_DELAY)
        sweep = after_pins(variant.length)
        sound_sweep(output, totals[-2], totals[-1], sweep)
        if self.tense:
            output.play(Sound.TENSE, sweep + SWEEP)
        for index in arrived:
            # With late pins, it must be said which row they are for.
            pins = games.pins_words(variant, rows[index]) if len(arrived) == 1 else ""
            output.say(games.row_words(variant, index, rows[index]), brief=pins)
        if twin and variant.length in (twin.exact, rows[-1].clue.exact):
            self._one_cracked()
        counts = (
            n
            for n, done in zip(self.reading.counts[-1], self.reading.cracked, strict=True)
            if not done
        )
        # Translators: the shortest way to say how many codes are still possible.
        left = formats.sentences(trn("{count} left.", "{count} left.", count) for count in counts)
        output.say(
            f"{self.counter_words()} {progress}", brief=f"{left} {progress}" if self.tense else left
        )
        if begun := self.from_notes():
            output.say(f"{begun} {draft_words(self.draft)}")

    def _one_cracked(self) -> None:
        """The notes turn to the code that is left."""
        first = self.reading.cracked[0]
        self.output.play(Sound.BOLTS, TWIN_DELAY * (1 if first else 2))
        self.output.show(about_twin(not first, tr("Cracked!")))
        self._note_twin(first)
        self.edit(self.draft.next_row())

    def _note_twin(self, twin: bool) -> None:
        self.notebook.undos.clear()
        self.edit(self.draft.about(twin))

    def _pick_twin(self, twin: bool) -> None:
        if self.reading.cracked[twin]:
            raise DeclinedError(about_twin(twin, tr("Cracked!")))
        self._note_twin(twin)
        self.output.show(tr("Your notes are now about code {letter}.", letter=twin_letter(twin)))

    def rules(self) -> list[Node]:
        """A plaque is its own rule."""
        lock = self.draft.variant.lock
        return [] if lock in (PLAIN, "plaque") else [rule_line(lock)]

    def above(self, rules: list[Node], marks: Marks) -> list[Node]:
        reading, variant = self.reading, self.draft.variant
        stated = plaque_lines(variant, reading.evidence.plaques, marks)
        if reading.lock.codes > 1:
            rule = Column(*rules, align=0.5)
            return [
                *stated,
                TwinLane(variant, rule, reading.cracked, self.draft.twin, self._pick_twin),
            ]
        return [*rules, *stated]

    @property
    def suspects(self) -> int:
        return min(SUSPECTS, len(self.rows)) if self.draft.variant.lock == "liar" else 0

    def gauge(self, style: Style) -> Node:
        reading, variant = self.reading, self.draft.variant
        make = partial(counter, reading.totals, self.checked, brief=style.large_text, key=variant)
        if reading.lock.codes > 1:
            make = partial(twin_counter, reading.counts, reading.cracked, self.checked)
        return Cached((self, reading, self.checked), make)

    def card(self, style: Style, *, met: bool) -> Node | None:
        """A lock that is new to the player takes the door's place until the first check."""
        return None if met or self.rows or style.large_text else lock_card(self.reading.evidence)

    def door(self, metal: Metal, title: str) -> Door:
        variant, left = self.draft.variant, self.reading.totals
        if self.checked != NEVER:
            before, swept = left[-2], self.checked + after_pins(variant.length)
        else:
            before, swept = 0, NEVER if self.rows else self.shuts + SHUTTING
        lamps = Lamps(
            variant.size, left[-1], before, swept, self.rows[0].guess if self.rows else ""
        )
        return Door(metal, variant, title, lamps, shuts=self.shuts, alarm=self.tense)
