"""What is printed rather than shown."""

from game.ui.paper.worksheet import worksheet

__all__ = ["worksheet"]
