"""Easy's own screens. It is played on the one-player board."""

from game.scenes.easy.presentation import EASY

PRESENTATIONS = (EASY,)
