"""Reads the solver's sentences back, as a player would, into claims that can be checked."""

import re
from operator import eq, ge, le

from game.rules.feedback import Clue
from game.text.symbols import symbol_name
from tests.solver.naive import score

_NUMBERS = {"no": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_AMOUNTS = {"exactly": eq, "at least": ge, "at most": le}
_NUMBER = "|".join(_NUMBERS)


def _symbols(variant, text):
    words = re.findall(r"\w+", text)
    names = {symbol: symbol_name(variant, symbol) for symbol in variant.alphabet}
    found = {s for s, name in names.items() if {name, f"{name}s", f"{name}es"} & set(words)}
    assert found, text
    return found


def claim(variant, sentence):
    """A deduction as a test of one code."""
    text = sentence.lower()
    if parts := re.fullmatch(r"slot (\d) is (not )?(.+)\.", text):
        slot, named = int(parts[1]) - 1, _symbols(variant, parts[3])
        return lambda code: (code[slot] in named) != bool(parts[2])
    text = re.sub(r"^there is no ", "exactly no ", text)
    text = re.sub(r"^the (\w+) is in the \w+", r"exactly one \1", text)
    parts = re.fullmatch(
        rf"(?:there is |there are )?({'|'.join(_AMOUNTS)}) ({_NUMBER}) (.+)\.", text
    )
    assert parts, sentence
    compare, count, named = _AMOUNTS[parts[1]], _NUMBERS[parts[2]], _symbols(variant, parts[3])
    return lambda code: compare(sum(symbol in named for symbol in code), count)


def check_misfit(variant, rows, code, sentence):
    """The sentence names the first row that the code does not fit, and says why truly."""
    index = next(i for i, row in enumerate(rows) if score(code, row.guess) != row.clue)
    assert re.search(r"row (\d+)", sentence)[1] == str(index + 1)
    if "already tried" in sentence:
        assert rows[index].guess == code
        return
    nouns = ("square", "diamond") if variant.digits else ("solid", "hollow")
    said = (re.search(rf"({_NUMBER}) {noun}", sentence) for noun in nouns)
    assert Clue(*(_NUMBERS[m[1]] if m else 0 for m in said)) == score(code, rows[index].guess)
