"""Easing curves. Each takes how far along a movement is, from 0 to 1."""

import math

NEVER = -1e9
"""The start of an animation that is not to be seen."""


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def shake(t: float) -> float:
    return math.sin(t * math.tau * 2.5) * (1 - t)


def between(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def part(now: float, start: float, length: float) -> float:
    """How far along a movement is at a given time."""
    return min(1.0, max(0.0, (now - start) / length))
