"""Phrases that several modes use of themselves."""

from game.rules.variant import Variant
from game.text.symbols import wording
from game.text.translation import tr


def code_shape(variant: Variant) -> str:
    return wording(variant).shape(variant)


def cracked_words(cracked: int, total: int) -> str:
    return tr("Cracked: {cracked} of {total}", cracked=cracked, total=total)
