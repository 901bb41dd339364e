"""A patient player with one device, who reaches each control as a person would."""

from collections import deque
from copy import copy
from dataclasses import replace

import pygame

from game.input.actions import DIRECTIONS
from game.scenes import routes
from game.ui.widgets.focus import move_focus

_MOST_MOVES = 60
_LOOKING = 0.35  # at a new screen, so that the next press is no double click


def post_key(kind, name):
    """`name` is as in pygame's K_ and KSCAN_ constants."""
    key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
    scancode = getattr(pygame, f"KSCAN_{name}")
    pygame.event.post(pygame.Event(kind, key=key, scancode=scancode, mod=0))


def _leads_to(page, start, direction):
    ghost = copy(page)
    ghost.interaction = replace(
        page.interaction, focus=start, offsets=dict(page.interaction.offsets)
    )
    while ghost.interaction.focus == start and move_focus(ghost, direction):
        pass
    return ghost.interaction.focus


def _way_to(page, goal):
    """The first direction of the shortest walk to a control, planned on a copy of the page."""
    seen, walks = {page.interaction.focus}, deque([(page.interaction.focus, None)])
    while walks:
        place, first = walks.popleft()
        if place == goal:
            return first.name
        for action, direction in DIRECTIONS.items():
            if (reached := _leads_to(page, place, direction)) not in seen:
                seen.add(reached)
                walks.append((reached, first or action))
    raise AssertionError(f"no way from {page.interaction.focus} to {goal}")


class Hands:
    def __init__(self, driver):
        self.driver = driver

    def wait_until_heard(self):
        app = self.driver.app
        if app.clock.now < app.nav.top.deaf_until:
            self.driver.step(app.nav.top.deaf_until - app.clock.now + 0.01)
        initials = (
            isinstance(self.driver.route, routes.TextEntry) and self.driver.route.field.guarded
        )
        if initials and app.clock.now < app.nav.top.opened + 1:
            self.driver.step(1)

    def press(self, *controls):
        for control in controls:
            self.wait_until_heard()
            shown = self.driver.page.controls
            assert control in shown, f"{self.driver.route} has only {list(shown)}"
            self._work(control)

    def use(self, button, control):
        """Press a direct button, or on a device that has none, its control."""
        self.press(control)

    def enter(self, code):
        self.press(*(f"key-{symbol}" for symbol in code))

    def guess(self, *codes):
        for code in codes:
            self.enter(code)
            self.use("CHECK", "check")


class _Pointing(Hands):
    def _work(self, name):
        driver = self.driver
        scene, control = driver.app.nav.top, driver.page.controls[name]
        scene.stale |= scene.interaction.reveal(control.rect, control.viewport)
        self._point(name)
        if driver.app.nav.top is not scene:
            driver.step(_LOOKING)


class Mouse(_Pointing):
    def _point(self, name):
        self.driver.click(name)


class Finger(_Pointing):
    def _point(self, name):
        self.driver.tap(name)


class _Buttons(Hands):
    """`hold(name, down)` moves one of the device's buttons or directions."""

    def push(self, *names):
        for name in names:
            for down in (True, False):
                self.hold(name, down)
                self.driver.step()

    def use(self, button, control):
        self.wait_until_heard()
        self.push(button)

    def walk_to(self, control):
        for _ in range(_MOST_MOVES):
            if self.driver.page.interaction.focus == control:
                return
            self.push(_way_to(self.driver.page, control))
        raise AssertionError(f"never reached {control}")

    def _work(self, control):
        self.walk_to(control)
        self.push("SELECT")


def _named(keys):
    names = ("UP", "DOWN", "LEFT", "RIGHT", "SELECT", "DELETE", "CHECK", "PAUSE")
    return dict(zip(names, keys, strict=True))


class Keyboard(_Buttons):
    keys = _named(("UP", "DOWN", "LEFT", "RIGHT", "SPACE", "BACKSPACE", "RETURN", "P"))

    def hold(self, name, down):
        post_key(pygame.KEYDOWN if down else pygame.KEYUP, self.keys.get(name, name))

    def enter(self, code):
        self.wait_until_heard()
        self.driver.type_code(code)

    def _work(self, control):
        self.walk_to(control)
        self.push("RETURN" if self.driver.app.nav.top.typing else "SELECT")


class Cabinet(_Buttons):
    """One player's half of a MAME or I-PAC panel."""

    _PLAYERS = (
        _named(("UP", "DOWN", "LEFT", "RIGHT", "LCTRL", "LALT", "SPACE", "1")),
        _named(("R", "F", "D", "G", "A", "S", "Q", "2")),
    )

    def __init__(self, driver, player=0):
        super().__init__(driver)
        self.keys = self._PLAYERS[player]

    hold = Keyboard.hold


class Pad(_Buttons):
    """A real SDL joystick. A bare stick's directions are the bits of its hat."""

    _MAPPED = _named((11, 12, 13, 14, 0, 1, 2, 6))
    _BARE = _named((1, 4, 8, 2, 0, 1, 2, 3))

    def __init__(self, driver, pad):
        super().__init__(driver)
        self.pad = pad

    def hold(self, name, down):
        code = (self._BARE if self.pad.bare else self._MAPPED).get(name, name)
        if self.pad.bare and name in ("UP", "DOWN", "LEFT", "RIGHT"):
            self.pad.hat(code * down)
        else:
            self.pad.button(code, down)
