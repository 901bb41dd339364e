"""Pictures, drawn at the size asked for and cached."""

from game.ui.art.icons import icon
from game.ui.art.scenery import LOGO_ASPECT, logo

__all__ = ["LOGO_ASPECT", "icon", "logo"]
