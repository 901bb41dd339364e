"""Speaks to the system's screen reader or voice, and prints the same lines for `--narrate`."""

import contextlib
import queue
import re
import sys
import threading
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from game.system.console import discard_output

if TYPE_CHECKING:
    from prism import Backend, BackendId, Context

_USUAL_RATE = 0.5
_CLOSE_SECONDS = 0.5
_PLAIN_VOICES = ("ONE_CORE", "SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")
_OTHER_CODES = {"cmn": "zh"}  # eSpeak names Mandarin, not Chinese.


class SpeechFailure(Enum):
    NO_SERVICE = auto()
    NO_VOICE = auto()
    """The service speaks, but has no voice for the language."""


@dataclass(frozen=True)
class _Line:
    text: str
    interrupt: bool
    language: str
    rate: float


def _kinds(context: "Context") -> list["BackendId"]:
    """Screen readers first. prismatoid lists Narrator's, UI Automation, after Windows's voices."""
    listed = map(context.id_of, range(context.backends_count))
    return sorted(listed, key=lambda kind: kind.name in _PLAIN_VOICES)


def _first_heard(context: "Context", kinds: list["BackendId"]) -> "Backend | None":
    """prismatoid's own `create_best` settles for UI Automation even when nothing is listening."""
    from prism import PrismError

    for kind in kinds:
        with contextlib.suppress(PrismError, ValueError):
            backend = context.create(kind)
            if backend.features.is_supported_at_runtime:
                return backend
    return None


def _connect(context: "Context") -> "Backend":
    if (backend := _first_heard(context, _kinds(context))) is None:
        raise LookupError("no screen reader or voice answered")
    return backend


def _screen_reader_runs() -> bool:
    """Plain voices are left alone: asking for one can start its service."""
    import prism

    context = prism.Context()
    readers = [kind for kind in _kinds(context) if kind.name not in _PLAIN_VOICES]
    return _first_heard(context, readers) is not None


def _subtags(code: str) -> list[str]:
    tongue, *rest = code.lower().replace("_", "-").split("-")
    return [_OTHER_CODES.get(tongue, tongue), *rest]


def _pick_voice(backend: "Backend", language: str) -> bool:
    """Keep the user's own voice if it speaks the language, else take the nearest, if any does."""
    wanted = _subtags(language)
    if _subtags(backend.get_voice_language(backend.voice))[0] == wanted[0]:
        return True
    spoken = [_subtags(backend.get_voice_language(i)) for i in range(backend.voices_count)]
    able = [index for index, subtags in enumerate(spoken) if subtags[0] == wanted[0]]
    if able:
        # For "fr", France's voice comes before Belgium's.
        backend.voice = max(able, key=lambda index: spoken[index] in (wanted, wanted * 2))
    return bool(able)


class _Voice(threading.Thread):
    """Owns the speech service. Starting it can take seconds, and any call to it may block."""

    def __init__(self) -> None:
        super().__init__(name="speech", daemon=True)
        self.lines: queue.SimpleQueue[_Line | None] = queue.SimpleQueue()
        self.failures: queue.SimpleQueue[SpeechFailure] = queue.SimpleQueue()
        self.failed = self._rate_chosen = False

    def run(self) -> None:
        try:
            self._speak_lines()
        except Exception as error:  # Native code on three systems fails in too many ways to list.
            print(f"codebreaker: no speech: {error!r}", file=sys.stderr)
            self.failed = True
            self.failures.put(SpeechFailure.NO_SERVICE)

    def _speak_lines(self) -> None:
        import prism

        context, language = prism.Context(), ""
        backend = _connect(context)
        while line := self.lines.get():
            try:
                if line.language != language:
                    # Only a new connection brings the user's own voice back.
                    backend = _connect(context) if language else backend
                    self._tune(backend, language := line.language)
                self._output(backend, line)
            except prism.PrismError:
                # The screen reader was restarted or swapped for another.
                backend = _connect(context)
                self._tune(backend, language := line.language)
                self._output(backend, line)
        with contextlib.suppress(prism.PrismError):
            backend.stop()

    def _output(self, backend: "Backend", line: _Line) -> None:
        # A voice whose speed nobody has chosen keeps the system's.
        self._rate_chosen |= line.rate != _USUAL_RATE
        if self._rate_chosen and backend.features.supports_set_rate:
            backend.rate = line.rate
        # Unlike `speak`, this also reaches a braille display.
        backend.output(line.text, line.interrupt)

    def _tune(self, backend: "Backend", language: str) -> None:
        """A screen reader lets nobody choose its voice."""
        from prism import PrismError

        with contextlib.suppress(PrismError):
            if backend.features.supports_set_voice and not _pick_voice(backend, language):
                self.failures.put(SpeechFailure.NO_VOICE)


class Speech:
    """The game's voice. No method raises, and only `close` waits."""

    def __init__(self, narrate: bool) -> None:
        self.narrate = narrate
        self._voice: _Voice | None = None
        self.language, self.rate = "en", _USUAL_RATE
        self._reader_found = threading.Event()

    def look_for_screen_reader(self) -> None:
        """Off the loop. Where speech cannot work, nobody has asked for it, so nothing is said."""

        def look() -> None:
            with contextlib.suppress(Exception):
                if _screen_reader_runs():
                    self._reader_found.set()

        threading.Thread(target=look, name="speech", daemon=True).start()

    def take_screen_reader(self) -> bool:
        """Whether one has been found. It says so once."""
        if found := self._reader_found.is_set():
            self._reader_found.clear()
        return found

    def enable(self, on: bool) -> None:
        """Turn the voice on or off. After a failure, off and on again makes a new attempt."""
        if on and self._voice is None:
            self._voice = _Voice()
            self._voice.start()
        elif not on and self._voice is not None:
            self._voice.lines.put(None)
            self._voice = None

    def say(self, text: str, *, interrupt: bool = True) -> None:
        """Say one line, cutting short the one before it unless `interrupt` is false."""
        # A player's name can hold anything: NUL and lone surrogates would stop the voice.
        line = re.sub("[\0- \x7f-\x9f\ud800-\udfff]+", " ", text).strip()
        if not line:
            return
        if self.narrate:
            self._print(line)
        if self._voice is not None and not self._voice.failed:
            self._voice.lines.put(_Line(line, interrupt, self.language, self.rate))

    def take_failure(self) -> SpeechFailure | None:
        """What the player should be told, each thing once."""
        if self._voice is None or self._voice.failures.empty():
            return None
        return self._voice.failures.get()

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
