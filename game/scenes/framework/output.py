"""What the game says, plays and flashes up."""

from dataclasses import dataclass

from game.system.audio import Audio, Sound
from game.system.clock import Clock
from game.system.speech import Speech
from game.text.formats import BETWEEN_LABELS
from game.text.symbols import plain

_READING_SECONDS = 2.0
_LETTERS_PER_SECOND = 22


@dataclass(frozen=True)
class Toast:
    text: str
    start: float
    end: float
    refusal: bool


class Output:
    def __init__(self, clock: Clock, audio: Audio, speech: Speech) -> None:
        self._clock, self.audio, self.speech = clock, audio, speech
        self._cues: list[tuple[float, Sound]] = []
        self.lines: list[str] = []
        self._interrupts = self.brief = False
        self.toast: Toast | None = None

    @property
    def cue_count(self) -> int:
        return len(self._cues)

    def play(self, sound: Sound, delay: float = 0.0) -> None:
        self._cues.append((self._clock.now + delay, sound))

    def say(self, text: str, *, waits: bool = False, brief: str = "") -> None:
        """It cuts short what was said in an earlier frame, unless it `waits`.

        A player who has asked for fewer words hears the `brief` form, if it has one.
        """
        self._interrupts |= not waits
        line = brief if self.brief and brief else text
        self.lines.append(line.replace(BETWEEN_LABELS, ". "))  # A voice might read out the dot.

    def show(self, text: str, *, refusal: bool = False, waits: bool = False) -> None:
        """Say something, and put it over the screen for long enough to be read."""
        now = self._clock.now
        end = now + _READING_SECONDS + len(text) / _LETTERS_PER_SECOND
        self.toast = Toast(text, now, end, refusal)
        self.say(text, waits=waits)

    def moving_on(self) -> None:
        """The player is trying something else, so the last refusal has been dealt with."""
        if self.toast and self.toast.refusal:
            self.toast = None

    def hush(self) -> None:
        """Drop what belonged to the screen that is going."""
        self._cues = [cue for cue in self._cues if cue[0] <= self._clock.now]
        if self.toast and self.toast.start < self._clock.now:
            self.toast = None

    def flush(self) -> None:
        now = self._clock.now
        for sound in {sound for due, sound in self._cues if due <= now}:
            self.audio.play(sound)
        self._cues = [cue for cue in self._cues if cue[0] > now]
        for index, line in enumerate(self.lines):
            self.speech.say(plain(line), interrupt=self._interrupts and index == 0)
        self.lines, self._interrupts = [], False
        if self.toast and now >= self.toast.end:
            self.toast = None
