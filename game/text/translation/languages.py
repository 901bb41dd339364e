"""The languages: those that come with the game, and those in an operator's own .po files."""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from game.assets import ASSETS
from game.text.translation import po
from game.text.translation.characters import UNSEEN, described, undrawable
from game.text.translation.po import PoError

FOLDER = ASSETS / "languages"
TEMPLATE = FOLDER / "template.pot"
NAMES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt-BR": "Português (Brasil)",
    "ru": "Русский",
    "ar": "العربية",
    "hi": "हिन्दी",
    "ja": "日本語",
    "zh-Hans": "简体中文",
}
"""Each in its own name, by its BCP 47 code."""
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NOT_DRAWN = str.maketrans("", "", f"\n{UNSEEN}")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    messages: Mapping[po.Key, tuple[str, ...]] = field(default_factory=dict, repr=False)
    forms: int = 2
    form_for: Callable[[int], int] = lambda count: int(count != 1)
    right_to_left: bool = False
    first_weekday: int = 0
    thousands: str = ","
    decimal_point: str = "."
    group: int = 3
    """How many digits stand together above the thousands: two in India."""

    def number(self, value: float, decimals: int = 0) -> str:
        whole, point, fraction = f"{value:.{decimals}f}".partition(".")
        if abs(value) >= 999:
            whole = re.sub(rf"(?<=\d)(?=(\d{{{self.group}}})*\d{{3}}$)", self.thousands, whole)
        return f"{whole}{self.decimal_point}{fraction}" if point else whole


ENGLISH = Language("en", NAMES["en"])


def _plural_forms(text: str) -> dict[str, Any]:
    match = re.fullmatch(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?", text)
    if not match:
        raise ValueError(text)
    forms, form_for = int(match[1]), gettext.c2py(match[2])
    if any(form_for(count) not in range(forms) for count in range(1000)):
        raise ValueError(text)
    return {"forms": forms, "form_for": form_for}


def _number_style(text: str) -> dict[str, Any]:
    match = re.fullmatch(r"1(?:([^\d\\]?)234\1|2([^\d\\])34\2)567(\D)8", text)
    if not match or undrawable(text):
        raise ValueError(text)
    thousands = match[2] or match[1]
    return {"thousands": thousands, "decimal_point": match[3], "group": 2 if match[2] else 3}


_HEADERS: dict[str, tuple[Callable[[str], dict[str, Any]], str]] = {
    "Plural-Forms": (_plural_forms, "nplurals=2; plural=(n != 1);"),
    "X-Number": (_number_style, "1,234,567.8"),
    "X-First-Weekday": (lambda text: {"first_weekday": WEEKDAYS.index(text.title())}, "Monday"),
    "X-Direction": (lambda text: {"right_to_left": bool(("ltr", "rtl").index(text))}, "rtl"),
}
"""How each header is read, and an example of it."""


def _headed(path: Path, header: po.Entry, base_for: Callable[[str], Language | None]) -> Language:
    lines = (line.partition(":") for line in header.forms[0].split("\n"))
    values = {name.strip(): value.strip() for name, _, value in lines}
    code, name = values.get("Language", "").replace("_", "-"), values.get("X-Language-Name", "")
    if header.key[1] or not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", code):
        problem = 'the file must begin with msgid "" and msgstr "Language: nl\\n", with its code'
        raise PoError(path, header.line, problem)
    language = base_for(code) or Language(code, name)
    if not language.name or undrawable(name):
        problem = 'a new language needs a name that can be drawn: "X-Language-Name: Nederlands\\n"'
        raise PoError(path, header.line, problem)
    for key, (parse, example) in _HEADERS.items():
        try:
            language = replace(language, **parse(values[key])) if key in values else language
        except (ValueError, ZeroDivisionError) as error:
            raise PoError(path, header.line, f"{key} must be written like {example}") from error
    return replace(language, name=name or language.name)


def fault(entry: po.Entry, language: Language) -> str | None:
    """Why a translation cannot be used, if it cannot."""
    if entry.plural and len(entry.forms) != language.forms:
        return f"it has {len(entry.forms)} plural forms, and the language has {language.forms}"
    try:
        known = po.places(entry.key[1]) | po.places(entry.plural and f"{entry.plural}{{count}}")
        unknown = {place for form in entry.forms for place in po.places(form)} - known
    except ValueError:
        return "braces must come in pairs, round the name of a place, as in {row}"
    if unknown:
        return f"the English has no place called {{{min(unknown)}}}"
    if character := undrawable("".join(entry.forms).translate(_NOT_DRAWN)):
        return f"no font has the character {described(character)}"
    return None


def _read(path: Path, base_for: Callable[[str], Language | None], *, checked: bool) -> Language:
    entries = list(po.read(path))
    if not entries:
        raise PoError(path, 1, "it holds no messages")
    language = _headed(path, entries[0], base_for)
    translated = [entry for entry in entries[1:] if entry.translated]
    for entry in translated if checked else ():
        if problem := fault(entry, language):
            raise PoError(path, entry.line, problem)
    # Plurals that were written for another rule cannot serve this one.
    kept = {k: forms for k, forms in language.messages.items() if len(forms) in (1, language.forms)}
    return replace(language, messages=kept | {entry.key: entry.forms for entry in translated})


@cache
def _built_in(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    return _read(FOLDER / f"{code}.po", lambda _: Language(code, NAMES[code]), checked=False)


def unused(path: Path) -> list[int]:
    """The lines of messages that the game does not have, which therefore change nothing."""
    known = {(entry.key, entry.plural) for entry in po.read(TEMPLATE)}
    return [e.line for e in po.read(path) if e.translated and (e.key, e.plural) not in known]


class Languages:
    """The languages on offer."""

    def __init__(self) -> None:
        self.names = dict(NAMES)
        self._own: dict[str, Language] = {}

    def add(self, path: Path) -> None:
        """Correct a language, or add one, from an operator's file. Raises PoError."""
        self.include(_read(path, self._known, checked=True))

    def include(self, language: Language) -> None:
        self._own[language.code], self.names[language.code] = language, language.name

    def offer_only(self, codes: Iterable[str]) -> None:
        """Given no code that it knows, it goes on offering all."""
        known = [code for code in map(self.find, codes) if code]
        self.names = {code: self.names[code] for code in known or self.names}

    def find(self, typed: str) -> str | None:
        """The code as it is properly written: "pt-BR" for "pt_br"."""
        wanted = typed.replace("_", "-").lower()
        return next((code for code in self.names if code.lower() == wanted), None)

    def get(self, code: str) -> Language:
        return self._own.get(code) or _built_in(code)

    def _known(self, typed: str) -> Language | None:
        code = self.find(typed)
        return self.get(code) if code else None

    def best(self, wishes: Iterable[str]) -> Language:
        """The first wish that can be met, in another region's form if need be; else English."""
        for wish in (*wishes, ENGLISH.code):
            tongue = re.split("[-_]", wish.lower())[0]
            kin = (code for code in self.names if code.lower().partition("-")[0] == tongue)
            if code := self.find(wish) or next(kin, None):
                return self.get(code)
        return self.get(next(iter(self.names)))
