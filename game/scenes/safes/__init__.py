"""Screens of the safes: the wall, a lesson, a safe, its result and how it is opened."""

from game.scenes.safes.presentation import SAFES

PRESENTATIONS = (SAFES,)
