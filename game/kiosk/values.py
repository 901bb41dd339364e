"""What each of the kiosk file's keys may be set to. A reader raises one FaultError or more."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.kiosk.config import LONGEST_PIN
from game.kiosk.faults import FaultError, Problem
from game.kiosk.hours import OpeningHours, parse_period
from game.play.modes import menu_modes

_T = TypeVar("_T")
_HOUR = 3600
_LONGEST_SHOWN = 40
_LONGEST_WORD = 100
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# The one game whose name on the menu is not its key.
_DIGITS_TITLE = re.compile(r"circle[ ,_-]*diamond[ ,_-]*square", re.IGNORECASE)


def nearest(word: str, choices: Collection[str]) -> str:
    return difflib.get_close_matches(word[:_LONGEST_WORD], choices, n=1, cutoff=0)[0]


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "..."


def _word(value: object) -> str:
    """An input method for Japanese or Chinese types letters and digits at full width."""
    word = str(value).strip()[:_LONGEST_WORD]  # A long run of accents is slow to normalise.
    return unicodedata.normalize("NFKC", word).lower()


def _whole(least: int, most: int, value: object) -> int:
    digits = re.fullmatch(r"\+?([0-9]{1,9})(\.0)?", _word(value))
    if not digits or not least <= int(digits[1]) <= most:
        raise FaultError(Problem.NOT_WHOLE, least=str(least), most=str(most), value=shown(value))
    return int(digits[1])


def _truth(value: object) -> bool:
    if _word(value) not in _TRUTHS:
        raise FaultError(Problem.NOT_TRUTH, value=shown(value))
    return _TRUTHS[_word(value)]


def _choice(choices: tuple[str, ...], value: object) -> str:
    word = re.sub(r"[_ ]", "-", _word(value))
    if word not in choices:
        raise FaultError(
            Problem.MISSPELT_CHOICE,
            value=shown(value),
            choices=", ".join(choices),
            nearest=nearest(word, choices),
        )
    return word


def _rotation(value: object) -> int:
    degrees = re.fullmatch(r"([+-]?(?:0|90|180|270))(\.0)?", _word(value))
    if not degrees:
        raise FaultError(Problem.NOT_A_CHOICE, value=shown(value), choices="0, 90, 180, 270")
    return int(degrees[1]) % 360


def _items(value: object, separators: str) -> list[str]:
    items = re.split(separators, value) if isinstance(value, str) else value
    if not isinstance(items, list) or not all(type(item) in (str, int) for item in items):
        raise FaultError(Problem.NOT_A_LIST)
    return [word for item in items if (word := str(item).strip())]


def _each(read: Callable[[str], _T], items: list[str]) -> tuple[_T, ...]:
    values, errors = [], []
    for item in dict.fromkeys(items):
        try:
            values.append(read(item))
        except FaultError as error:
            errors.append(error)
    if errors:
        raise ExceptionGroup("faults in a list", errors)
    return tuple(values)


def _words(value: object) -> list[str]:
    return _items(value, r"[\s,]")


def _modes(value: object) -> tuple[str, ...]:
    by_key = partial(_DIGITS_TITLE.sub, "digits")
    words = _words(by_key(value) if isinstance(value, str) else value)
    read = partial(_choice, tuple(menu_modes()))
    modes = tuple(dict.fromkeys(_each(read, [by_key(word) for word in words])))
    if not modes:
        raise FaultError(Problem.EMPTY_LIST, choices=", ".join(menu_modes()))
    return modes


def _pin(value: object) -> str:
    # The fault never repeats the value: it may be one slip away from the real PIN.
    if not isinstance(value, str) or not re.fullmatch(f"[0-9]{{4,{LONGEST_PIN}}}", value.strip()):
        raise FaultError(Problem.NOT_A_PIN, most=LONGEST_PIN)
    return value.strip()


def _string(value: object) -> str:
    if not isinstance(value, str):
        raise FaultError(Problem.NOT_A_STRING)
    return value


def _text(longest: int, value: object, *, paragraphs: bool = False) -> str:
    """An empty line parts paragraphs; any other white space is one space."""
    parts = re.split(r"\n\s*\n", _string(value).strip()) if paragraphs else [_string(value)]
    parts = [" ".join(part.split()) for part in parts]
    text = "\n\n".join(parts)
    if len(text) > longest:
        raise FaultError(Problem.TOO_LONG, most=longest, length=len(text))
    if any(map(_CONTROL.search, parts)):
        raise FaultError(Problem.CONTROL_CHARACTER)
    return text


def _path(value: object) -> Path | None:
    # In "D:\new", TOML reads \n as a line break.
    if _CONTROL.search(text := _string(value).strip(" ")):
        raise FaultError(Problem.BACKSLASH)
    return Path(text) if text else None


def _colour(value: object) -> str:
    if not (word := _word(value)):
        return ""
    digits = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", word)
    if not digits:
        raise FaultError(Problem.NOT_A_COLOUR, value=shown(value))
    return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])


def _hours(value: object) -> OpeningHours:
    return OpeningHours(_each(parse_period, _items(value, r"[;\n]")))


READERS: dict[str, Callable[[object], object]] = {
    "modes": _modes,
    "idle_game": partial(_whole, 1, _HOUR),
    "idle_other": partial(_whole, 1, _HOUR),
    "countdown": partial(_whole, 1, _HOUR),
    "pin": _pin,
    "volume": partial(_whole, 0, 100),
    "attract_sound": _truth,
    "theme": partial(_choice, ("dark", "light", "high-contrast")),
    "title": partial(_text, 40),
    "rotation": _rotation,
    "input_profile": partial(_choice, ("standard", "cabinet")),
    "names": _truth,
    "blocked_words": lambda value: tuple(word.upper() for word in _words(value)),
    "extra_games": _truth,
    "offer_speech": _truth,
    "logo": _path,
    "accent": _colour,
    "sponsor": partial(_text, 80),
    "page_title": partial(_text, 24),
    "page_text": partial(_text, 2000, paragraphs=True),
    "page_picture": _path,
    "opening_hours": _hours,
    "visit_minutes": partial(_whole, 0, 600),
    "export_folder": _path,
    "language": partial(_text, 40),
    "languages": lambda value: tuple(dict.fromkeys(_words(value))),
    "translations": lambda value: _each(_path, _items(value, r"\Z")),
}
