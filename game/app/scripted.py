"""Runs the real app by script: SDL events in, frames stepped on a clock of its own."""

import random
from datetime import datetime

import pygame

from game.app.loop import App
from game.app.options import Options
from game.app.startup import Startup
from game.system.clock import Clock

FRAME = 1 / 60


class ScriptedApp:
    """`wall` is the calendar's time at launch, which a script may move by itself."""

    def __init__(self, options: Options, start: datetime, seed: int = 0) -> None:
        self.seconds, self.wall = 0.0, start.timestamp()
        clock = Clock(lambda: round(self.seconds * 1e9), lambda: self.wall + self.seconds)
        self.app = App(Startup(options, clock, random.Random(seed)))
        pygame.event.clear()
        self.step()

    def step(self, seconds: float = FRAME) -> None:
        """Let time pass, then run one frame."""
        self.seconds += seconds
        self.app.frame()

    def post_key(self, key: int, scancode: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, scancode=scancode, mod=0))

    def key(self, key: int, scancode: int = 0) -> None:
        self.post_key(key, scancode)
        self.step()

    def type_code(self, code: str) -> None:
        for digit in code:
            self.key(ord(digit), getattr(pygame, f"KSCAN_{digit}"))

    def guess(self, code: str) -> None:
        self.type_code(code)
        self.key(pygame.K_RETURN)
