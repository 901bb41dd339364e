"""Layout, the laid-out page, and pointing at it."""

from game.ui.core.cached import Cached
from game.ui.core.layout import (
    Box,
    Column,
    Fitting,
    Flow,
    Grid,
    LeftToRight,
    Line,
    Node,
    Space,
    Zoom,
    first_that_fits,
)
from game.ui.core.page import Command, Control, Interaction, Page
from game.ui.core.scroll import Scroll
from game.ui.core.spoken import Spoken

__all__ = [
    "Box",
    "Cached",
    "Column",
    "Command",
    "Control",
    "Fitting",
    "Flow",
    "Grid",
    "Interaction",
    "LeftToRight",
    "Line",
    "Node",
    "Page",
    "Scroll",
    "Space",
    "Spoken",
    "Zoom",
    "first_that_fits",
]
