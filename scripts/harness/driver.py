"""The scripted app with hands and ears: it can tap, click and resize, and notes what it hears."""

import itertools
import os
from collections import deque
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pygame

from game.app.options import Options
from game.app.scripted import FRAME, ScriptedApp
from game.scenes import routes
from game.system.audio import Sound
from game.system.documents import Documents
from game.text.symbols import plain
from game.text.translation.languages import Language
from game.ui.core import Page

NOON = datetime(2026, 12, 25, 12)
_MOST_FRAMES = 20_000
_MEMORY = 500


def use_no_hardware() -> None:
    """SDL reads these when it starts. A display that the caller has chosen is kept."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"


def counted_time() -> SimpleNamespace:
    """For `jobs.time`: a search then gets as many slices a frame on any machine, at any load."""
    return SimpleNamespace(perf_counter_ns=itertools.count(0, 500_000).__next__)


class Driver(ScriptedApp):
    def __init__(self, folder: Path, start: datetime = NOON, seed: int = 0, **options: Any) -> None:
        use_no_hardware()
        super().__init__(Options(folder, **{"size": (800, 480), **options}), start, seed)
        self.said: deque[str] = deque(maxlen=_MEMORY)
        self.lines: deque[str] = deque(maxlen=_MEMORY)
        """What was said, with the marks round names still in it."""
        self.heard: deque[Sound] = deque(maxlen=_MEMORY)
        self.browsed: deque[Path] = deque(maxlen=_MEMORY)
        speech, audio = self.app.output.speech, self.app.output.audio
        say, play = speech.say, audio.play

        def hear_line(text: str, *, interrupt: bool = True) -> None:
            self.said.append(text)
            say(text, interrupt=interrupt)

        def hear_sound(sound: Sound) -> None:
            self.heard.append(sound)
            play(sound)

        def browse(path: Path) -> bool:
            self.browsed.append(path)
            return True

        def note_lines() -> None:
            self.lines += self.app.output.lines
            flush()

        flush = self.app.output.flush
        vars(speech)["say"], vars(audio)["play"] = hear_line, hear_sound
        vars(self.app.supply(Documents))["open"] = browse
        vars(self.app.output)["flush"] = note_lines

    @property
    def page(self) -> Page:
        return self.app.stage.page

    @property
    def route(self) -> Any:
        return self.app.nav.top.route

    @property
    def text(self) -> str:
        """All the words on the screen, a message over it included."""
        toast = self.app.output.toast
        texts = [*(text.text for text in self.page.texts), toast.text if toast else ""]
        return plain(" ".join(texts))

    def speak(self, language: Language) -> None:
        self.app.languages.include(language)
        self.app.profile.change(language=language.code)

    def open(self, route: routes.Route) -> None:
        self.app.nav.go(route)
        self.step()

    def wait(self, seconds: float, frame: float = 0.1) -> None:
        for _ in range(round(seconds / frame)):
            self.step(frame)

    def until(self, done: Callable[[], object], frame: float = 0.1) -> None:
        for _ in range(_MOST_FRAMES):
            if done():
                return
            self.step(frame)
        raise TimeoutError(f"still waiting on {self.route}")

    def settle(self) -> None:
        """Let searches and animations end."""
        self.step()
        self.until(lambda: not self.app.nav.top.worker.busy, FRAME)
        self.step(0.7)
        if self.app.clock.now < self.page.moving_until:
            self.step(self.page.moving_until - self.app.clock.now + FRAME)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.step(0.4)  # Any sooner after the last, and it is a drag.

    def place_of(self, control: str) -> tuple[float, float]:
        """The middle of a control, as fractions of the canvas."""
        x, y = self.page.controls[control].visible.center
        return x / self.page.style.size[0], y / self.page.style.size[1]

    def post_finger(self, kind: int, place: tuple[float, float], finger: int = 0) -> None:
        pygame.event.post(pygame.Event(kind, touch_id=1, finger_id=finger, x=place[0], y=place[1]))

    def post_mouse(self, kind: int, place: tuple[float, float], **extra: object) -> None:
        width, height = self.app.window.native.size
        position = (int(place[0] * width), int(place[1] * height))
        pygame.event.post(pygame.Event(kind, {"pos": position, "button": 1, **extra}))

    def tap(self, *controls: str, finger: int = 0) -> None:
        for control in controls:
            place = self.place_of(control)
            for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
                self.post_finger(kind, place, finger)
                self.step()

    def click(self, *controls: str) -> None:
        for control in controls:
            place = self.place_of(control)
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.post_mouse(kind, place)
                self.step()

    def write(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.step()

    def pixels(self) -> bytes:
        return pygame.image.tobytes(self.app.window.canvas, "RGB")
