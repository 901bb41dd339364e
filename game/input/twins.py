"""Finds a pad that the system shows twice, as under Steam Input, so that a press counts once.

Nothing in SDL links the two, so they are known by pressing at the same instant. Two people can do
that too, but any press made alone tells them apart again.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from game.input.actions import Device, Press
from game.input.labels import Make

_INSTANT = 0.05
# An echo that is read one slow frame late looks this much later than it was.
_ECHO_SECONDS = 0.25
_TOGETHER = 1
_APART = -2  # Pads once seen apart are twins only at their third press together in a row.


@dataclass
class _Down:
    press: Press
    make: Make
    since: float
    counted: bool
    echoes: set[int] = field(default_factory=set)


def _alike(one: Press, other: Press) -> bool:
    # A pad's bare double numbers its buttons differently.
    both_buttons = None not in (one.code, other.code)
    return one.action is other.action or (one.device is not other.device and both_buttons)


class Twins:
    """Pads are known by their ids. A key is (pad, button)."""

    def __init__(self) -> None:
        self._down: dict[tuple[int, Hashable], _Down] = {}
        self._scores: dict[frozenset[int], int] = {}
        self.last_frame = 0.0

    def are(self, one: int, other: int) -> bool:
        return self._scores.get(frozenset((one, other))) == _TOGETHER

    def _at_once(self, first: _Down, second: _Down) -> bool:
        """Across one slow frame the times tell nothing, so the makes decide."""
        next_frame = first.since >= self.last_frame
        return second.since - first.since <= _INSTANT or (next_frame and first.make is second.make)

    def press(
        self, key: tuple[int, Hashable], press: Press, make: Make, now: float, mapped: set[int]
    ) -> bool:
        """Note a press, and say whether it counts. `mapped` are the pads that SDL knows."""
        pad = key[0]
        # Of a gamepad and its bare double, only the gamepad's buttons mean what they say.
        outranked = press.device is Device.STICK and any(self.are(pad, one) for one in mapped)
        own = self._down[key] = _Down(press, make, now, counted=not outranked)
        for (other, _), down in self._down.items():
            recent = now - down.since < _ECHO_SECONDS
            if other != pad and recent and pad not in down.echoes and _alike(press, down.press):
                down.echoes.add(pad)
                own.echoes.add(other)
                if self._at_once(down, own):
                    pair = frozenset((pad, other))
                    self._scores[pair] = min(self._scores.get(pair, 0) + 1, _TOGETHER)
                own.counted &= not (down.counted and self.are(pad, other))
        return own.counted

    def release(self, key: tuple[int, Hashable], pads: Iterable[int]) -> None:
        """Those of the `pads` that did not echo the press are not its pad's twins."""
        if down := self._down.pop(key, None):
            for other in set(pads) - down.echoes - {key[0]}:
                self._scores[frozenset((key[0], other))] = _APART

    def forget(self, pad: int) -> None:
        self._down = {key: down for key, down in self._down.items() if key[0] != pad}
        self._scores = {pair: score for pair, score in self._scores.items() if pad not in pair}
