"""The small pieces of English that hints and reviews share."""

from collections.abc import Sequence

from game.rules.feedback import Clue
from game.rules.variant import Variant

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def number(count: int) -> str:
    return _NUMBERS[count]


def counted(count: int, noun: str) -> str:
    """As in "no pins", "one star" and "two crosses"."""
    ending = "" if count == 1 else "es" if noun.endswith("s") else "s"
    return f"{number(count)} {noun}{ending}"


def listed(items: Sequence[str], joint: str) -> str:
    """As in "a", "a or b" and "a, b or c"."""
    return f" {joint} ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def clue_words(variant: Variant, clue: Clue) -> str:
    """As in "one solid pin and two hollow pins", or "one square and two diamonds"."""
    nouns = ("square", "diamond") if variant.digits else ("solid pin", "hollow pin")
    parts = [
        counted(count, noun)
        for count, noun in zip((clue.exact, clue.misplaced), nouns, strict=True)
        if count
    ]
    if parts:
        return listed(parts, "and")
    return counted(variant.length, "circle") if variant.digits else "no pins"


def code_noun(variant: Variant) -> str:
    return "number" if variant.digits else "code"
