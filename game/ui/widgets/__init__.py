"""Text, buttons and panels, which every screen is built from."""

from game.ui.widgets.branding import Branding
from game.ui.widgets.buttons import Button, Key, cycled, stepper, toggle
from game.ui.widgets.lettering import Glow, Title
from game.ui.widgets.nameplate import InVenueColour
from game.ui.widgets.panels import (
    Display,
    Entrance,
    Meter,
    Panel,
    Picture,
    Replacing,
    Stamped,
    Strip,
    figure,
    glyph,
    poster,
    stat,
)
from game.ui.widgets.stick import MIDDLE_KEY, join_ends, phone_boxes, spring_back
from game.ui.widgets.text import CountUp, Heading, Text, caption, label

__all__ = [
    "MIDDLE_KEY",
    "Branding",
    "Button",
    "CountUp",
    "Display",
    "Entrance",
    "Glow",
    "Heading",
    "InVenueColour",
    "Key",
    "Meter",
    "Panel",
    "Picture",
    "Replacing",
    "Stamped",
    "Strip",
    "Text",
    "Title",
    "caption",
    "cycled",
    "figure",
    "glyph",
    "join_ends",
    "label",
    "phone_boxes",
    "poster",
    "spring_back",
    "stat",
    "stepper",
    "toggle",
]
