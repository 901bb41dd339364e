"""What the head of a .po file says about its language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.text.translation import po
from game.text.translation.characters import undrawable
from game.text.translation.plurals import read_plurals
from game.text.translation.po import PoError

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LONGEST_NAME = 40
_CODE = re.compile(r"([A-Za-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,4})([.@].*)?")


@dataclass(frozen=True)
class Header:
    """`conventions` holds the fields of `Language` that the file gives."""

    code: str
    name: str
    conventions: dict[str, Any]


def _number_style(text: str) -> dict[str, Any]:
    match = re.fullmatch(r"1(?:([^\d\\]?)234\1|2([^\d\\])34\2)567(\D)8", text)
    if not match or undrawable(text):
        raise ValueError(text)
    thousands = match[2] or match[1]
    return {"thousands": thousands, "decimal_point": match[3], "group": 2 if match[2] else 3}


def _direction(text: str) -> dict[str, Any]:
    return {"right_to_left": bool(("ltr", "rtl").index(text.lower()))}


_READERS: dict[str, tuple[Callable[[str], dict[str, Any]], str]] = {
    "Plural-Forms": (
        lambda text: {"plurals": read_plurals(text)},
        "nplurals=2; plural=(n != 1); and give every number a form below nplurals",
    ),
    "X-Number": (_number_style, "1,234,567.8"),
    "X-First-Weekday": (lambda text: {"first_weekday": WEEKDAYS.index(text.title())}, "Monday"),
    "X-Direction": (_direction, "rtl"),
}
"""How each header is read, and an example of it."""


def read_header(path: Path, entry: po.Entry) -> Header:
    lines = (line.partition(":") for line in entry.forms[0].split("\n"))
    values = {name.strip().title(): value.strip() for name, _, value in lines}
    code = _CODE.fullmatch(values.get("Language", "").replace("_", "-"))
    if entry.key[1] or not code:
        problem = 'the file must begin with msgid "" and msgstr "Language: nl\\n", with its code'
        raise PoError(path, entry.line, problem)
    name, conventions = values.get("X-Language-Name", ""), dict[str, Any]()
    if len(name) > _LONGEST_NAME or undrawable(name):
        problem = f"X-Language-Name must be at most {_LONGEST_NAME} characters that can be drawn"
        raise PoError(path, entry.line_with("X-Language-Name"), problem)
    for key, (read, example) in _READERS.items():
        try:
            conventions |= read(values[key]) if values.get(key) else {}
        except ValueError as error:
            problem = f"{key} must be written like {example}"
            raise PoError(path, entry.line_with(key), problem) from error
    return Header(code[1], name, conventions)
