"""What is being held down: directions repeat, and long holds are signals."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace

from game.input.actions import DIRECTIONS, Action, Device, Pointer, Press, Signal, Stroke

_FIRST_REPEAT = 0.35
_REPEAT = 0.11
_STUCK = 15.0  # A jammed stick must not pass for a player, or a kiosk would never reset.
_SPEECH_HOLD = 2.0
_OPERATOR_HOLD = 3.0
_RESET_HOLD = 5.0
_CORNER = 0.12


@dataclass(eq=False, repr=False)
class _Hold:
    press: Press
    since: float
    due: float
    repeats: bool
    spent: bool = False


class Holds:
    """A key is (source, button), where a source is a pad's id or a device."""

    def __init__(self) -> None:
        self._holds: dict[tuple[Hashable, Hashable], _Hold] = {}

    def down(
        self, key: tuple[Hashable, Hashable], press: Press, now: float, *, repeats: bool = False
    ) -> Press:
        """A direction repeats whether or not `repeats` says so."""
        repeats = repeats or press.action in DIRECTIONS
        self._holds[key] = _Hold(press, now, now + _FIRST_REPEAT, repeats)
        return press

    def up(self, key: tuple[Hashable, Hashable]) -> None:
        self._holds.pop(key, None)

    def action(self, key: tuple[Hashable, Hashable]) -> Action | None:
        return self._holds[key].press.action if key in self._holds else None

    def claim(self, press: Press) -> Callable[[], bool]:
        """Keep a press from repeating or becoming a signal. Gives a way to ask if it is down."""
        for hold in self._holds.values():
            hold.spent |= hold.press is press
        return lambda: any(hold.press is press for hold in self._holds.values())

    def release(self, source: Hashable | None = None) -> None:
        """Let go of one source's holds, or of all."""
        self._holds = {k: hold for k, hold in self._holds.items() if source not in (None, k[0])}

    def follow(self, pointer: Pointer, now: float) -> None:
        """Track a pointer that rests in the top left corner."""
        key = (pointer.device, pointer.id)
        if pointer.stroke is Stroke.UP or max(pointer.x, pointer.y) > _CORNER:
            self.up(key)
        elif pointer.stroke is Stroke.DOWN:
            self.down(key, Press(pointer.device), now)

    def due(self, now: float) -> Iterator[Press | Signal]:
        long: list[_Hold] = []
        for hold in list(self._holds.values()):
            if hold.repeats:
                if hold.due <= now < hold.since + _STUCK and not hold.spent:
                    hold.due = now + _REPEAT
                    yield replace(hold.press, repeated=True)
            elif now - hold.since >= _OPERATOR_HOLD and not hold.spent:
                long.append(hold)
        held = list(self._holds.values())
        if not any(hold.press.action is Action.DELETE for hold in held):
            for hold in held:
                pause = hold.press.action is Action.PAUSE and hold.press.device.has_stick
                if pause and not hold.spent and now - hold.since >= _SPEECH_HOLD:
                    hold.spent = True
                    yield Signal.SPEECH
                    return
        combination = {Action.DELETE, Action.PAUSE} <= {hold.press.action for hold in long}
        if combination or any(hold.press.device.points for hold in long):
            signal = Signal.OPERATOR
        elif any(
            hold.press.device in (Device.PAD, Device.STICK) and now - hold.since >= _RESET_HOLD
            for hold in long
        ):
            signal = Signal.RESET_BUTTONS
        else:
            return
        for hold in long:
            hold.spent = True
        yield signal
