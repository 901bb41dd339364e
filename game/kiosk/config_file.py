"""Reading the operator's TOML file as people really save it."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.kiosk.config import WORDED
from game.kiosk.faults import Fault, FaultError, Problem

_LARGEST_BYTES = 1_000_000
_MOST_SETTINGS = 1_000
_LONGEST_SETTING = 50_000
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
class Assignment:
    """`key` is in lower case with underscores."""

    key: str
    value: object
    line: int


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_BYTES + 1)
        if len(data) > _LARGEST_BYTES:
            raise FaultError(Problem.TOO_LARGE)
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise FaultError(Problem.UNREADABLE, reason=error.strerror or "") from None
    except UnicodeDecodeError:
        raise FaultError(Problem.NOT_UTF_8) from None
    if "\0" in text:  # UTF-16 with no mark can pass for UTF-8.
        raise FaultError(Problem.NOT_UTF_8)
    if not text.strip():
        raise FaultError(Problem.EMPTY_FILE)
    # Text pasted from a web page brings no-break spaces.
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ")


def _assignments(statement: str, line: int) -> Iterator[Assignment | Fault]:
    if len(statement) > _LONGEST_SETTING:
        yield Fault(Problem.LONG_SETTING, {"most": _LONGEST_SETTING}, line=line)
        return
    try:
        # Quoting bare values keeps the zeros of pin = 0042, and lets True and dark through.
        table = tomllib.loads(_BARE_VALUE.sub(r'\1"\2"', statement))
    except (ValueError, RecursionError):
        yield Fault(Problem.BACKSLASH if "\\" in statement else Problem.SYNTAX, line=line)
        return
    for name, content in table.items():
        section = content if name.lower() == _SECTION and isinstance(content, dict) else None
        for key, value in ({name: content} if section is None else section).items():
            for full, each in _by_language(key.strip(), value).items():
                yield Assignment(re.sub(r"[- ]", "_", full.lower()), each, line)


def _by_language(key: str, value: object) -> dict[str, object]:
    """TOML's own title.de = "..." and title = {de = "..."} both mean title_de."""
    if key.lower() in WORDED and isinstance(value, dict) and value:
        return {f"{key}_{code}": text for code, text in value.items()}
    return {key: value}


def read_assignments(path: Path) -> Iterator[Assignment | Fault]:
    """The file's settings and faults in order. Settings may stand under a [kiosk] heading."""
    try:
        text = _read_text(path)
    except FaultError as error:
        yield error.fault
        return
    statements = [found for found in _STATEMENT.finditer(text) if not found[0].startswith("#")]
    if len(statements) > _MOST_SETTINGS:
        yield Fault(Problem.TOO_LARGE)
        return
    line, counted = 1, 0
    for found in statements:
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        yield from _assignments(found[0], line)
