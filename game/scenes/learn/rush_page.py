"""How to play's page on Rush."""

from game.rules.rush import BEST_COMBO, IN_A_ROW, POINTS_PER_GRADE
from game.scenes.learn.pages import ManualPage, Reader
from game.text.modes import mode_title
from game.text.translation import tr
from game.ui.core import Column
from game.ui.paint import NEVER, Metal
from game.ui.vault import Door, Lamps, combo_meter


def rush_page(reader: Reader) -> ManualPage:
    streak, combo = IN_A_ROW + 2, 2
    door = Door(Metal.VIOLET, lamps=Lamps(3, 2), size=140)
    return ManualPage(
        mode_title("rush"),
        Column(door, combo_meter(streak, combo, NEVER)),
        tr("Combo: {combo}. In a row: {streak}.", combo=combo, streak=streak),
        [
            tr("Only one code fits all the rows. Open as many safes as you can in 3 minutes!"),
            tr(
                "An easy safe scores {points}, and harder ones more. Every 3 in a row raise "
                "your combo, up to ×{most}.",
                points=POINTS_PER_GRADE,
                most=BEST_COMBO,
            ),
            tr("A wrong answer costs 10 seconds and your combo."),
        ],
    )
