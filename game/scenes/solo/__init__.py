"""Screens of the one-player games."""

from game.scenes.solo.presentations import Classic, Custom, Daily, Hard

PRESENTATIONS = (
    Classic(),
    Hard(),
    Daily(),
    Custom(),
)
