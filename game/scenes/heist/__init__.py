"""Screens of Heist: its levels, the choices between doors, a door, its tools, and the end."""

from game.scenes.heist.presentation import HEIST

PRESENTATIONS = (HEIST,)
