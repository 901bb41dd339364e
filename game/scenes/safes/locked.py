"""What a safe's locks add to its board."""

from collections.abc import Sequence

from game.rules.attempt import Attempt
from game.rules.variant import Code, Variant
from game.text import formats
from game.text.games import rows_words
from game.text.locks import lock_name, plaque_text, safe_rule
from game.text.symbols import code_words
from game.text.translation import tr
from game.ui.art.emblems import lock_metal
from game.ui.board.code_list import CodeList
from game.ui.board.marks import Marks
from game.ui.board.plaque import plaque_lines
from game.ui.board.rows import guess_rows
from game.ui.board.safe_tray import AnswerRow
from game.ui.board.tray import tray
from game.ui.core import Node
from game.ui.paint import Metal, Style
from game.ui.vault import Door


def safe_door(variant: Variant, locks: tuple[str, ...], plain: Metal = Metal.JADE) -> Door:
    return Door(lock_metal(locks[-1]) if locks else plain, variant, locks=locks)


def opened_tray(style: Style, attempt: Attempt) -> Node:
    """Its evidence over its code, with any liar unmasked."""
    safe, variant = attempt.safe, attempt.safe.variant
    rows = guess_rows(variant, attempt.rows, marks=Marks(suspect=safe.liar))
    above = plaque_lines(variant, safe.evidence.plaques)
    return tray(
        style, variant, [*rows, AnswerRow(variant, attempt.answer)], unplayed=False, above=above
    )


def opened_words(attempt: Attempt) -> list[str]:
    safe = attempt.safe
    said = [plaque_text(safe.variant, plaque) for plaque in safe.evidence.plaques]
    said += rows_words(safe.variant, attempt.rows)
    if safe.liar is not None:
        said.append(tr("Row {row} was the liar.", row=safe.liar + 1))
    return said


def listed_codes(variant: Variant, codes: Sequence[Code]) -> list[Node]:
    return [CodeList(variant, codes)] if codes else []


def rules_words(locks: Sequence[str]) -> list[str]:
    return [formats.sentences([lock_name(lock), safe_rule(lock)]) for lock in locks]


def codes_words(variant: Variant, codes: Sequence[Code]) -> list[str]:
    possible = [tr("Possible: {code}.", code=code_words(variant, code)) for code in codes]
    return [" ".join(possible)] if codes else []
