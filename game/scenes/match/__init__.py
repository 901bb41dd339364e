"""Screens of Circle Diamond Square for two."""

from game.scenes.match.presentations import Digits, Matches

PRESENTATIONS = (Digits(), Matches())
