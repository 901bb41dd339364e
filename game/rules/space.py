"""The book of all of a variant's codes, built by arithmetic rather than code by code."""

from functools import lru_cache
from itertools import product

from game.rules.bits import at_least
from game.rules.codebook import Codebook
from game.rules.variant import Code, Variant


def _repeated(pattern: int, period: int, size: int) -> int:
    while period < size:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << size) - 1)


@lru_cache(maxsize=4)
def space(variant: Variant) -> Codebook:
    """A code's number is the code read in base `len(alphabet)`, so sets list in sorted order."""
    alphabet, length = variant.alphabet, variant.length
    size = len(alphabet) ** length
    at = []
    for slot in range(length):
        run = len(alphabet) ** (length - 1 - slot)
        first = _repeated((1 << run) - 1, run * len(alphabet), size)
        at.append({symbol: first << run * place for place, symbol in enumerate(alphabet)})

    everything = (1 << size) - 1
    if not variant.repeats:
        for symbol in alphabet:
            everything ^= at_least((slot[symbol] for slot in at), everything)[2]

    heads = list(map("".join, product(alphabet, repeat=length // 2)))
    tails = list(map("".join, product(alphabet, repeat=length - length // 2)))

    def code(number: int) -> Code:
        head, tail = divmod(number, len(tails))
        return heads[head] + tails[tail]

    return Codebook(variant, code, at, everything)
