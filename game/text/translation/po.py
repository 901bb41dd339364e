"""Reads a gettext .po file. Its errors are for the operator who wrote it, and give the line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter

_LARGEST_BYTES = 2_000_000
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*"((?:[^"\\]|\\.)*)"')
_ORDER = re.compile(r"(msgctxt )?msgid (msgstr|msgid_plural (msgstr\[\d\] ?)+)")
_ESCAPES = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}

Key = tuple[str, str]
"""A message's context, if it has one, and its English."""


class PoError(Exception):
    def __init__(self, path: Path, line: int, problem: str) -> None:
        super().__init__(f"{path}, line {line}: {problem}" if line else f"{path}: {problem}")


@dataclass(frozen=True)
class Entry:
    line: int
    key: Key
    plural: str
    """The English plural, if the message has one."""
    forms: tuple[str, ...]
    fuzzy: bool
    source: list[str] = field(default_factory=list, repr=False)
    """Its lines of the file."""

    def line_with(self, text: str) -> int:
        lines = enumerate(self.source, self.line)
        return next((number for number, line in lines if text in line), self.line)

    @property
    def translated(self) -> bool:
        return all(self.forms) and not self.fuzzy


def places(message: str) -> set[str]:
    """The names between braces. Raises ValueError if braces are odd, or hold no name."""
    fields = [field for field in Formatter().parse(message) if field[1] is not None]
    if any(how or not (name or "").isidentifier() for _, name, _, how in fields):
        raise ValueError(message)
    return {name or "" for _, name, _, _ in fields}


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_BYTES + 1)
        if len(data) > _LARGEST_BYTES:
            raise PoError(path, 0, "it is over 2 MB")
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PoError(path, line, "this is not UTF-8; save the file as UTF-8") from error
    except OSError as error:
        raise PoError(path, 0, f"it cannot be read ({error.strerror})") from error


def _unescaped(path: Path, number: int, text: str) -> str:
    try:
        return re.sub(r"\\(.)", lambda escape: _ESCAPES[escape[1]], text)
    except KeyError as error:
        raise PoError(path, number, 'a backslash may only come before n, t, " or \\') from error


def _entry(path: Path, line: int, fields: dict[str, str], fuzzy: bool, source: list[str]) -> Entry:
    numbered = [name for name in fields if name.startswith("msgstr[")]
    in_turn = numbered == [f"msgstr[{index}]" for index in range(len(numbered))]
    if not (_ORDER.fullmatch(" ".join(fields)) and in_turn):
        problem = "a message is msgid and msgstr, or msgid, msgid_plural, msgstr[0], msgstr[1]..."
        raise PoError(path, line, problem)
    forms = tuple(text for name, text in fields.items() if name.startswith("msgstr"))
    key = (fields.get("msgctxt", ""), fields["msgid"])
    return Entry(line, key, fields.get("msgid_plural", ""), forms, fuzzy, source)


def read(path: Path) -> Iterator[Entry]:
    """Every entry, the header too: its English is empty."""
    fields: dict[str, str] = {}
    name, start, fuzzy, next_is_fuzzy = "", 0, False, False
    lines = re.split(r"\r\n?|\n", _text(path))
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("#,"):
            next_is_fuzzy |= "fuzzy" in line
        elif line.startswith("#~"):  # The flags were those of a message that is commented out.
            next_is_fuzzy = False
        if not line or line.startswith("#"):
            continue
        match = _LINE.fullmatch(line)
        if not match or not (match[1] or fields):
            raise PoError(path, number, 'expected a line such as msgstr "words", with both quotes')
        if match[1] in ("msgctxt", "msgid") and (name != "msgctxt" or match[1] == name):
            if fields:
                yield _entry(path, start, fields, fuzzy, lines[start - 1 : number - 1])
            fields, start, fuzzy, next_is_fuzzy = {}, number, next_is_fuzzy, False
        if match[1] in fields:
            raise PoError(path, number, f"{match[1]} is given twice for one message")
        name, start = match[1] or name, start or number
        fields[name] = fields.get(name, "") + _unescaped(path, number, match[2])
    if fields:
        yield _entry(path, start, fields, fuzzy, lines[start - 1 :])
