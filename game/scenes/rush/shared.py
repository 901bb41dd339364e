"""What is shared of a Rush: its score, and a door for each safe, open or shut."""

from itertools import groupby

from game.rules.rush import Run
from game.scenes.framework import Shared
from game.text import formats
from game.text.results import points_words
from game.text.symbols import plain
from game.text.translation import tr
from game.ui.core import Grid, LeftToRight
from game.ui.paint import NEVER, Metal
from game.ui.vault import Door

_MOST_DOORS = 35
_A_LINE = 10


def shared_run(mode: str, run: Run, metal: Metal) -> Shared:
    """`mode` is the title of Rush."""
    opened = [answer.opened for answer in run.answers]
    longest = max((sum(answers) for _, answers in groupby(opened)), default=0)
    points = points_words(run.score)
    in_a_row = tr("Most in a row: {number}", number=longest)
    if run.long:
        mode = formats.sequence([mode, tr("6 minutes, not ranked")])
    if run.restored:
        mode = formats.labels([mode, tr("From a backup")])
    marks = "".join("●" if each else "×" for each in opened)
    rows = (marks[start : start + _A_LINE] for start in range(0, len(marks), _A_LINE))
    shown = opened[:_MOST_DOORS] or [False]
    doors = [Door(metal, opens=NEVER if each else None, size=28) for each in shown]
    return Shared(
        plain("\n".join([f"Codebreaker {mode} {run.day}", points, *rows, in_a_row])),
        points,
        formats.labels([mode, in_a_row]),
        LeftToRight(Grid(doors, round((1.4 * len(doors)) ** 0.5), gap=4)),
        tr("Opened: {opened}. Wrong: {missed}.", opened=run.opened, missed=len(run.missed)),
        won=run.score > 0,
    )
