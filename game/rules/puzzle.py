"""Puzzle ids: a variant and a code in eight characters that do not show the code.

Players keep and share ids, so nothing about this encoding ever changes.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from game.rules.refusal import Reason, RefusalError
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant, custom

ID_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ID_LENGTH = 8

# An id is a multiple of this prime. One wrong character, or any two swapped, moves it by a
# number that the prime does not divide.
_CHECK = 1021
_HALF_BITS = 15
_ROUNDS = range(4)
_CODES = 8**6
_STANDARD = (CLASSIC, HARD, DIGITS)
LOOK_ALIKES = str.maketrans("OIL", "011")
_LIKE_AN_ID = re.compile(r"\b(?=(\w{4})\W{0,3}(\w{4})\b)", re.ASCII)


def _number(text: str, alphabet: str) -> int:
    number = 0
    for character in text:
        number = number * len(alphabet) + alphabet.index(character)
    return number


def _text(number: int, alphabet: str, length: int) -> str:
    base = len(alphabet)
    return "".join(alphabet[number // base**power % base] for power in reversed(range(length)))


def _shuffled(number: int, rounds: Iterable[int]) -> int:
    """A Feistel network on 30 bits: the same rounds in reverse undo it."""
    left, right = divmod(number, 1 << _HALF_BITS)
    for index in rounds:
        noise = hashlib.sha256(f"codebreaker-puzzle:{index}:{right}".encode()).digest()
        left, right = right, left ^ int.from_bytes(noise[:2], "big") % (1 << _HALF_BITS)
    return right << _HALF_BITS | left


def _variant_number(variant: Variant) -> int:
    if variant in _STANDARD:
        return _STANDARD.index(variant)
    symbols = len(variant.alphabet)
    return variant.length << 8 | (symbols - 1) << 5 | variant.repeats << 4 | variant.limit


def _variant(number: int) -> Variant:
    if number < len(_STANDARD):
        return _STANDARD[number]
    return custom(number >> 8, (number >> 5 & 7) + 1, repeats=bool(number & 16), limit=number & 15)


def puzzle_id(variant: Variant, secret: Code) -> str:
    plain = _variant_number(variant) * _CODES + _number(secret, variant.alphabet)
    text = _text(_shuffled(plain, _ROUNDS) * _CHECK, ID_ALPHABET, ID_LENGTH)
    return f"{text[: ID_LENGTH // 2]}-{text[ID_LENGTH // 2 :]}"


def read_puzzle_id(text: str) -> tuple[Variant, Code]:
    """Case, spaces, dashes and mixing up O with 0, or I and L with 1, do not matter."""
    typed = "".join(filter(str.isalnum, text)).upper().translate(LOOK_ALIKES)
    if len(typed) != ID_LENGTH:
        raise RefusalError(Reason.PUZZLE_ID_LENGTH)
    try:
        plain = _shuffled(_number(typed, ID_ALPHABET) // _CHECK, reversed(_ROUNDS))
        variant = _variant(plain // _CODES)
        secret = _text(plain % _CODES, variant.alphabet, variant.length)
        variant.require_code(secret)
    except (ValueError, RefusalError):
        raise RefusalError(Reason.PUZZLE_ID_WRONG) from None
    if puzzle_id(variant, secret).replace("-", "") != typed:
        raise RefusalError(Reason.PUZZLE_ID_WRONG)
    return variant, secret


def find_puzzle_id(text: str) -> str:
    """The last id in any text, such as a shared result in any language, without its dash."""
    likely = _LIKE_AN_ID.findall(unicodedata.normalize("NFKC", text))
    for halves in reversed(likely):
        with suppress(RefusalError):
            return puzzle_id(*read_puzzle_id("".join(halves))).replace("-", "")
    raise RefusalError(Reason.PUZZLE_ID_WRONG if likely else Reason.PUZZLE_ID_LENGTH)
