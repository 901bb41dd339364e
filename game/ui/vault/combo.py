"""Rush's combo meter."""

from game.rules.rush import BEST_COMBO, IN_A_ROW
from game.text import formats
from game.text.translation import tr
from game.ui.core import Line, Node
from game.ui.widgets import Display, Glow, Heading, Meter, Stamped, label


def combo_meter(streak: int, combo: int, raised: float) -> Node:
    """A lamp for each safe in a row towards the next combo. `raised` is when it last rose."""
    lit = IN_A_ROW if combo == BEST_COMBO else streak % IN_A_ROW
    times = Glow(Heading(formats.code(f"×{combo}"), 26, "good" if combo > 1 else "dim"))
    lamps = (Meter(float(lamp < lit)).grown() for lamp in range(IN_A_ROW))
    return Display(Line(label(tr("Combo")), *lamps, Stamped(times, raised)), (14, 4))
