"""The end of a game in the vault: the order of events, which pictures and sounds both follow."""

from dataclasses import dataclass, replace
from typing import TypeVar

from game.input.actions import Input
from game.play.records.treasury import Treasury
from game.scenes.framework import Scene, Shell, is_a_press
from game.scenes.parts.door_sounds import sound_opening, sound_tumblers
from game.scenes.routes import Route
from game.system.audio import Sound
from game.text.feats import new_feats
from game.ui.paint import NEVER
from game.ui.vault import OPENING, stop_time
from game.ui.widgets import Entrance, Stamped

COUNTING = 0.9
_TICKS = 12
_DEAF = 0.5
"""So that a doubled Enter cannot skip the result."""
_R = TypeVar("_R", bound=Route)


@dataclass(frozen=True)
class Ceremony:
    """So many `tumblers` stop, a door that is `won` opens, and the `points` are counted.

    Times are on the page's clock. Starting at NEVER, it is all long over.
    """

    start: float
    tumblers: int
    won: bool
    points: int = 0

    @property
    def reveals(self) -> float:
        return self.start + 0.3

    @property
    def opens(self) -> float:
        return self.reveals + (stop_time(self.tumblers - 1) + 0.1 if self.tumblers else 0)

    @property
    def headline(self) -> float:
        return self.opens + (OPENING if self.won else 0)

    @property
    def counts(self) -> float:
        return self.headline + (0.6 if self.won else 0)

    @property
    def medal(self) -> float:
        return self.counts + (COUNTING if self.points else 0) + 0.1

    @property
    def rank(self) -> float:
        return self.medal + 0.55 if self.won else self.counts

    @property
    def ends(self) -> float:
        return self.rank + Entrance.SECONDS

    def sound(self, shell: Shell) -> None:
        output, now = shell.output, shell.clock.now
        if self.tumblers:
            sound_tumblers(output, self.tumblers, self.reveals - now)
        shell.rumble(1.0 if self.won else 0.3)
        if self.won:
            sound_opening(output, self.opens - now)
        else:
            output.play(Sound.LOSE, self.headline - now)
        if self.points:
            for tick in range(_TICKS):
                output.play(Sound.COUNT, self.counts + COUNTING * (tick / _TICKS) ** 1.5 - now)


@dataclass(eq=False)
class CeremonyScene(Scene[_R]):
    """A result. It ignores a doubled press; any later one ends its ceremony, and still acts."""

    treasury: Treasury

    def begin(self, ceremony: Ceremony) -> None:
        """From `set_up`."""
        self.ceremony = ceremony
        self.silent = self.continues = ceremony.start != NEVER
        self.deaf_until = ceremony.start + _DEAF
        self._feats_due = ceremony.start != NEVER

    def tick(self, steps: int) -> None:
        """New feats are told last of all, once any review has given its medal."""
        if self._feats_due and self.now >= self.ceremony.ends and not self.worker.busy:
            self._feats_due = False
            if feats := self.treasury.untold():
                self.output.show(new_feats(feats), waits=True)
                if self.ceremony.start != NEVER:
                    self.output.play(Sound.RANK)

    def sound_prizes(self) -> None:
        """Add this game's own sounds to the ceremony's."""

    def sound_stamp(self, sound: Sound, stamped: float) -> None:
        self.output.play(sound, stamped + Stamped.SECONDS - self.now)

    def shown(self) -> None:
        if self.now < self.ceremony.reveals:
            self.ceremony.sound(self.shell)
            self.sound_prizes()

    def skip(self) -> None:
        self.ceremony, self.stale = replace(self.ceremony, start=NEVER), True

    def save(self) -> None:
        self.continues = False
        self.skip()

    def intercept(self, item: Input) -> bool:
        if is_a_press(item) and self.now < self.ceremony.ends:
            self.skip()
            self.output.hush()
        return False
