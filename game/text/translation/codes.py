"""Language codes, as BCP 47, gettext and POSIX write them."""

import re
from collections.abc import Iterable

_TRADITIONAL = {"hant", "tw", "hk", "mo"}
_RIGHT_TO_LEFT = {"ar", "ckb", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi", "arab", "hebr"}


def _parts(code: str) -> list[str]:
    return re.split("[-_]", re.split("[.@]", code.lower())[0])


def _written_language(code: str) -> tuple[str, bool]:
    """Regions share their language, but for those that write Chinese the traditional way."""
    language, *rest = _parts(code)
    return language, language == "zh" and "hans" not in rest and not _TRADITIONAL.isdisjoint(rest)


def same(code: str, other: str) -> bool:
    return _parts(code) == _parts(other)


def closest(wanted: str, codes: Iterable[str]) -> str | None:
    """The same code however it is spelt, or else the first of its language: "de" for "de_AT"."""
    kin = [code for code in codes if _written_language(code) == _written_language(wanted)]
    return min(kin, key=lambda code: not same(code, wanted), default=None)


def runs_right_to_left(code: str) -> bool:
    language, *rest = _parts(code)
    script = next((part for part in rest if len(part) == len("Latn")), None)
    return (script or language) in _RIGHT_TO_LEFT


def has_dotted_capital_i(code: str) -> bool:
    return _parts(code)[0] in ("tr", "az")
