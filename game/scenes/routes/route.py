"""What every route is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Route:
    """Names a screen. Its fields are what the screen is opened on.

    One with no fields needs no decorator of its own, each of which slows the start.
    """
