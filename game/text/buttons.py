"""The names of keys and buttons."""

from game.input.actions import Action, Device
from game.input.labels import Label, Named, Numbered
from game.text.translation import tr, trc

_SHAPES = {Named.CROSS: "×", Named.CIRCLE: "○", Named.SQUARE: "□", Named.TRIANGLE: "△"}


def button_name(label: Label | None) -> str:
    """For a sentence, or to be spoken. It is empty if there is no such button."""
    match label:
        case Named():
            return _word(label)
        case Numbered(number):
            return tr("Button {number}", number=number)
    return label or ""


def button_cap(label: Label | None) -> str:
    """The short form, for a badge on the screen."""
    match label:
        case Named() if label in _SHAPES:
            return _SHAPES[label]
        case Numbered(number):
            # Translators: short for "Button 3", on a small badge.
            return trc("button", "B{number}", number=number)
    return button_name(label)


def _word(label: Named) -> str:
    match label:
        case Named.ENTER:
            return trc("key", "Enter")
        case Named.ESCAPE:
            return trc("key", "Esc")
        case Named.SPACE:
            return trc("key", "Space")
        case Named.BACKSPACE:
            return trc("key", "Backspace")
        case Named.DELETE:
            return trc("key", "Delete")
        case Named.CROSS:
            return trc("PlayStation button", "Cross")
        case Named.CIRCLE:
            return trc("PlayStation button", "Circle")
        case Named.SQUARE:
            return trc("PlayStation button", "Square")
        case Named.TRIANGLE:
            return trc("PlayStation button", "Triangle")


def device_title(device: Device) -> str:
    return {
        Device.KEYBOARD: tr("Keyboard"),
        Device.MOUSE: tr("Mouse"),
        Device.TOUCH: tr("Touchscreen"),
        Device.PAD: tr("Gamepad"),
    }.get(device) or tr("Arcade stick")


def action_title(action: Action) -> str:
    """Empty for those that cannot be given another button."""
    return {
        Action.SELECT: tr("Place or press"),
        Action.DELETE: tr("Delete"),
        Action.CLEAR: tr("Clear the row"),
        Action.CHECK: trc("button", "Check"),
        Action.PAUSE: tr("Pause"),
        Action.HINT: tr("Hint"),
        Action.NOTES: tr("Notes"),
        Action.UNDO: tr("Undo"),
        Action.REREAD: tr("Say a row again"),
        Action.UP: trc("key", "Up"),
        Action.DOWN: trc("key", "Down"),
        Action.LEFT: trc("key", "Left"),
        Action.RIGHT: trc("key", "Right"),
    }.get(action, "")


def speech_shortcut(device: Device, pause: Label | None) -> str:
    if device.has_stick:
        return tr(
            "Hold {button} for 2 seconds to turn speech on or off.", button=button_name(pause)
        )
    return "" if device is Device.TOUCH else tr("F2 turns speech on or off.")
