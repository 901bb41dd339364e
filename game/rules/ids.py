"""A number below 2 ** 30 as eight characters that do not show it, and that catch a slip.

Players keep and share ids, so nothing about this encoding ever changes.
"""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import IntEnum

from game.rules.refusal import Reason, RefusalError

ID_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
ID_LENGTH = 8
LOOK_ALIKES = str.maketrans("OIL", "011")

# One wrong character, or any two swapped, moves an id by a number that this prime does not divide.
_CHECK = 1021
_HALF_BITS = 15
_ROUNDS = range(4)
_LIKE_AN_ID = re.compile(r"\b(?=(\w{4})\W{0,3}(\w{4})\b)", re.ASCII)


class IdOf(IntEnum):
    """What is left over when an id of this kind is divided by the prime."""

    PUZZLE = 0
    HEIST = 510


def to_number(text: str, alphabet: str) -> int:
    number = 0
    for character in text:
        number = number * len(alphabet) + alphabet.index(character)
    return number


def to_text(number: int, alphabet: str, length: int) -> str:
    base = len(alphabet)
    return "".join(alphabet[number // base**power % base] for power in reversed(range(length)))


def _shuffled(number: int, rounds: Iterable[int]) -> int:
    """A Feistel network on 30 bits: the same rounds in reverse undo it."""
    left, right = divmod(number, 1 << _HALF_BITS)
    for index in rounds:
        noise = hashlib.sha256(f"codebreaker-puzzle:{index}:{right}".encode()).digest()
        left, right = right, left ^ int.from_bytes(noise[:2], "big") % (1 << _HALF_BITS)
    return right << _HALF_BITS | left


def write_id(kind: IdOf, number: int) -> str:
    text = to_text(_shuffled(number, _ROUNDS) * _CHECK + kind, ID_ALPHABET, ID_LENGTH)
    return f"{text[: ID_LENGTH // 2]}-{text[ID_LENGTH // 2 :]}"


def read_id(kind: IdOf, text: str) -> int:
    """Case, spaces, dashes and mixing up O with 0, or I and L with 1, do not matter."""
    typed = "".join(filter(str.isalnum, text)).upper().translate(LOOK_ALIKES)
    if len(typed) != ID_LENGTH:
        raise RefusalError(Reason.ID_LENGTH)
    if not set(typed) <= set(ID_ALPHABET):
        raise RefusalError(Reason.ID_WRONG)
    shuffled, rest = divmod(to_number(typed, ID_ALPHABET), _CHECK)
    if rest not in list(IdOf) or shuffled >> 2 * _HALF_BITS:
        raise RefusalError(Reason.ID_WRONG)
    if rest != kind:
        raise RefusalError(Reason.ID_OF_A_HEIST if rest else Reason.ID_OF_A_PUZZLE)
    return _shuffled(shuffled, reversed(_ROUNDS))


def find_id(read: Callable[[str], object], text: str) -> str:
    """The last id that `read` takes in any text, such as a shared result, without its dash."""
    likely = _LIKE_AN_ID.findall(unicodedata.normalize("NFKC", text))
    for typed in map("".join, reversed(likely)):
        with suppress(RefusalError):
            read(typed)
            return typed.upper().translate(LOOK_ALIKES)
    raise RefusalError(Reason.ID_WRONG if likely else Reason.ID_LENGTH)
