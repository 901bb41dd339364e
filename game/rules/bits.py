"""Sets held as integers, one bit a member."""

from collections.abc import Iterable, Iterator, Sequence
from operator import xor

_NONZERO = bytes(1) + bytes([1]) * 255


def indices(bits: int) -> Iterator[int]:
    """The members, lowest first."""
    data = bits.to_bytes((bits.bit_length() + 7) // 8, "little")
    find = data.translate(_NONZERO).find
    at = find(1)
    while at >= 0:
        byte = data[at]
        while byte:
            low = byte & -byte
            yield 8 * at + low.bit_length() - 1
            byte ^= low
        at = find(1, at + 1)


def pick(bits: int, rank: int) -> int:
    """The member that has `rank` members below it."""
    index = 0
    while half := bits.bit_length() // 2:
        lower = bits & ((1 << half) - 1)
        count = lower.bit_count()
        if rank < count:
            bits = lower
        else:
            bits, rank, index = bits >> half, rank - count, index + half
    return index


def at_least(sets: Iterable[int], among: int) -> list[int]:
    """Item k holds the members of `among` that are in k or more of the sets."""
    levels = [among]
    for members in sets:
        levels.append(levels[-1] & members)
        for k in range(len(levels) - 2, 0, -1):
            levels[k] |= levels[k - 1] & members
    return levels


def exactly(levels: Sequence[int]) -> list[int]:
    """Turn `at_least`'s "k or more" into "just k"."""
    return [*map(xor, levels, levels[1:]), levels[-1]]


class Tally:
    """Counts how many of the added sets each member is in, as binary digits."""

    def __init__(self, most: int) -> None:
        self._digits = [0] * most.bit_length()

    def add(self, carry: int) -> None:
        digits = self._digits
        for place, digit in enumerate(digits):
            if not carry:
                return
            digits[place] = digit ^ carry
            carry &= digit

    def highest(self, among: int) -> tuple[int, int]:
        """The highest count in `among`, and the members that have it."""
        count = 0
        for digit in reversed(self._digits):
            count *= 2
            if narrowed := among & digit:
                among = narrowed
                count += 1
        return count, among
