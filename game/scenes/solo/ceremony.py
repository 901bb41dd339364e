"""The order of events when a game ends, which its pictures and its sounds both follow."""

from dataclasses import dataclass

from game.rules.round import Round
from game.scenes.framework import Shell
from game.scenes.parts.composer import sound_clue
from game.scenes.parts.door_sounds import sound_opening, sound_tumblers
from game.system.audio import Sound
from game.ui.vault import OPENING, stop_time
from game.ui.widgets import Entrance, Stamped

COUNTING = 0.9
_TICKS = 12


@dataclass(frozen=True)
class Ceremony:
    """Times on the page's clock. Starting at NEVER, it is all long over."""

    game: Round
    start: float

    @property
    def reveals(self) -> float:
        return self.start + 0.3

    @property
    def opens(self) -> float:
        return self.reveals + stop_time(self.game.variant.length - 1) + 0.1

    @property
    def headline(self) -> float:
        return self.opens + (OPENING if self.game.cracked else 0)

    @property
    def counts(self) -> float:
        return self.headline + (0.6 if self.game.cracked else 0)

    @property
    def medal(self) -> float:
        return self.counts + (COUNTING if self.game.score.total else 0) + 0.1

    @property
    def rank(self) -> float:
        return self.medal + 0.55 if self.game.cracked else self.counts

    @property
    def ends(self) -> float:
        return self.rank + Entrance.SECONDS

    def sound(self, shell: Shell, rank: Sound | None) -> None:
        game, output, now = self.game, shell.output, shell.clock.now
        if not game.gave_up:
            sound_clue(shell, game.rows[-1].clue)
        sound_tumblers(output, game.variant.length, self.reveals - now)
        shell.rumble(1.0 if game.cracked else 0.3)
        if not game.cracked:
            output.play(Sound.LOSE, self.headline - now)
            return
        sound_opening(output, self.opens - now)
        for tick in range(_TICKS if game.score.total else 0):
            output.play(Sound.COUNT, self.counts + COUNTING * (tick / _TICKS) ** 1.5 - now)
        output.play(Sound.MEDAL, self.medal + Stamped.SECONDS - now)
        if rank:
            output.play(rank, self.rank + Stamped.SECONDS - now)
