"""What a page of How to play is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.input.mapper import Mapper
from game.rules.feedback import Row
from game.rules.variant import Variant
from game.text import formats
from game.text.games import rows_words
from game.ui.core import Node


@dataclass(frozen=True)
class Reader:
    """The `modes` that are on offer, the device in hand, and when the page was turned to."""

    modes: tuple[str, ...]
    mapper: Mapper
    turned: float


@dataclass(frozen=True)
class ManualPage:
    """A picture beside a few short `points`. `described` is the picture for a listener."""

    title: str
    picture: Node
    described: str
    points: Sequence[str]


PageMaker = Callable[[Reader], ManualPage]


def spoken_rows(variant: Variant, rows: Sequence[Row]) -> str:
    return " ".join(rows_words(variant, rows))


def spoken_table(*lines: tuple[str, str]) -> str:
    return formats.sentences(f"{name}: {value}" for name, value in lines)
