"""A peg in a sentence is a picture, which needs no grammar until speech has to name it.

So a language gives each name up to four forms ("un rond / le rond / de rond / du rond"), and a
translation picks one for a place, as in {pegs:2}. The character that stands for the picture
carries the choice, through any sentence that it is put into later.
"""

from string import Formatter

from game.rules.variant import SYMBOLS
from game.text.translation import po

CONTEXT = "peg in a sentence"
FORMS = ("1", "2", "3", "4")
_BETWEEN = "/"


def mark(symbol: str, form: str = "1") -> str:
    """A private-use character."""
    return chr(0xE000 + 0x10 * int(form) + int(symbol))


PICTURES = {mark(symbol, form): (symbol, form) for symbol in SYMBOLS for form in FORMS}


def holds_pegs(place: str) -> bool:
    return place.endswith(("peg", "pegs"))


class Pegs(str):
    """What fills a place that holds pegs."""

    __slots__ = ()

    def __format__(self, form: str) -> str:
        return self.translate({ord(mark(each)): mark(each, form or "1") for each in SYMBOLS})


def pick(name: str, form: str) -> str:
    """A name that has one form uses it everywhere."""
    forms = name.split(_BETWEEN)
    return forms[FORMS.index(form) % len(forms)].strip()


def fault(entry: po.Entry) -> str | None:
    """What is wrong with the forms that a translation gives, or that it asks for."""
    if entry.key[0] == CONTEXT:
        forms = entry.forms[0].split(_BETWEEN)
        if len(forms) not in (1, len(FORMS)) or not all(map(str.strip, forms)):
            return "give the name one form, or four with / between them"
    for text in entry.forms:
        for _, place, form, _ in Formatter().parse(text):
            if form and not (holds_pegs(place or "") and form in FORMS):
                return "only a place for pegs takes a form, from 1 to 4, as in {pegs:2}"
    return None
