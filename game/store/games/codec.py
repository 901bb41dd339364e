"""Rounds and matches as JSON's values. Loading replays the moves, and raises at an illegal one."""

import re
from dataclasses import replace
from datetime import date
from operator import index
from typing import Any

from game.rules.draft import GAP, Draft
from game.rules.locks import LOCKS
from game.rules.match import ROUNDS_CHOICES, Act, Level, Match, Seat, Setup
from game.rules.notes import ABSENT, MANY, PRESENT, Cell, Notes
from game.rules.round import Kind, Round
from game.rules.variant import DIGITS, EASY, PLAIN, VARIANTS, Variant, custom

_NAMED = {**VARIANTS, EASY.name: EASY}
_ROUND_FLAGS = ("started", "hinted", "restored", "gave_up", "ranks")
_SETUP_FLAGS = ("race", "automatic", "counter", "own_pads")
_MOST_STEPS = 2**53
_MOST_ROWS = 100
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def plain_name(name: str) -> str:
    """Without control characters or lone surrogates, which no font or terminal takes."""
    return _UNPRINTABLE.sub("?", name)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _among(value: object, choices: range | tuple[int, ...]) -> int:
    if not isinstance(value, int) or value not in choices:
        raise ValueError(value)
    return value


def _dump_notes(notes: Notes) -> list[object]:
    return [sorted(notes.barred), sorted(notes.sure), sorted(notes.counts), notes.suspect]


def dump_draft(draft: Draft) -> list[object]:
    what_if = None if draft.what_if is None else _dump_notes(draft.what_if)
    twins = [draft.twin, _dump_notes(draft.aside)] if draft.twin or draft.aside else None
    return [draft.slots, _dump_notes(draft.notes), what_if, draft.chosen, twins]


def _cells(variant: Variant, cells: Any) -> frozenset[Cell]:
    return frozenset(
        (_among(slot, range(variant.length)), variant.alphabet[variant.alphabet.index(symbol)])
        for slot, symbol in cells
    )


def _load_notes(variant: Variant, fields: Any) -> Notes:
    barred, sure, counts, suspect = fields
    if suspect is not None:
        _among(suspect, range(_MOST_ROWS))
    notes = Notes(_cells(variant, barred), _cells(variant, sure), suspect=suspect)
    for symbol, (least, most) in counts:
        variant.require_symbol(symbol)
        _among(least, range(variant.length + 1))
        notes = notes.counted(symbol, (least, _among(most, (*range(least, variant.length), MANY))))
    return notes


def _with_counts(fields: Any) -> Any:
    """Formats 1 and 2 had symbols that were crossed out or ringed, in place of counts."""
    slots, crossed, ringed, barred, sure, chosen = fields
    counts = [*((each, ABSENT) for each in crossed), *((each, PRESENT) for each in ringed)]
    return slots, (barred, sure, counts, None), None, chosen, None


def load_draft(variant: Variant, fields: Any) -> Draft:
    slots, notes, what_if, chosen, twins = fields if len(fields) == 5 else _with_counts(fields)
    for symbol in _text(slots).replace(GAP, ""):
        variant.require_symbol(symbol)
    _among(len(slots), (variant.length,))
    if chosen is not None:
        _among(chosen, tuple(slot for slot, symbol in enumerate(slots) if symbol == GAP))
    layer = None if what_if is None else _load_notes(variant, what_if)
    draft = Draft(variant, slots, _load_notes(variant, notes), layer, chosen)
    if twins:
        return replace(draft, twin=bool(twins[0]), aside=_load_notes(variant, twins[1]))
    return draft


def dump_round(round: Round) -> dict[str, object]:
    variant = round.variant
    own = [variant.length, len(variant.alphabet), variant.repeats, variant.limit]
    return {
        "id": round.id,
        "mode": round.mode,
        "variant": variant.name if variant.name in _NAMED else own,
        "secret": round.secret,
        "day": round.day.isoformat(),
        "kind": round.kind,
        "daily": round.daily and round.daily.isoformat(),
        "guesses": round.guesses,
        "draft": dump_draft(round.draft),
        "steps": round.steps,
        "hinted_rows": sorted(round.hinted_rows),
        "undone": round.undone,
        "lock": variant.lock,
        "seed": round.seed,
        "flags": [flag for flag in _ROUND_FLAGS if getattr(round, flag)],
    }


def _variant(fields: Any, lock: str) -> Variant:
    if isinstance(fields, str):
        return _NAMED[fields]
    length, symbols, repeats, limit = fields
    return custom(index(length), symbols, repeats=bool(repeats), limit=index(limit), lock=lock)


def load_round(fields: Any) -> Round:
    variant = _variant(fields["variant"], LOCKS[fields.get("lock", PLAIN)].name)
    secret, guesses = _text(fields["secret"]), tuple(map(_text, fields["guesses"]))
    for code in (secret, *guesses):
        variant.require_code(code)
    _among(len(guesses), range(variant.limit + 1))
    game = Round(
        _text(fields["id"]),
        variant,
        secret,
        date.fromisoformat(fields["day"]),
        load_draft(variant, fields["draft"]),
        Kind(fields["kind"]),
        None if fields["daily"] is None else date.fromisoformat(fields["daily"]),
        guesses,
        mode=_text(fields["mode"]),
        hinted_rows=frozenset(map(index, fields.get("hinted_rows", ()))),
        undone=_among(fields.get("undone", 0), range(_MOST_STEPS)),
        steps=_among(fields["steps"], range(_MOST_STEPS)),
        seed=_among(fields.get("seed", 0), range(_MOST_STEPS)),
        **{flag: flag in fields["flags"] for flag in _ROUND_FLAGS},
    )
    if set(game.codes) <= set(guesses[:-1]):
        raise ValueError("a guess after the end")
    return game


def dump_match(match: Match) -> dict[str, object]:
    setup = match.setup
    return {
        "id": match.id,
        "day": match.day.isoformat(),
        "seats": [[seat.name, seat.computer] for seat in setup.seats],
        "games": setup.games,
        "first": setup.first,
        "flags": [flag for flag in _SETUP_FLAGS if getattr(setup, flag)],
        "moves": [[move.act, move.text] for move in match.moves],
        "drafts": [dump_draft(draft) for draft in match.drafts],
    }


def load_match(fields: Any) -> Match:
    one, other = (Seat(plain_name(name), level and Level(level)) for name, level in fields["seats"])
    setup = Setup(
        (one, other),
        games=_among(fields["games"], range(1, max(ROUNDS_CHOICES) + 1)),
        first=_among(fields["first"], (0, 1)),
        **{flag: flag in fields["flags"] for flag in _SETUP_FLAGS},
    )
    match = Match.new(_text(fields["id"]), setup, date.fromisoformat(fields["day"]))
    for act, text in fields["moves"]:
        match = match.replay(Act(act), _text(text))
    first, second = (load_draft(DIGITS, draft) for draft in fields["drafts"])
    return replace(match, drafts=(first, second))
