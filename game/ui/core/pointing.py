"""Taps, clicks, drags and scrolling. Each finger is followed alone, so a palm blocks nothing."""

import math
from dataclasses import dataclass, field
from functools import partial

from game.input.actions import Device, Pointer, Stroke
from game.ui.core.page import Command, Control, Page, Viewport
from game.ui.core.scroll import arrows
from game.ui.paint import centred
from game.ui.paint.sprite import Sprite

_SLOP = 14
_RESTING_SECONDS = 1.0
_WHEEL_STEP = 48
_MOST_CONTACTS = 20
_FINGERTIP = (34, 44)
"""The least part of a control that a finger is trusted to hit, in units and in pixels."""

_Point = tuple[int, int]


@dataclass(eq=False, repr=False)
class _Contact:
    control: str
    start: _Point
    place: _Point
    since: float
    dragging: bool = False
    scrolling: bool = False
    holding: bool = False
    swept: set[str] = field(default_factory=set)


def _control_at(page: Page, place: _Point, device: Device) -> Control | None:
    controls = (*page.controls.values(), *page.spots)
    under = next((c for c in controls if c.visible.collidepoint(place)), None)
    least = 0 if device is Device.MOUSE else max(page.style.px(_FINGERTIP[0]), _FINGERTIP[1])
    for part in under.parts if under else ():
        if part.rect.collidepoint(place) and min(part.rect.size) >= least:
            return part
    return under


def _sweep(
    page: Page, contact: _Contact, place: _Point, device: Device
) -> tuple[Control, Command] | None:
    """Work every control that a drag has crossed since its last event, starting with its first."""
    source = page.find(contact.control)
    still = not contact.swept and math.dist(contact.start, place) <= page.style.px(_SLOP)
    if still or not source or not source.sweep or source.viewport:
        return None
    (x, y), commands = contact.place if contact.swept else contact.start, []
    steps = math.ceil(math.dist((x, y), place) / page.style.px(_SLOP / 2))
    for step in range(1, steps + 1):
        point = (x + (place[0] - x) * step // steps, y + (place[1] - y) * step // steps)
        under = _control_at(page, point, device)
        if under and under.sweep and under is not source and under.id not in contact.swept:
            if not contact.swept:
                commands.append(source.command)
            contact.swept.add(under.id)
            commands.append(under.sweep)

    def work() -> None:
        for command in commands:
            command()

    return (source, work) if commands else None


def _viewport_at(page: Page, place: _Point) -> Viewport | None:
    return next(
        (each for each in page.viewports if each.rect.collidepoint(place)),
        None,
    )


class Pointing:
    """`changed` is set when controls have moved, `restyled` when they only look different."""

    def __init__(self) -> None:
        self._contacts: dict[tuple[Device, int], _Contact] = {}
        self._mouse: _Point = (0, 0)
        self.changed = self.restyled = False

    def wheel(self, page: Page, notches: float) -> None:
        viewport = _viewport_at(page, self._mouse) or next(iter(page.viewports), None)
        self._scroll(page, viewport, -page.style.px(notches * _WHEEL_STEP))

    def _scroll(self, page: Page, viewport: Viewport | None, by: int) -> None:
        self.changed |= bool(viewport and page.interaction.scroll(viewport, by))

    def _press_arrow(self, page: Page, place: _Point) -> bool:
        """Scroll, if an arrow of a scrolling box is here. What lies under it is not pressed."""
        if viewport := _viewport_at(page, place):
            for way, tab in arrows(page, viewport).items():
                if tab.inflate((page.style.px(_SLOP),) * 2).collidepoint(place):
                    self._scroll(page, viewport, way * viewport.step)
                    return True
        return False

    def follow(
        self, page: Page, pointer: Pointer, now: float, *, drag: bool
    ) -> tuple[Control, Command] | None:
        """Give the control that this stroke has worked, if any, and what to run."""
        width, height = page.style.size
        key, place = (pointer.device, pointer.id), (int(pointer.x * width), int(pointer.y * height))
        under, worked = _control_at(page, place, pointer.device), None
        if pointer.stroke is Stroke.SECONDARY:
            return (under, under.secondary) if under and under.secondary else None
        if pointer.stroke is Stroke.DOWN:
            if self._press_arrow(page, place):
                under = None
            self._contacts[key] = _Contact(under.id if under else "", place, place, now)
            if under and under.release:
                self._contacts[key].holding, worked = True, (under, under.command)
            if len(self._contacts) > _MOST_CONTACTS:  # A driver lost their releases.
                del self._contacts[next(iter(self._contacts))]
        elif contact := self._contacts.get(key):
            worked = _sweep(page, contact, place, pointer.device)
            self._move(page, contact, place, drag=drag)
            if pointer.stroke is Stroke.UP:
                del self._contacts[key]
                worked = worked or self._release(page, contact, under, now)
        for held in self._contacts.values():
            if held.holding and held.control not in page.controls:
                held.control = ""
        hover = ""
        if pointer.device is Device.MOUSE is page.device:
            self._mouse, hover = place, under.id if under else ""
        pressed = frozenset(filter(None, (contact.control for contact in self._contacts.values())))
        self.restyled |= (hover, pressed) != (page.interaction.hover, page.interaction.pressed)
        page.interaction.hover, page.interaction.pressed = hover, pressed
        return worked

    def _move(self, page: Page, contact: _Contact, place: _Point, *, drag: bool) -> None:
        if math.dist(contact.start, place) > page.style.px(_SLOP) and not contact.scrolling:
            control = page.controls.get(contact.control)
            if drag and control and control.cargo:
                contact.dragging = True
            elif _viewport_at(page, contact.start) and not contact.holding:
                contact.scrolling, contact.control = True, ""
        if contact.scrolling:
            self._scroll(page, _viewport_at(page, contact.start), contact.place[1] - place[1])
        self.restyled |= contact.dragging
        contact.place = place

    def _release(
        self, page: Page, contact: _Contact, under: Control | None, now: float
    ) -> tuple[Control, Command] | None:
        source = page.find(contact.control)
        if source is None or contact.holding or contact.swept:
            return None
        # What lay on the screen while another finger tapped is a palm: lifting it does nothing.
        for other in self._contacts.values():
            if now - other.since > _RESTING_SECONDS and not other.holding:
                other.control = ""
        if contact.dragging and source.cargo and under and under.drop:
            return under, partial(under.drop, source.cargo[0])
        slipped = math.dist(contact.start, contact.place) <= page.style.px(_SLOP)
        return (source, source.command) if under is source or slipped else None

    def carried(self, page: Page) -> list[Sprite]:
        return [
            centred(control.cargo[1], contact.place)
            for contact in self._contacts.values()
            if contact.dragging
            and (control := page.controls.get(contact.control))
            and control.cargo
        ]
