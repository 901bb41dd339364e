"""Keeps the catalogues in assets/languages in step with the source, and helps to fill them in.

Usage: python -m scripts.make_languages update|check [CODE ...]
       python -m scripts.make_languages todo|show CODE [--limit N] [--file PART]
       python -m scripts.make_languages fill CODE < LINES

`todo` lists the messages with no translation, each after a tag; `show` lists those with one.
`fill` reads lines of a tag and its translation, with " | " between plural forms.
"""

import argparse
import hashlib
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from game.text.translation import Languages, po
from game.text.translation.languages import ENGLISH, NAMES
from scripts.translation.catalogue import Catalogue, faults, write_template
from scripts.translation.extract import Message, extract

TRANSLATED = [code for code in NAMES if code != ENGLISH.code]
# What a translator cannot see or type is written as an escape.
_ESCAPES = {"\n": r"\n", "\xa0": r"\_", "\xad": r"\-", "\u200f": r"\<", "\u200e": r"\>"}
_BETWEEN_FORMS = " | "


@cache
def _tags() -> dict[po.Key, str]:
    """Short names for the messages, which stay the same as others come and go."""
    digests = {key: hashlib.sha256(repr(key).encode()).hexdigest() for key in extract()[0]}
    starts = Counter(digest[:4] for digest in digests.values())
    return {key: digest[: 4 if starts[digest[:4]] == 1 else 8] for key, digest in digests.items()}


def _written(forms: Iterable[str]) -> str:
    return _BETWEEN_FORMS.join(filter(None, forms)).translate(str.maketrans(_ESCAPES))


def _list(code: str, messages: list[Message], catalogue: Catalogue) -> None:
    plurals = Languages().get(code).plurals
    examples = (plurals.counts_for(form)[:4] for form in range(plurals.forms))
    print("# plural forms, in order, are for:", *examples)
    for file, group in groupby(messages, lambda message: message.files[0]):
        print(f"# {file}")
        for message in group:
            notes = "; ".join(filter(None, (message.key[0], *message.notes)))
            english = _written((message.key[1], message.plural))
            if forms := catalogue.translations.get(message.key):
                print(_tags()[message.key], english, " => ", _written(forms))
            else:
                print(_tags()[message.key], f"{english}  # {notes}" if notes else english)


def _fill(code: str, lines: Iterable[str]) -> Iterator[str]:
    """Takes every good line, and says what is wrong with the others."""
    catalogue, language = Catalogue(code), Languages().get(code)
    messages = {tag: extract()[0][key] for key, tag in _tags().items()}
    for line in map(str.strip, lines):
        if not line or line.startswith("#"):
            continue
        tag, _, text = line.partition(" ")
        for character, escape in _ESCAPES.items():
            text = text.replace(escape, character)
        forms = tuple(form.strip(" ") for form in text.split(_BETWEEN_FORMS))
        found = list(faults(messages[tag], forms, language)) if tag in messages else ["no such tag"]
        if found:
            yield f"{tag}: not taken: {found[0]}"
        else:
            catalogue.translations[messages[tag].key] = forms
    catalogue.write()
    print(f"{code}: {len(catalogue.untranslated)} messages left")


def check(code: str) -> Iterator[str]:
    """What is wrong with a catalogue, missing translations apart."""
    language = Languages().get(code)
    for key, message in extract()[0].items():
        if key in language.messages:
            for fault in faults(message, language.messages[key], language):
                yield f"{code} {_tags()[key]}: {fault}"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("job", choices=("update", "check", "todo", "show", "fill"))
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--limit", type=int, help="list no more than this many")
    parser.add_argument("--file", default="", help="list only messages whose file's path has this")
    args = parser.parse_args()
    codes, problems = args.codes or TRANSLATED, []
    if set(codes) - set(TRANSLATED) or (args.job not in ("update", "check") and len(codes) > 1):
        parser.error(f"give one of {', '.join(TRANSLATED)}")
    if args.job == "update":
        if not args.codes:
            write_template()
        for code in codes:
            Catalogue(code).write()
        problems = extract()[1]
    elif args.job == "check":
        for code in codes:
            problems += check(code)
            if left := len(Catalogue(code).untranslated):
                problems.append(f"{code}: {left} messages have no translation")
    elif args.job == "fill":
        problems = list(_fill(codes[0], sys.stdin))
    else:
        catalogue, done = Catalogue(codes[0]), args.job == "show"
        messages = [
            message
            for key, message in extract()[0].items()
            if (key in catalogue.translations) == done and args.file in " ".join(message.files)
        ]
        _list(codes[0], messages[: args.limit], catalogue)
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    main()
