"""Puzzle ids: a variant, a code and a lock's seed as one number.

Players keep and share ids, so nothing about this numbering ever changes.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from game.rules.bits import pick
from game.rules.ids import IdOf, read_id, to_number, to_text, write_id
from game.rules.locks import LOCKS
from game.rules.refusal import Reason, RefusalError
from game.rules.space import space
from game.rules.variant import (
    CLASSIC,
    CUSTOM_GUESSES,
    CUSTOM_LENGTHS,
    CUSTOM_SYMBOLS,
    DIGITS,
    HARD,
    PLAIN,
    Code,
    Variant,
    custom,
)

LOCK_SEEDS = 8
"""How many ways a lock can be set on one code."""

_CODES = 8**6
_STANDARD = (CLASSIC, HARD, DIGITS)
# Trick locks count on from the last plain puzzle: by lock, seed, limit, shape and code.
_FIRST_LOCKED = 0x700 * _CODES
_SHAPES = [
    custom(length, symbols, repeats=repeats, limit=CUSTOM_GUESSES[0])
    for length, symbols, repeats in product(CUSTOM_LENGTHS, CUSTOM_SYMBOLS, (True, False))
    if repeats or symbols >= length
]
_ALL_CODES = sum(shape.size for shape in _SHAPES)


def _variant_number(variant: Variant) -> int:
    if variant in _STANDARD:
        return _STANDARD.index(variant)
    symbols = len(variant.alphabet)
    return variant.length << 8 | (symbols - 1) << 5 | variant.repeats << 4 | variant.limit


def _variant(number: int) -> Variant:
    if number < len(_STANDARD):
        return _STANDARD[number]
    return custom(number >> 8, (number >> 5 & 7) + 1, repeats=bool(number & 16), limit=number & 15)


def _locked_number(variant: Variant, secret: Code, seed: int) -> int:
    shape, book = replace(variant, limit=CUSTOM_GUESSES[0], lock=PLAIN), space(variant)
    code = sum(earlier.size for earlier in _SHAPES[: _SHAPES.index(shape)])
    code += (book.everything & (book.only(secret) - 1)).bit_count()
    setting = (LOCKS[variant.lock].number - 1) * LOCK_SEEDS + range(LOCK_SEEDS).index(seed)
    limit = CUSTOM_GUESSES.index(variant.limit)
    return (setting * len(CUSTOM_GUESSES) + limit) * _ALL_CODES + code


def _locked(number: int) -> tuple[Variant, Code, int]:
    number, code = divmod(number, _ALL_CODES)
    setting, limit = divmod(number, len(CUSTOM_GUESSES))
    lock, seed = divmod(setting, LOCK_SEEDS)
    name = {each.number: each.name for each in LOCKS.values()}[lock + 1]
    shapes = iter(_SHAPES)
    while code >= (shape := next(shapes)).size:
        code -= shape.size
    variant = replace(shape, limit=CUSTOM_GUESSES[limit], lock=name)
    return variant, space(variant).code(pick(space(variant).everything, code)), seed


def _number(variant: Variant, secret: Code, seed: int) -> int:
    if variant.lock != PLAIN:
        return _FIRST_LOCKED + _locked_number(variant, secret, seed)
    return _variant_number(variant) * _CODES + to_number(secret, variant.alphabet)


def puzzle_id(variant: Variant, secret: Code, seed: int = 0) -> str:
    return write_id(IdOf.PUZZLE, _number(variant, secret, seed))


def read_puzzle_id(text: str) -> tuple[Variant, Code, int]:
    number = read_id(IdOf.PUZZLE, text)
    with suppress(KeyError, RefusalError):
        if number >= _FIRST_LOCKED:
            return _locked(number - _FIRST_LOCKED)
        variant = _variant(number // _CODES)
        secret = to_text(number % _CODES, variant.alphabet, variant.length)
        variant.require_code(secret)
        if _number(variant, secret, 0) == number:
            return variant, secret, 0
    raise RefusalError(Reason.ID_WRONG)
