"""Breaks a paragraph into lines where its script allows."""

import re
from functools import lru_cache
from itertools import pairwise

from unicode_segmentation_rs import line_break_units

from game.text.translation.characters import END_ISOLATE, OPENERS
from game.ui.typeset.fonts import Face
from game.ui.typeset.lines import measure
from game.ui.typeset.spans import reads_right_to_left

_SOFT_HYPHEN = "\xad"
_RIGHT_TO_LEFT_MARK = "\u200f"
# Korean breaks at spaces, a katakana word stays whole, and so do "2–3", "1/2" and "look-up".
# A number keeps its counter, as in "第3行" and "1つ", a peg its name, and "消す" its ending.
_INSEPARABLE = re.compile(
    "[가-힣]{2}|[ァ-ヺー]{2}|[-–/|][^ ]|第[0-9]|[0-9\ue001-\ue008][つァ-ヺ一-鿿]|[一-鿿][ぁ-ん]"
)
# A clause that ends in "slot 3," keeps its number.
_LAST_NUMBER = re.compile("[0-9][,.:،।](?: |$)")
_UNSPACED = re.compile("[ぁ-ヺー一-鿿]")
_CLAUSE_END = re.compile("[、。，；：！？](?=[ぁ-ヺ一-鿿])")
# Japanese phrases tend to end at a particle, or where hiragana gives way to another script.
_PHRASE_END = re.compile("[はがをにのもへ][^のはもで]|[ぁ-ん][^ぁ-ん]")


@lru_cache(maxsize=1024)
def _words(paragraph: str) -> tuple[str, ...]:
    """The stretches between the places where a line may end, each with the space after it."""
    if paragraph.isascii():
        return tuple(re.findall(f" *[^ ]+ *(?:{_LAST_NUMBER.pattern})?", paragraph))
    words: list[str] = []
    for unit in line_break_units(paragraph.encode(errors="replace").decode()):
        long_compound = bool(words) and words[-1].endswith("-") and len(words[-1]) > 5
        joined = words and _INSEPARABLE.fullmatch(words[-1][-1] + unit[0]) and not long_compound
        if joined or (words and _LAST_NUMBER.match(unit) and not _LAST_NUMBER.search(words[-1])):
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


def _roughness(lines: tuple[str, ...]) -> int:
    """How badly the breaks cut up text that has no spaces. After punctuation they cost nothing."""
    joins = (above[-1:] + below[:1] for above, below in pairwise(lines))
    return sum(1 if _PHRASE_END.match(join) else 3 for join in joins if _UNSPACED.match(join))


@lru_cache(maxsize=256)
def balanced(text: str, face: Face, width: int) -> tuple[str, ...]:
    """As many lines as plain wrapping gives, but even in length, so that no word stands alone."""
    choices = [wrap(text, face, width)]
    steps = 30 if _UNSPACED.search(text) else 10
    for step in range(steps - 1, steps // 2 - 1, -1) if len(choices[0]) > 1 else ():
        narrower = wrap(text, face, width * step // steps)
        if len(narrower) > len(choices[-1]):
            break
        choices.append(narrower)
    # No width gives a first line that is shorter than the second, so try each clause's end too.
    ends = reversed([end.end() for end in _CLAUSE_END.finditer(text)])
    clauses = (wrap(f"{text[:end]}\n{text[end:]}", face, width) for end in ends)
    fitting = [lines for lines in clauses if len(lines) == len(choices[0]) == 2]
    return min([*reversed(choices), *fitting], key=_roughness)


@lru_cache(maxsize=1024)
def longest_word(text: str, face: Face) -> int:
    words = (word for paragraph in text.split("\n") for word in _words(paragraph))
    return max((measure(_ended(word), face) for word in words), default=0)


@lru_cache(maxsize=1024)
def longest_line(text: str, face: Face) -> int:
    return max(measure(line, face) for line in text.split("\n"))
