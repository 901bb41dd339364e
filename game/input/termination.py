"""SIGTERM as an event of its own, so that a kiosk can tell it from Alt+F4 and Cmd+Q."""

import signal

import pygame

TERMINATE = pygame.event.custom_type()


def queue_sigterm() -> None:
    """From now on SIGTERM waits its turn among the inputs, so the game is saved before it ends."""
    signal.signal(signal.SIGTERM, lambda *_: pygame.event.post(pygame.Event(TERMINATE)))
