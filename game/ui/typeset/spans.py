"""Splits a line into spans of one font and one direction, in the order that they are seen."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from bidi import get_display
from unicode_segmentation_rs import graphemes

from game.text.symbols import PEG_MARKS
from game.text.translation.characters import JOINERS, in_font
from game.ui.typeset.fonts import Face, files, shaped_script

PEG = "peg"
"""In place of a font's file: the span is one symbol, drawn as its peg."""
MISSING = "\ufffd"
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f]")
# Sentences are joined by spaces, which Chinese and Japanese do without.
_SPACE_AFTER_WIDE_STOP = re.compile("(?<=[。！？]) ")
_IDEOGRAPHIC = 0x2E80
_NO_JOINERS = str.maketrans("", "", JOINERS)


@dataclass(frozen=True)
class Span:
    text: str
    file: str
    right_to_left: bool = False


def reads_right_to_left(text: str, face: Face) -> bool:
    """In Arabic too, a figure or a Latin name that stands alone reads from the left."""
    return face.language.right_to_left and bool(_RIGHT_TO_LEFT.search(text))


def levels(text: str, *, right_to_left: bool) -> list[int]:
    """Each character's level by Unicode's bidirectional algorithm; odd ones run right to left."""
    if not _RIGHT_TO_LEFT.search(text):
        return [0] * len(text)
    # python-bidi gives levels only in its debugging dump, one for each byte of UTF-8.
    dump = str(get_display(text, base_dir="R" if right_to_left else "L", debug=True))
    by_byte = re.findall(r"Level\(\s*(\d+)", dump.rpartition("levels: [")[2])
    starts = (index for index, byte in enumerate(text.encode()) if byte & 0xC0 != 0x80)
    return [int(by_byte[start]) for start in starts]


def _visible(character: str) -> bool:
    category = unicodedata.category(character)
    selector = "\ufe00" <= character <= "\ufe0f" or character >= "\U000e0100"
    return character in JOINERS or not (category in ("Cc", "Cf", "Zl", "Zp") or selector)


def _kind(character: str) -> str:
    """Neighbours of one kind make a word, which is set in one font if any has all of it."""
    if character in PEG_MARKS:
        return PEG
    if ord(character) >= _IDEOGRAPHIC:
        return "ideograph"
    return "letter" if unicodedata.category(character)[0] in "LM" or character in JOINERS else ""


def _font_with(text: str, face: Face) -> str | None:
    needed = set(text).difference(JOINERS)
    return next((file for file in files(face) if needed <= in_font(file)), None)


def _pieces(text: str, face: Face) -> Iterator[tuple[str, str]]:
    """Stretches of text with the font of each."""
    before = face.own_file
    for kind, group in groupby(graphemes(text, True), lambda cluster: _kind(cluster[0])):
        word = "".join(group)
        if kind == PEG:
            yield from ((symbol, PEG) for symbol in map(PEG_MARKS.get, word) if symbol)
            continue
        # A space stays with the script before it, so that a phrase is shaped as one.
        whole = before if word == " " and shaped_script(before) else _font_with(word, face)
        for part in [word] if whole else graphemes(word, True):
            file = whole or _font_with(part, face)
            before = file or face.own_file
            shown = part if shaped_script(before) else part.translate(_NO_JOINERS)
            if shown:
                yield (shown if file else MISSING), before


def _reversed_from(floor: int, levelled: list[tuple[int, Span]]) -> list[tuple[int, Span]]:
    stretches = groupby(levelled, lambda item: item[0] >= floor)
    return [item for high, items in stretches for item in list(items)[:: -1 if high else 1]]


def spans(text: str, face: Face) -> list[Span]:
    """From left to right. A character that no font has comes out as a box."""
    text = unicodedata.normalize("NFC", re.sub("[\ud800-\udfff]", MISSING, text))
    text = _SPACE_AFTER_WIDE_STOP.sub("", text)
    levelled = zip(text, levels(text, right_to_left=reads_right_to_left(text, face)), strict=True)
    found: list[tuple[int, Span]] = []
    for level, group in groupby((pair for pair in levelled if _visible(pair[0])), lambda p: p[1]):
        stretch = "".join(character for character, _ in group)
        for file, pieces in groupby(_pieces(stretch, face), lambda piece: piece[1]):
            texts = [piece for piece, _ in pieces]
            for span in texts if file == PEG else ["".join(texts)]:
                found.append((level, Span(span, file, level % 2 == 1)))
    # Rule L2: from the highest level down, reverse each stretch that is at least so high.
    for floor in range(max((level for level, _ in found), default=0), 0, -1):
        found = _reversed_from(floor, found)
    return [span for _, span in found]
