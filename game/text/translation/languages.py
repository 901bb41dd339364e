"""The languages: those that come with the game, and those in an operator's own .po files."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path
from typing import Any

from game.assets import ASSETS
from game.text.translation import codes, po
from game.text.translation.checks import fault
from game.text.translation.header import Header, read_header
from game.text.translation.plurals import Plurals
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
SYSTEM = "system"
"""In place of a code: whichever language the system asks for."""
WORD = re.compile(r"[^\W\d]+")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    messages: Mapping[po.Key, tuple[str, ...]] = field(default_factory=dict, repr=False)
    plurals: Plurals = field(default_factory=Plurals)
    corrected_plurals: Mapping[po.Key, Plurals] = field(default_factory=dict, repr=False)
    """The rule that each corrected message was written for."""
    right_to_left: bool = False
    first_weekday: int = 0
    thousands: str = ","
    decimal_point: str = "."
    group: int = 3
    """How many digits stand together above the thousands: two in India."""

    @cached_property
    def words(self) -> frozenset[str]:
        """Its own, as against the English that fills its gaps."""
        text = " ".join(form for forms in self.messages.values() for form in forms)
        return frozenset(WORD.findall(re.sub(r"\{\w+\}", " ", text)))

    def number(self, value: float, decimals: int = 0) -> str:
        whole, point, fraction = f"{value:.{decimals}f}".partition(".")
        if abs(value) >= 999:
            whole = re.sub(rf"(?<=\d)(?=(\d{{{self.group}}})*\d{{3}}$)", self.thousands, whole)
        return f"{whole}{self.decimal_point}{fraction}" if point else whole


ENGLISH = Language("en", NAMES["en"])


def _read(path: Path) -> tuple[Header, list[po.Entry]]:
    entries = list(po.read(path))
    if not entries:
        raise PoError(path, 1, "it holds no messages")
    return read_header(path, entries[0]), [entry for entry in entries[1:] if entry.translated]


@cache
def _built_in(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    header, entries = _read(FOLDER / f"{code}.po")
    messages = {entry.key: entry.forms for entry in entries}
    return Language(code, NAMES[code], messages, **header.conventions)


@cache
def _english_plurals() -> dict[po.Key, str]:
    """For every message of the game. One with no plural has an empty one."""
    return {entry.key: entry.plural for entry in po.read(TEMPLATE)}


class Languages:
    """The languages on offer.

    Until a player chooses, the `wishes` of a flag or a kiosk file lead, and then the `system`'s.
    """

    def __init__(self, system: tuple[str, ...] = (), wishes: tuple[str, ...] = ()) -> None:
        self.names = dict(NAMES)
        self._system, self._wishes = system, wishes
        self._own: dict[str, Language] = {}

    def add(self, path: Path) -> list[PoError]:
        """Correct a language, or add one, from an operator's file.

        Gives the faults of the messages that it left out. Raises PoError if it can use none.
        """
        header, entries = _read(path)
        base = self._base(path, header)
        plurals = header.conventions.get("plurals", base.plurals)
        messages, rules, faults = dict(base.messages), dict(base.corrected_plurals), []
        for entry in entries:
            if (plural := _english_plurals().get(entry.key)) is None:
                faults.append(PoError(path, entry.line, "the game has no such message"))
            elif problem := fault(plural, entry, plurals):
                faults.append(PoError(path, entry.line, problem))
            else:
                messages[entry.key], rules[entry.key] = entry.forms, plurals
        conventions: dict[str, Any] = header.conventions | {"plurals": base.plurals}
        self.include(replace(base, messages=messages, corrected_plurals=rules, **conventions))
        return faults

    def _base(self, path: Path, header: Header) -> Language:
        """A region's file corrects its language. With a name of its own, it stands beside it."""
        if code := self.find(header.code):
            known = self.get(code)
            name = header.name or known.name
            apart = name != known.name and not codes.same(code, header.code)
            return replace(known, code=header.code if apart else code, name=name)
        if not header.name:
            raise PoError(path, 1, 'a new language needs a name: "X-Language-Name: Nederlands\\n"')
        return Language(
            header.code,
            header.name,
            plurals=header.conventions.get("plurals", ENGLISH.plurals),
            right_to_left=codes.runs_right_to_left(header.code),
        )

    def include(self, language: Language) -> None:
        self._own[language.code], self.names[language.code] = language, language.name

    def offer_only(self, wanted: Iterable[str]) -> None:
        """Given no code that it knows, it goes on offering all."""
        known = [code for code in map(self.find, wanted) if code]
        self.names = {code: self.names[code] for code in known or self.names}

    def find(self, typed: str) -> str | None:
        return codes.closest(typed, self.names)

    def get(self, code: str) -> Language:
        return self._own.get(code) or _built_in(code)

    @property
    def usual(self) -> Language:
        """That of a player who has chosen none."""
        return self.best(())

    def best(self, wishes: Iterable[str]) -> Language:
        """The first wish that can be met; else the system's language; else English."""
        before_system = takewhile(lambda wish: wish != SYSTEM, (*wishes, *self._wishes))
        found = map(self.find, (*before_system, *self._system, ENGLISH.code))
        return self.get(next(filter(None, found), next(iter(self.names))))
