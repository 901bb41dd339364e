"""Guesses that are alike, given the guesses so far, need rating only once.

Each rule here drops a guess only for a like one that sorts before it, so the rules can be
combined: the first of each family survives them all.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, permutations

from game.rules.codebook import Codebook
from game.rules.variant import Code
from game.solver.search import Work


@cache
def _slot_swaps(length: int) -> list[tuple[int, ...]]:
    """The reorderings that undo themselves. The rest would cost more than they save."""
    slots = tuple(range(length))
    return [
        order
        for order in permutations(slots)
        if order != slots and all(order[order[slot]] == slot for slot in slots)
    ]


def _renaming(order: Sequence[int], played: Sequence[Code]) -> dict[str, str] | None:
    """The renaming of symbols that restores every played guess after this reordering."""
    names: dict[str, str] = {}
    for guess in played:
        for slot, symbol in zip(order, guess, strict=True):
            if names.setdefault(guess[slot], symbol) != symbol:
                return None
    return names


def _before_image(space: Codebook, order: Sequence[int], names: dict[str, str]) -> int:
    """The guesses that sort no later than their reordered and renamed selves."""
    before, tied = 0, space.everything
    for slot, source in enumerate(order):
        lower = less = same = 0
        for symbol, here in space.at[slot].items():
            image = space.at[source][names.get(symbol, symbol)]
            less |= lower & image
            same |= here & image
            lower |= here
        before |= tied & less
        tied &= same
    return before | tied


def _in_order(space: Codebook, first: str, second: str) -> int:
    """The guesses that do not use `second` until they have used `first`."""
    seen = early = 0
    for slot in space.at:
        early |= slot[second] ^ (slot[second] & seen)
        seen |= slot[first]
    return space.everything ^ (space.everything & early)


def unlike_guesses(
    space: Codebook, book: Codebook, codes: int, played: Sequence[Code]
) -> Work[int]:
    """A set of `space` with one or more of each family of guesses.

    `codes` is the set of `book` that is left after the guesses `played`.
    """
    variant = space.variant
    absent = [s for s in variant.alphabet if not book.copies(s)[1] & codes]
    untried = [s for s in variant.alphabet if s not in "".join((*played, *absent))]
    guesses = space.everything
    for first, second in (*pairwise(absent), *pairwise(untried)):
        guesses &= _in_order(space, first, second)
        yield 4 * variant.length * space.step
    if variant.repeats:
        for symbol in absent[1:]:
            guesses ^= guesses & space.copies(symbol)[1]
    for order in _slot_swaps(variant.length):
        names = _renaming(order, played)
        if names is not None:
            guesses &= _before_image(space, order, names)
            yield 5 * variant.length * len(variant.alphabet) * space.step
    yield 25
    return guesses


class Relabelling:
    """Renames symbols and reorders slots so that an opener takes its plainest form.

    6364 becomes 1123, and what is known about games that open 1123 then applies.
    """

    def __init__(self, alphabet: str, opener: Code) -> None:
        ranked = "".join(sorted(alphabet, key=lambda s: (-opener.count(s), opener.find(s))))
        self._slots = sorted(range(len(opener)), key=lambda slot: ranked.index(opener[slot]))
        self._to_plain = str.maketrans(ranked, alphabet)
        self._from_plain = str.maketrans(alphabet, ranked)

    def plain(self, code: Code) -> Code:
        return "".join(code[slot] for slot in self._slots).translate(self._to_plain)

    def actual(self, code: Code) -> Code:
        placed = sorted(zip(self._slots, code, strict=True))
        return "".join(symbol for _, symbol in placed).translate(self._from_plain)
