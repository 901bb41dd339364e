"""Layout, the laid-out page, and pointing at it."""

from game.ui.core.cached import Cached
from game.ui.core.layout import (
    Adaptive,
    Box,
    Column,
    Fitting,
    Flow,
    Grid,
    LeftToRight,
    Line,
    Node,
    Scenery,
    Space,
    Wrapper,
    Zoom,
    first_that_fits,
)
from game.ui.core.page import Command, Control, Interaction, Page
from game.ui.core.scroll import Scroll
from game.ui.core.spoken import Spoken

__all__ = [
    "Adaptive",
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
    "Scenery",
    "Scroll",
    "Space",
    "Spoken",
    "Wrapper",
    "Zoom",
    "first_that_fits",
]
