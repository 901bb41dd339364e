"""Reading the operator's TOML file as people really save it."""

import math
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from game.kiosk.faults import Fault, FaultError, Problem

_LARGEST_BYTES = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_SECTION = "kiosk"
_BARE_VALUE = re.compile(r"\A([\w\"'.-]+\s*=\s*)([\w-]+|#[0-9A-Fa-f]{6})(?=\s*(#|$))")
# One line, or more if its value is a long string or a list. Parsing each by itself lets a
# mistake in one be reported along with those in the others.
_STATEMENT = re.compile(
    r"""
    [^\s\#] (?: [^=\n]*+ = [ \t]* (?:
        \"\"\" (?: \\. | [^\\] )*? \"\"\"
        | ''' .*? '''
        | \[ (?: "(?: \\. | [^"\\\n] )*" | '[^'\n]*' | \#[^\n]* | [^]="'\#] )*+ \]
    ) )? [^\n]*
    | \#[^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)


@dataclass(frozen=True)
class Entry:
    """`key` is in lower case with underscores."""

    key: str
    value: object
    line: int


def _read_text(path: Path) -> tuple[str, bool]:
    """The text, and whether it was Unicode."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_BYTES + 1)
    except OSError as error:
        raise FaultError(Problem.UNREADABLE, reason=error.strerror or "") from None
    if len(data) > _LARGEST_BYTES:
        raise FaultError(Problem.TOO_LARGE)
    # Settings are not prose: ranked by how natural they look, short UTF-8 files are misread.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    order = {"utf_8": 0, "cp1252": 1}
    texts = (reading for reading in readings if "\0" not in str(reading))
    reading = min(texts, key=lambda reading: order.get(reading.encoding, 2), default=None)
    if reading is None:
        raise FaultError(Problem.NOT_TEXT)
    # Text pasted from a web page brings no-break spaces.
    text = re.sub(r"\r\n?", "\n", str(reading)).replace("\xa0", " ")
    return text.removeprefix("ï»¿"), reading.encoding != "cp1252"


def _entries(statement: str, line: int) -> Iterator[Entry | Fault]:
    try:
        # Quoting bare values keeps the zeros of pin = 0042, and lets True and dark through.
        table = tomllib.loads(_BARE_VALUE.sub(r'\1"\2"', statement))
    except (ValueError, RecursionError):
        yield Fault(Problem.BACKSLASH if "\\" in statement else Problem.SYNTAX, line=line)
        return
    for name, content in table.items():
        section = content if name.lower() == _SECTION and isinstance(content, dict) else None
        for key, value in ({name: content} if section is None else section).items():
            yield Entry(re.sub(r"[- ]", "_", key.strip().lower()), value, line)


def read_entries(path: Path) -> Iterator[Entry | Fault]:
    """The file's settings and faults in order. Settings may stand under a [kiosk] heading."""
    try:
        text, unicode = _read_text(path)
    except FaultError as error:
        yield error.fault
        return
    if not unicode:
        yield Fault(Problem.NOT_UNICODE)
    line, counted = 1, 0
    for found in _STATEMENT.finditer(text):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        yield from _entries(found[0], line)
