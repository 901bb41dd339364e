"""Screens of Rush: the run, its result, and another look at the safes that stayed shut."""

from game.scenes.rush.presentation import RUSH

PRESENTATIONS = (RUSH,)
