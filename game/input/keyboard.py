"""Keys, on a desktop keyboard or on a cabinet's keyboard encoder."""

import pygame

from game.input.actions import Action, Device, Press
from game.input.bindings import CABINET, FIXED_KEYS, Bindings

# By scancode: French and Czech digit rows type no digits, nor does a keypad without NumLock.
_DIGITS = {
    getattr(pygame, f"KSCAN_{row}{digit}"): digit for row in ("", "KP_") for digit in "0123456789"
}
_LAST_LATIN = 0x24F
_EDITING_KEYS = FIXED_KEYS | {pygame.K_BACKSPACE: Action.DELETE, pygame.K_DELETE: Action.CLEAR}
_SHORTCUT_MODS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_ALT_GR_ON_WINDOWS = pygame.KMOD_LCTRL | pygame.KMOD_RALT
_MODIFIER_KEYS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


def _is_shortcut(event: pygame.Event) -> bool:
    """Whether Ctrl, Alt or Cmd is held. AltGr is not one, and a player may bind Ctrl itself."""
    held = event.mod & _SHORTCUT_MODS
    alt_gr = held == _ALT_GR_ON_WINDOWS or (
        event.mod & pygame.KMOD_MODE and held == pygame.KMOD_RALT
    )
    return bool(held) and not alt_gr and event.scancode not in _MODIFIER_KEYS


def cabinet_press(event: pygame.Event) -> Press:
    if event.scancode == pygame.KSCAN_RETURN:  # So that whoever has a keyboard can undo the choice.
        return Press(Device.CABINET, Action.SELECT)
    player, action = CABINET.get(event.scancode, (None, None))
    return Press(Device.CABINET, action, player=player)


def _key(event: pygame.Event) -> int:
    """A letter of another script stands for the Latin one in its place."""
    key: int = event.key
    if key > _LAST_LATIN and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        key = pygame.K_a + event.scancode - pygame.KSCAN_A
    return key


def is_paste(event: pygame.Event) -> bool:
    if event.key == pygame.K_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    return _key(event) == pygame.K_v and _is_shortcut(event) and not event.mod & pygame.KMOD_ALT


def key_press(event: pygame.Event, bindings: Bindings, *, typing: bool) -> Press:
    """While a name is typed, only editing keys act: letters arrive as text instead."""
    key = _key(event)
    if _is_shortcut(event):
        alt_enter = event.mod & pygame.KMOD_ALT and FIXED_KEYS.get(key) is Action.CHECK
        return Press(Device.KEYBOARD, Action.FULLSCREEN if alt_enter else None)
    if key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT:
        return Press(Device.KEYBOARD, Action.PREVIOUS)
    if typing:
        return Press(Device.KEYBOARD, _EDITING_KEYS.get(key))
    if event.scancode in _DIGITS:
        return Press(Device.KEYBOARD, digit=_DIGITS[event.scancode])
    if key in FIXED_KEYS:
        return Press(Device.KEYBOARD, FIXED_KEYS[key])
    return Press(Device.KEYBOARD, bindings.action(Device.KEYBOARD, key), key)
