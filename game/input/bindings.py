"""Which key or button does what."""

from collections.abc import Mapping

import pygame

from game.input.actions import FALLBACKS, Action, Device
from game.input.labels import Label, Make, Named, Numbered

# These cannot be remapped, so no choice of keys can lock a player out.
FIXED_KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_RETURN: Action.CHECK,
    pygame.K_KP_ENTER: Action.CHECK,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_TAB: Action.NEXT,
    pygame.K_F11: Action.FULLSCREEN,
}

_BUTTON_ORDER = (
    *(Action.SELECT, Action.DELETE, Action.CHECK, Action.PAUSE),
    *(Action.HINT, Action.CLEAR, Action.NOTES, Action.REREAD),
)
_DEFAULTS: dict[Device, dict[Action, int]] = {
    Device.KEYBOARD: {
        Action.SELECT: pygame.K_SPACE,
        Action.DELETE: pygame.K_BACKSPACE,
        Action.CHECK: pygame.K_c,
        Action.PAUSE: pygame.K_p,
        Action.HINT: pygame.K_h,
        Action.CLEAR: pygame.K_DELETE,
        Action.NOTES: pygame.K_n,
        Action.REREAD: pygame.K_r,
        Action.UNDO: pygame.K_u,
        Action.UP: pygame.K_w,
        Action.DOWN: pygame.K_s,
        Action.LEFT: pygame.K_a,
        Action.RIGHT: pygame.K_d,
    },
    Device.PAD: {
        action: Make.XBOX.value.index(name)
        for action, name in zip(
            _BUTTON_ORDER, ("A", "B", "X", "Start", "LB", "RB", "Y", "Back"), strict=True
        )
    },
    Device.STICK: {action: button for button, action in enumerate(_BUTTON_ORDER)},
}
REMAPPABLE = tuple(_DEFAULTS)
_NAMED_KEYS = {
    pygame.K_SPACE: Named.SPACE,
    pygame.K_BACKSPACE: Named.BACKSPACE,
    pygame.K_DELETE: Named.DELETE,
}
_USUAL_KEYS = {Action.CHECK: Named.ENTER, Action.CLEAR: Named.ESCAPE, Action.BACK: Named.ESCAPE}

# MAME and I-PAC defaults by scancode: the stick, then buttons 1 and up, then Start.
_CABINET_ACTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
_CABINET_BUTTONS = (
    Action.SELECT,
    Action.DELETE,
    Action.CHECK,
    Action.NOTES,
    Action.HINT,
    Action.CLEAR,
)
_CABINET_KEYS = (
    ("UP", "DOWN", "LEFT", "RIGHT", "LCTRL", "LALT", "SPACE", "LSHIFT", "Z", "X", "1"),
    ("R", "F", "D", "G", "A", "S", "Q", "W", "I", "K", "2"),
)
CABINET: dict[int, tuple[int, Action]] = {
    getattr(pygame, f"KSCAN_{key}"): (player, action)
    for player, keys in enumerate(_CABINET_KEYS)
    for key, action in zip(keys, (*_CABINET_ACTIONS, *_CABINET_BUTTONS, Action.PAUSE), strict=True)
}
_CABINET_LABELS: dict[Action, Label] = {
    **{action: Numbered(number) for number, action in enumerate(_CABINET_BUTTONS, 1)},
    Action.PAUSE: "Start",
}


def code_label(device: Device, code: int, make: Make) -> Label:
    if device is Device.KEYBOARD:
        return _NAMED_KEYS.get(code) or pygame.key.name(code, use_compat=False) or "?"
    return make.label(code) if device is Device.PAD else Numbered(code + 1)


def _is_whole(device: Device, table: object) -> bool:
    """Whether a stored table gives each action a code of its own."""
    return (
        isinstance(table, dict)
        and table.keys() == _DEFAULTS[device].keys()
        and all(type(code) is int and 0 <= code < 2**31 for code in table.values())
        and len(set(table.values())) == len(table)
    )


class Bindings:
    def __init__(self, stored: Mapping[str, Mapping[str, int]]) -> None:
        self.tables = {
            device: {action: stored[device][action] for action in default}
            if _is_whole(device, stored.get(device))
            else dict(default)
            for device, default in _DEFAULTS.items()
        }

    def stored(self) -> dict[str, dict[str, int]]:
        return {
            device.value: {action.value: code for action, code in table.items()}
            for device, table in self.tables.items()
            if table != _DEFAULTS[device]
        }

    def action(self, device: Device, code: int) -> Action | None:
        return next((action for action, own in self.tables[device].items() if own == code), None)

    def bind(self, device: Device, action: Action, code: int) -> Action | None:
        """If another action had this code the two swap, and that action is returned."""
        table, other = self.tables[device], self.action(device, code)
        if other:
            table[other] = table[action]
        table[action] = code
        return None if other is action else other

    def label(self, device: Device, action: Action, make: Make) -> Label | None:
        """What to press on a device, if it has anything for the action."""
        if device is Device.MOUSE:
            device = Device.KEYBOARD
        code = self.tables.get(device, {}).get(action)
        if device is Device.KEYBOARD:
            if action in _USUAL_KEYS and code == _DEFAULTS[device].get(action):
                return _USUAL_KEYS[action]
        elif action is FALLBACKS[Action.DELETE]:
            return self.label(device, Action.DELETE, make)
        elif device is Device.CABINET:
            return _CABINET_LABELS.get(action)
        return None if code is None else code_label(device, code, make)
