"""Speaks to the system's screen reader or voice, and prints the same lines for `--narrate`."""

import contextlib
import queue
import sys
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.system.console import discard_output

if TYPE_CHECKING:
    from prism import Backend, Context

NO_SERVICE = "No screen reader or system voice was found, so the game cannot speak."

_CLOSE_SECONDS = 0.5


@dataclass(frozen=True)
class _Line:
    text: str
    interrupt: bool


def _connect(context: "Context") -> "Backend":
    """The first backend that can be heard; screen readers are listed before plain voices.

    prismatoid's own `create_best` settles for UI Automation even when nothing is listening.
    """
    from prism import PrismError

    for index in range(context.backends_count):
        with contextlib.suppress(PrismError, ValueError):
            backend = context.create(context.id_of(index))
            if backend.features.is_supported_at_runtime:
                return backend
    raise LookupError("no screen reader or voice answered")


class _Voice(threading.Thread):
    """Owns the speech service. Starting it can take seconds, and any call to it may block."""

    def __init__(self) -> None:
        super().__init__(name="speech", daemon=True)
        self.lines: queue.SimpleQueue[_Line | None] = queue.SimpleQueue()
        self.failed = False

    def run(self) -> None:
        try:
            self._speak_lines()
        except Exception as error:  # Native code on three systems fails in too many ways to list.
            print(f"codebreaker: no speech: {error!r}", file=sys.stderr)
            self.failed = True

    def _speak_lines(self) -> None:
        import prism

        context = prism.Context()
        backend = _connect(context)
        while line := self.lines.get():
            try:
                # Unlike `speak`, this also reaches a braille display.
                backend.output(line.text, line.interrupt)
            except prism.PrismError:
                # The screen reader was restarted or swapped for another.
                backend = _connect(context)
                backend.output(line.text, line.interrupt)
        with contextlib.suppress(prism.PrismError):
            backend.stop()


class Speech:
    """The game's voice. No method raises, and only `close` waits."""

    def __init__(self, narrate: bool) -> None:
        self.narrate = narrate
        self._voice: _Voice | None = None
        self._failure_taken = False

    def enable(self, on: bool) -> None:
        """Turn the voice on or off. After a failure, off and on again makes a new attempt."""
        if on and self._voice is None:
            self._failure_taken = False
            self._voice = _Voice()
            self._voice.start()
        elif not on and self._voice is not None:
            self._voice.lines.put(None)
            self._voice = None

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Say one line, cutting short the one before it unless `interrupt` is false."""
        # A player's name can hold anything: NUL and lone surrogates would stop the voice.
        line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
        if not line:
            return
        if self.narrate:
            self._print(line)
        if self._voice is not None and not self._voice.failed:
            self._voice.lines.put(_Line(line, interrupt))

    def take_failure(self) -> str | None:
        """A sentence for the player, once, if the voice could not start or has gone."""
        if self._voice is None or not self._voice.failed or self._failure_taken:
            return None
        self._failure_taken = True
        return NO_SERVICE

    def close(self) -> None:
        """Stop speaking, waiting only briefly for a service that hangs."""
        voice = self._voice
        self.enable(False)
        if voice is not None:
            voice.join(_CLOSE_SECONDS)

    def _print(self, line: str) -> None:
        # On Windows a pipe may not be Unicode.
        encoding = sys.stdout.encoding or "utf-8"
        try:
            print(line.encode(encoding, "replace").decode(encoding), flush=True)
        except OSError:
            self.narrate = False  # The reader has gone.
            discard_output()
