"""One language's .po file, brought into step with the source, checked and written."""

import json
import re
from collections.abc import Iterator

from game.text.translation import checks, po
from game.text.translation.languages import FOLDER, NAMES, TEMPLATE, Language
from scripts.translation import locales
from scripts.translation.extract import Message, extract

_TEMPLATE_NOTE = "Every message of Codebreaker. Fill it in, header first, to add a language."
_TEMPLATE_HEADERS = {"Language": "", "X-Language-Name": ""} | {
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
    "X-Number": "1,234,567.8",
    "X-First-Weekday": "Monday",
    "X-Direction": "",
}


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _entry(message: Message, forms: tuple[str, ...]) -> Iterator[str]:
    context, english = message.key
    yield ""
    if message.notes:
        yield f"#. {'; '.join(message.notes)}"
    yield f"#: {' '.join(message.files)}"
    if context:
        yield f"msgctxt {_quoted(context)}"
    yield f"msgid {_quoted(english)}"
    if message.plural:
        yield f"msgid_plural {_quoted(message.plural)}"
    for index, form in enumerate(forms):
        yield f"msgstr{f'[{index}]' if message.plural else ''} {_quoted(form)}"


def _file(
    note: str, headers: dict[str, str], forms: int, translations: dict[po.Key, tuple[str, ...]]
) -> str:
    headers = {"Project-Id-Version": "Codebreaker", **headers}
    headers["Content-Type"] = "text/plain; charset=UTF-8"
    lines = [f"# {note}", 'msgid ""', 'msgstr ""']
    lines += (_quoted(f"{name}: {value}\n") for name, value in headers.items())
    for key, message in extract()[0].items():
        lines += _entry(message, translations.get(key) or ("",) * (forms if message.plural else 1))
    return "\n".join([*lines, ""])


def write_template() -> None:
    TEMPLATE.write_text(_file(_TEMPLATE_NOTE, _TEMPLATE_HEADERS, 2, {}), "utf-8", newline="\n")


def faults(message: Message, forms: tuple[str, ...], language: Language) -> Iterator[str]:
    if not all(forms) or (len(forms) > 1 and not message.plural):
        yield "it needs one translation, or one for each plural form"
        return
    entry = po.Entry(0, message.key, message.plural, forms, False)
    if fault := checks.fault(message.plural, entry, language.plurals):
        yield fault


class Catalogue:
    def __init__(self, code: str) -> None:
        self.path = FOLDER / f"{code}.po"
        self._headers = {"Language": code.replace("-", "_"), "X-Language-Name": NAMES[code]}
        self._headers |= locales.headers(code)
        self._forms = int(re.findall(r"\d", self._headers["Plural-Forms"])[0])
        messages = extract()[0]
        self.translations = locales.formats(code) | {
            entry.key: entry.forms
            for entry in (po.read(self.path) if self.path.exists() else ())
            if entry.translated
            and entry.key in messages
            and bool(entry.plural) == bool(messages[entry.key].plural)
        }

    @property
    def untranslated(self) -> list[Message]:
        return [message for key, message in extract()[0].items() if key not in self.translations]

    def write(self) -> None:
        note = "Model-made. No native speaker has checked this translation."
        text = _file(note, self._headers, self._forms, self.translations)
        self.path.write_text(text, "utf-8", newline="\n")
