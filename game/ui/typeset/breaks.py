"""Breaks a paragraph into lines where its script allows."""

import re
from functools import lru_cache

from unicode_segmentation_rs import line_break_units

from game.text.characters import END_ISOLATE, OPENERS
from game.ui.typeset.fonts import Face
from game.ui.typeset.lines import measure
from game.ui.typeset.runs import reads_right_to_left

_SOFT_HYPHEN = "\xad"
_RIGHT_TO_LEFT_MARK = "\u200f"
# Korean breaks at spaces, a katakana word stays whole, and so do "2–3", "1/2" and "look-up".
_INSEPARABLE = re.compile("[가-힣]{2}|[ァ-ヺー]{2}|[-–/|][^ ]")


@lru_cache(maxsize=1024)
def _words(paragraph: str) -> tuple[str, ...]:
    """The stretches between the places where a line may end, each with the space after it."""
    if paragraph.isascii():
        return tuple(re.findall(" *[^ ]+ *", paragraph))
    words: list[str] = []
    for unit in line_break_units(paragraph.encode(errors="replace").decode()):
        long_compound = bool(words) and words[-1].endswith("-") and len(words[-1]) > 5
        if words and _INSEPARABLE.fullmatch(words[-1][-1] + unit[0]) and not long_compound:
            words[-1] += unit
        else:
            words.append(unit)
    return tuple(words)


def _ended(line: str) -> str:
    return f"{line[:-1]}-" if line.endswith(_SOFT_HYPHEN) else line.rstrip(" ")


def _standing_alone(lines: list[str], *, right_to_left: bool) -> list[str]:
    """Give each line its paragraph's direction, and the isolates that are still open."""
    whole: list[str] = []
    opened = ""
    for line in lines:
        whole.append(_RIGHT_TO_LEFT_MARK * right_to_left + opened + line)
        for mark in re.findall(f"[{OPENERS}{END_ISOLATE}]", line):
            opened = opened[:-1] if mark == END_ISOLATE else opened + mark
    return whole


@lru_cache(maxsize=1024)
def wrap(text: str, face: Face, width: int) -> tuple[str, ...]:
    wrapped: list[str] = []
    for paragraph in text.split("\n"):
        if measure(paragraph, face) <= width:
            wrapped.append(paragraph)
            continue
        line, *words = _words(paragraph) or ("",)
        lines = []
        for word in words:
            if measure(_ended(line + word), face) <= width:
                line += word
            else:
                lines.append(_ended(line))
                line = word
        lines.append(_ended(line))
        wrapped += _standing_alone(lines, right_to_left=reads_right_to_left(paragraph, face))
    return tuple(wrapped)


@lru_cache(maxsize=1024)
def longest_word(text: str, face: Face) -> int:
    words = (word for paragraph in text.split("\n") for word in _words(paragraph))
    return max((measure(_ended(word), face) for word in words), default=0)


@lru_cache(maxsize=1024)
def longest_line(text: str, face: Face) -> int:
    return max(measure(line, face) for line in text.split("\n"))
