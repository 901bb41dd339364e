"""What a safe's locks add to its board."""

from collections.abc import Sequence

from game.rules.plaque import Plaque
from game.rules.variant import Code, Variant
from game.text import formats
from game.text.locks import lock_name, safe_rule
from game.text.symbols import code_words
from game.text.translation import tr
from game.ui.board.code_list import CodeList
from game.ui.board.marks import Marks
from game.ui.board.plaque import plaque_lines
from game.ui.core import Node


def over_rows(
    variant: Variant, locks: Sequence[str], plaque: Plaque | None, marks: Marks
) -> list[Node]:
    return plaque_lines(variant, [plaque] if plaque else [], marks)


def listed_codes(variant: Variant, codes: Sequence[Code]) -> list[Node]:
    return [CodeList(variant, codes)] if codes else []


def rules_words(locks: Sequence[str]) -> list[str]:
    return [formats.sentences([lock_name(lock), safe_rule(lock)]) for lock in locks]


def codes_words(variant: Variant, codes: Sequence[Code]) -> list[str]:
    possible = [tr("Possible: {code}.", code=code_words(variant, code)) for code in codes]
    return [" ".join(possible)] if codes else []
