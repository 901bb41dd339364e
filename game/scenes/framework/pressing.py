"""Telling a press from a movement or a release."""

from game.input.actions import Input, Pointer, Press, Stroke


def is_a_press(item: Input) -> bool:
    """A key, a button, or a finger going down."""
    return isinstance(item, Press) or (isinstance(item, Pointer) and item.stroke is Stroke.DOWN)
