"""SIGTERM as an event of its own, so that a kiosk can tell it from Alt+F4 and Cmd+Q."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

TERMINATE = pygame.event.custom_type()


@contextmanager
def queued_sigterm() -> Iterator[None]:
    """Meanwhile SIGTERM waits its turn among the inputs, so the game is saved before it ends."""
    before = signal.signal(signal.SIGTERM, lambda *_: pygame.event.post(pygame.Event(TERMINATE)))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
