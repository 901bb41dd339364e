"""What each named place of a message holds, in words for its translator."""

from collections.abc import Iterator

from game.text.translation.peg_forms import holds_pegs

_PEGS = "PEG picture(s), which can take a form"
_NUMBER = "a number"
_PLAYER = "a player's name"
_TYPED = "text that is kept as typed"
_FIGURES = "a code in digits"
_USUAL = {
    _NUMBER: """across after before best close codes combo cost count cracked day door doors down
        earlier fewer first first_points games given gold grade last least length level limit
        line loot luck megabytes missed more most number opened out page pages part parts place
        points ratio right row rows score second second_points seconds side silver skill slot
        spent streak total usual whole wins won year""",
    _PLAYER: "name",
    _TYPED: "choices command example file folder id nearest no path version yes",
    "a symbol's bare name, which takes no form": "symbol",
    "bare names of symbols, or digits, in a list": "code guess keys secret symbols",
    "a key or button": "button cross key other tick",
    "a control's label": "choice control job setting",
    "a digit": "digit",
    "a clue, such as '1 solid pin, 2 hollow pins', which cannot inflect": "better clue yours",
    "such as '2 pins' or '1 solid pin', which cannot inflect": "pins",
    "such as '2 stars', which cannot inflect": "stars",
    "a length of time": "time",
    "a date": "date",
    "a month's name": "month",
    "a mode's or a game's name": "game mode",
    "a lock's name": "lock",
    "names of locks": "locks",
    "names of tools": "tools",
    "a medal's or a treasure's name": "medal",
    "a feat's name": "feat",
    "a rule's name": "rule",
    "a chapter's title": "chapter",
    "A or B": "letter",
    "a character's Unicode number and name": "character",
    "a whole phrase": "fault outcome reason result text",
    "a value": "value",
    "items of a list": "figures items next slots",
    "a guess and its clue, in digits": "played",
    "codes in digits": "guesses",
}
_MEANINGS = {place: meaning for meaning, places in _USUAL.items() for place in places.split()}
_OTHER_SENSES = {
    "game/cli/analyze.py": {"guess": _FIGURES},
    "game/cli/review.py": {"guess": _FIGURES},
    "game/scenes/kiosk/operator.py": {"key": _TYPED},
    "game/scenes/learn/manual.py": {"guess": _NUMBER},
    "game/scenes/match/lobby.py": {"first": _PLAYER, "second": _PLAYER},
    "game/text/captions.py": {"last": "the last item"},
    "game/text/formats.py": {"last": "the last item"},
    "game/text/kiosk.py": {"key": _TYPED, "value": _TYPED},
    "game/text/match.py": {
        "first": _PLAYER,
        "second": _PLAYER,
        "game": _NUMBER,
        "number": _FIGURES,
        "clue": "such as '1 square, 1 diamond, 2 circles', which cannot inflect",
    },
    "game/text/reasoning.py": {
        "rows": "one or more row numbers",
        "pegs": f"{_PEGS}, each perhaps with its slot or count",
    },
    "game/text/refusals.py": {"chapter": _NUMBER},
    "game/text/results.py": {"left": _NUMBER},
    "game/text/safes.py": {"name": "a chapter's name"},
    "game/text/symbols.py": {"symbols": _NUMBER},
    "game/text/worksheet.py": {"code": _FIGURES, "guess": _FIGURES, "codes": "codes in digits"},
}


def meaning(place: str, file: str) -> str | None:
    usual = _PEGS if holds_pegs(place) else _MEANINGS.get(place)
    return _OTHER_SENSES.get(file, {}).get(place, usual)


def notes(places: set[str], file: str) -> Iterator[str]:
    """Places that hold the same kind of thing share a note."""
    alike: dict[str | None, list[str]] = {}
    for place in sorted(places):
        alike.setdefault(meaning(place, file), []).append(f"{{{place}}}")
    return (f"{' '.join(names)}: {said}" for said, names in alike.items() if said)
