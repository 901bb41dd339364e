"""Phrases that several modes use of themselves."""

from game.rules.variant import Variant
from game.text.translation import tr, trn


def code_shape(variant: Variant) -> str:
    if variant.digits:
        return tr("4 different digits from 0 to 9")
    return trn(
        "{count} symbol from {symbols}",
        "{count} symbols from {symbols}",
        variant.length,
        symbols=len(variant.alphabet),
    )


def cracked_words(cracked: int, total: int) -> str:
    return tr("Cracked: {cracked} of {total}", cracked=cracked, total=total)
