"""Short ways to write a round or a match in a test."""

from datetime import date
from functools import reduce

import pytest

from game.rules.draft import Draft
from game.rules.match import Act, Match, Seat, Setup
from game.rules.refusal import RefusalError
from game.rules.round import Round
from game.rules.variant import CLASSIC

DAY = date(2026, 12, 25)


def played(*guesses, id="round", variant=CLASSIC, secret=None, **fields):
    """A round begun on DAY, on the code 1234 or 12345 unless told otherwise."""
    secret = secret or "12345"[: variant.length]
    mode = "daily" if fields.get("daily") else variant.name
    fields = {"mode": mode, "ranks": mode in ("classic", "hard")} | fields
    return reduce(
        Round.guess, guesses, Round(id, variant, secret, DAY, Draft.empty(variant), **fields)
    )


def moved(match, script):
    """Play moves written as "secret:5246 guess:1234 clue:11 challenge"."""
    for word in script.split():
        act, _, text = word.partition(":")
        match = match.replay(Act(act), text)
    return match


def match_after(script="", id="match", **setup):
    """Seat 1 decodes first unless told otherwise."""
    return moved(
        Match.new(id, Setup((Seat("Ann"), Seat("Bob")), **{"first": 1} | setup), DAY), script
    )


def refused(reason):
    return pytest.raises(RefusalError, check=lambda error: error.reason is reason)
