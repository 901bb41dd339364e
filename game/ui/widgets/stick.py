"""Keys that a stick reaches in few pushes."""

from collections.abc import Sequence

from pygame import Rect

from game.input.actions import Action
from game.ui.core import Control, Interaction

MIDDLE_KEY = "key-5"
_LINES = ("123", "4560", "789")


def phone_boxes(rect: Rect, largest: int) -> dict[str, Rect]:
    """Where each digit goes: round the 5, as on a phone, with the 0 at the side."""
    down = min(rect.h // len(_LINES), rect.w // 4, largest)
    across = min(rect.w // 4, down * 3 // 2)
    boxes = {}
    for line, digits in enumerate(_LINES):
        for column, digit in enumerate(digits):
            centre = (rect.centerx + (column - 1.5) * across, rect.centery + (line - 1) * down)
            boxes[digit] = Rect(0, 0, down, down).move_to(center=centre)
    return boxes


def spring_back(interaction: Interaction, key: Control) -> None:
    """After the press the focus is on the 5 again, so a digit is always the same flick."""
    press = key.command

    def command() -> None:
        press()
        if interaction.focus == key.id:
            interaction.focus = MIDDLE_KEY

    key.command = command


def join_ends(line: Sequence[Control]) -> None:
    """Left from the first key leads to the last, and right from the last to the first."""
    line[0].leads = {Action.LEFT: line[-1].id}
    line[-1].leads = {Action.RIGHT: line[0].id}
