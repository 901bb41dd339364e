"""The one layer between SDL's events and the game."""

from collections import deque
from collections.abc import Callable, Iterator

import pygame

from game.input.actions import (
    Action,
    Composing,
    Device,
    Input,
    Pasted,
    Pointer,
    Press,
    Signal,
    Stroke,
    Typed,
    Wheel,
)
from game.input.bindings import Bindings, code_label
from game.input.holds import Holds
from game.input.keyboard import cabinet_press, is_paste, key_press
from game.input.labels import Label
from game.input.pads import PAD_EVENTS, Pads
from game.input.pointers import POINTER_EVENTS, Pointers
from game.input.termination import TERMINATE


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


class Mapper:
    """`device` is the one used last, which prompts and the focus ring follow."""

    def __init__(
        self,
        window: pygame.Window,
        upright: Callable[[float, float], tuple[float, float]],
        first_device: Device,
    ) -> None:
        self._window = window
        self.cabinet = first_device is Device.CABINET
        """The keys are read as a cabinet's encoder sends them."""
        self._cabinet_players = 1
        self._has_keyboard = first_device is not Device.TOUCH
        self._holds = Holds()
        self._pointers = Pointers(upright)
        self._typing = False
        self._composing = False
        self._screensaver = pygame.display.get_allow_screensaver()
        self._unread: deque[pygame.Event] = deque()
        self.pads = Pads(self._holds)
        self.bindings = Bindings({})
        self.device = first_device
        self._use(first_device)
        pygame.key.stop_text_input()

    @property
    def players(self) -> int:
        """How many people can have controls of their own."""
        return max(self._cabinet_players if self.cabinet else 1, self.pads.first_free_seat)

    def label(self, action: Action) -> Label | None:
        """What to press on the device in hand, if it has anything for the action."""
        if self.device is Device.MOUSE and (self.cabinet or not self._has_keyboard):
            return None  # A kiosk's or a cabinet's mouse or trackball has no keys beside it.
        return self.bindings.label(self.device, action, self.pads.make)

    def code_label(self, device: Device, code: int) -> Label:
        return code_label(device, code, self.pads.make)

    def claim(self, press: Press) -> Callable[[], bool]:
        """For a control that is held, or must not repeat. Gives a way to ask if it is down."""
        return self._holds.claim(press)

    def set_typing(self, typing: bool) -> None:
        # Text input stays off otherwise, or an input method could swallow the game's keys.
        typing = typing and not self.cabinet
        if typing != self._typing:
            self._typing, self._composing = typing, False
            # Or a Backspace that is still held would go on to leave the next screen.
            self._holds.release(Device.KEYBOARD)
            # An input method opens its list of candidates here: under the field, over our keys.
            width, height = self._window.size
            pygame.key.set_text_input_rect((width // 3, height // 3, width // 3, 1))
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def read(self, now: float) -> Iterator[Input | Signal]:
        """Lazy, so that a key which changes the screen also changes how the next one is read."""
        # Kept between calls, so that an error in one input loses none of those behind it.
        self._unread += pygame.event.get()
        while self._unread:
            for item in self._translate(self._unread.popleft(), now):
                if isinstance(item, Press | Pointer):
                    # A touch driver's twin click moves the mouse too.
                    hovering = isinstance(item, Pointer) and item.stroke is Stroke.MOVE
                    if item.device is not self.device and not (
                        hovering and self.device is Device.TOUCH
                    ):
                        self._use(item.device)
                yield item
        self.pads.end_frame(now)
        yield from self._holds.due(now)
        # Desktops do not count a pad's presses as activity.
        pygame.display.set_allow_screensaver(self._screensaver and not self.pads.in_use(now))

    def _use(self, device: Device) -> None:
        self.device = device
        pygame.mouse.set_visible(device in (Device.MOUSE, Device.KEYBOARD))
        if device not in (Device.PAD, Device.STICK):
            self.pads.set_aside()

    def _translate(self, event: pygame.Event, now: float) -> Iterator[Input | Signal]:
        if event.type in PAD_EVENTS:
            yield from self.pads.read(event, self.bindings, now)
        elif event.type in POINTER_EVENTS:
            if pointer := self._pointers.read(event, self._window.size, now):
                self._holds.follow(pointer, now)
                yield pointer
        elif event.type == pygame.KEYDOWN:
            yield from self._key_down(event, now)
        elif event.type == pygame.KEYUP:
            self._holds.up((Device.KEYBOARD, event.scancode))
        elif event.type == pygame.TEXTINPUT and self._typing:
            self._composing = False
            yield Typed(event.text)
        elif event.type == pygame.TEXTEDITING and self._typing:
            self._composing = bool(event.text)
            yield Composing(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            yield Wheel(event.y)
        elif event.type == TERMINATE:
            yield Signal.TERMINATE
        elif signal := self._window_signal(event):
            yield signal

    def _key_down(self, event: pygame.Event, now: float) -> Iterator[Input | Signal]:
        key = (Device.KEYBOARD, event.scancode)
        if event.scancode == pygame.KSCAN_F2:
            yield Press(Device.CABINET if self.cabinet else Device.KEYBOARD)  # It wakes a kiosk.
            yield Signal.SPEECH
        elif self.cabinet and event.scancode == pygame.KSCAN_ESCAPE:
            yield Signal.CLOSE  # As in MAME. An I-PAC sends it for both Start buttons together.
        elif self.cabinet:
            press = cabinet_press(event)
            if press.player:  # An encoder does not say whether a second stick is wired to it.
                self._cabinet_players = press.player + 1
            yield self._holds.down(key, press, now)
        elif self._typing and is_paste(event):
            yield Pasted(_clipboard())
        elif not self._composing:  # Enter, Backspace and the arrows are then the input method's.
            press = key_press(event, self.bindings, typing=self._typing)
            erasing = self._typing and press.action is Action.DELETE
            yield self._holds.down(key, press, now, repeats=erasing)

    def _window_signal(self, event: pygame.Event) -> Signal | None:
        match event.type:
            case pygame.WINDOWCLOSE | pygame.QUIT:
                return Signal.CLOSE
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._holds.release()
                self._composing = False
                return Signal.FOCUS_LOST
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
                return Signal.EXPOSED
            case pygame.WINDOWMAXIMIZED:
                return Signal.MAXIMISED
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                return Signal.AUDIO_LOST
        return None
