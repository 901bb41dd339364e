"""The languages that a kiosk file asks for, and what in it cannot be read or drawn."""

from game.kiosk.config import WORDED, KioskConfig, plain_key
from game.kiosk.faults import Fault, Problem
from game.text.translation import Languages
from game.text.translation.characters import described, undrawable
from game.text.translation.po import PoError


def _read(config: KioskConfig, languages: Languages) -> tuple[Fault, ...]:
    """A bad file, message or code is left out, so that the kiosk still opens."""
    faults: list[Fault] = []
    for path in config.translations:
        try:
            errors = languages.add(path)
        except PoError as error:
            errors = [error]
        faults += (Fault(Problem.BAD_TRANSLATION, {"reason": str(error)}) for error in errors)
    for key, codes in (("languages", config.languages), ("language", (config.language,))):
        for code in codes:
            if code and not languages.find(code):
                details = {"value": code, "choices": ", ".join(languages.names)}
                faults.append(Fault(Problem.UNKNOWN_LANGUAGE, details, key))
        if key == "languages":
            languages.offer_only(codes)
    return tuple(faults)


def offered_languages(
    kiosk: KioskConfig | None, flag: str = "", system: tuple[str, ...] = ()
) -> Languages:
    languages = Languages(system, (flag, kiosk.language if kiosk else ""))
    if kiosk:
        _read(kiosk, languages)
    return languages


def language_faults(config: KioskConfig) -> tuple[Fault, ...]:
    languages = Languages()
    faults = list(_read(config, languages))
    for key, text in (
        {key: getattr(config, key) for key in WORDED} | {**config.in_languages}
    ).items():
        if key not in WORDED and not languages.find(key.removeprefix(f"{plain_key(key)}_")):
            choices = ", ".join(f"_{code}" for code in languages.names)
            faults.append(Fault(Problem.UNUSED_WORDS, {"choices": choices}, key))
        if character := undrawable("".join(text.split())):
            faults.append(Fault(Problem.UNDRAWABLE, {"character": described(character)}, key))
    return tuple(faults)
