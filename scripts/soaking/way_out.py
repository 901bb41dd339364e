"""Proves that a screen can be left: by one device alone, and on a kiosk by walking away."""

import random

from game.input.actions import DIRECTIONS, Action, Device
from game.kiosk.config import KioskConfig
from game.kiosk.overrides import Overrides
from game.scenes import routes
from game.ui.core import Control
from scripts.harness.driver import Driver
from scripts.harness.virtual_pad import VirtualPad
from scripts.soaking.hands import Hands

_EXITS = ("menu", "back", "cancel", "stay", "wake", "pause", "skip", "next")
_MOST_TRIES = 300
_PACE = 0.3
_IDLE_FRAME = 5.0


class StuckError(Exception):
    """A screen could not be left."""


def _point_at(driver: Driver, hands: Hands, target: Control, finger: int | None) -> None:
    if target.viewport and not target.visible:
        (width, height), port = driver.page.style.size, target.viewport.rect
        x, y, drag = port.centerx / width, port.centery / height, port.h / height / 2
        hands.point((x, y), (x, y + (drag if target.rect.top < port.top else -drag)), finger)()
    else:
        place = driver.place_of(target.id)
        hands.point(place, place, finger)()


def _next_press(driver: Driver, target: Control, keyboard: bool, rng: random.Random) -> Action:
    focus = driver.page.controls.get(driver.page.interaction.focus, target)
    if Action.PAUSE in target.actions and rng.random() < 0.1:
        return Action.PAUSE  # as its prompt says
    if rng.random() < 0.3:
        return Action.BACK if keyboard else Action.DELETE
    if focus is target:
        return Action.CHECK if keyboard and driver.app.nav.top.typing else Action.SELECT
    across, down = (
        target.rect.centerx - focus.rect.centerx,
        target.rect.centery - focus.rect.centery,
    )
    nearer = [action for action, (x, y) in DIRECTIONS.items() if x * across + y * down > 0]
    return rng.choice(nearer if nearer and rng.random() < 0.8 else list(DIRECTIONS))


def reach_menu(driver: Driver, hands: Hands, rng: random.Random) -> None:
    """Head for whatever looks like an exit, with one kind of device chosen at random."""
    start = type(driver.route).__name__
    device = rng.choice((hands.keys, Device.MOUSE, Device.TOUCH, Device.PAD, Device.STICK))
    pad: VirtualPad | None = None
    if device in (Device.PAD, Device.STICK):
        # Left alone with it, so that no other pad holds the turn.
        for other in list(hands.pads):
            hands.unplug(other)
        hands.plug(bare=device is Device.STICK)
        (pad,) = hands.pads
    for _ in range(_MOST_TRIES):
        driver.step(_PACE)
        if isinstance(driver.route, routes.Menu):
            return
        controls = driver.page.controls
        if not controls:  # Any press wakes a closed kiosk.
            if device.points:
                hands.point((0.5, 0.5), (0.5, 0.5), 0 if device is Device.TOUCH else None)()
            else:
                hands.act(Action.CHECK, pad)()
            continue
        exits = [controls[name] for name in _EXITS if name in controls]
        target = exits[0] if exits else rng.choice(list(controls.values()))
        if device.points:
            _point_at(driver, hands, target, 0 if device is Device.TOUCH else None)
        else:
            action = _next_press(driver, target, device is Device.KEYBOARD, rng)
            hands.act(action, pad, driver.app.nav.top.player or 0)()
    end = type(driver.route).__name__
    raise StuckError(f"{device} alone did not get from {start} to the menu; it ended on {end}")


def reach_attract(driver: Driver, file: KioskConfig) -> None:
    kiosk = Overrides(file, driver.app.profile.disk.settings).config  # The panel can change them.
    start = type(driver.route).__name__
    allowed = max(kiosk.idle_game, kiosk.idle_other) + kiosk.countdown + 2 * _IDLE_FRAME
    if isinstance(driver.route, routes.Rush):
        allowed += kiosk.idle_other  # Its clock may end it, and a result gets a wait of its own.
    for _ in range(round(allowed / _IDLE_FRAME)):
        driver.step(_IDLE_FRAME)
        if isinstance(driver.route, routes.Attract | routes.Closed):
            return
    raise StuckError(f"{allowed:.0f} s without input did not get from {start} to attract mode")
