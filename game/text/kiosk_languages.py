"""The languages that a kiosk file asks for, and what in it cannot be read or drawn."""

from collections.abc import Iterator

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, Problem
from game.text.translation import Languages
from game.text.translation.characters import described, undrawable
from game.text.translation.languages import unused
from game.text.translation.po import PoError

_SHOWN_KEYS = ("title", "sponsor", "page_title", "page_text")


def _read(config: KioskConfig) -> tuple[Languages, tuple[Fault, ...]]:
    """A bad file or code is left out, so that the kiosk still opens."""
    languages, faults = Languages(), []
    for path in config.translations:
        try:
            languages.add(path)
        except PoError as error:
            faults.append(Fault(Problem.BAD_TRANSLATION, {"reason": str(error)}, "translations"))
    for key, codes in (("languages", config.languages), ("language", (config.language,))):
        for code in codes:
            if code and not languages.find(code):
                details = {"value": code, "choices": ", ".join(languages.names)}
                faults.append(Fault(Problem.UNKNOWN_LANGUAGE, details, key))
        if key == "languages":
            languages.offer_only(codes)
    return languages, tuple(faults)


def offered_languages(kiosk: KioskConfig | None) -> Languages:
    return _read(kiosk)[0] if kiosk else Languages()


def _unused_wordings(config: KioskConfig) -> Iterator[Fault]:
    for path in config.translations:
        try:
            lines = unused(path)
        except PoError:
            continue  # Reading it for its language has reported that.
        for line in lines:
            yield Fault(Problem.UNUSED_WORDING, {"path": str(path), "line": str(line)})


def language_faults(config: KioskConfig) -> tuple[Fault, ...]:
    faults = [*_read(config)[1], *_unused_wordings(config)]
    for key in _SHOWN_KEYS:
        if character := undrawable("".join(getattr(config, key).split())):
            faults.append(Fault(Problem.UNDRAWABLE, {"character": described(character)}, key))
    return tuple(faults)
