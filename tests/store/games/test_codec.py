"""Only a legal game is loaded."""

import json

import pytest

from game.store.engine.shelf import UNREADABLE
from game.store.games.matches import MatchKind
from game.store.games.rounds import RoundKind
from tests.rules.samples import match_after, played

ADDED_IN_FORMAT_3 = ("lock", "seed", "hinted_rows", "undone")


@pytest.mark.parametrize(
    ("game", "dump", "load"),
    [
        (played("1122"), RoundKind().dump, RoundKind().load),
        (match_after("secret:0395 guess:1234 clue:01"), MatchKind().dump, MatchKind().load),
    ],
    ids=["round", "match"],
)
def test_a_missing_or_wrong_field_makes_it_unreadable(game, dump, load):
    fields = json.loads(json.dumps(dump(game)))
    assert load(fields) == game
    for key in fields:
        missing = {other: value for other, value in fields.items() if other != key}
        wrongs = [fields | {key: -1}, fields | {key: 1e999}]
        for wrong in wrongs if key in ADDED_IN_FORMAT_3 else [missing, *wrongs]:
            with pytest.raises(UNREADABLE):
                load(wrong)


@pytest.mark.parametrize(
    "change",
    [
        {"secret": "1237"},
        {"guesses": ["1234", "1111"]},
        {"guesses": ["1111"] * 11},
        {"variant": [1e999, 6, True, 10]},
        {"draft": ["...", "", "", [], [], None]},
        {"draft": ["9...", "", "", [], [], None]},
        {"draft": ["1...", "", "", [[4, "1"]], [], None]},
    ],
)
def test_an_illegal_round_is_unreadable(change):
    with pytest.raises(UNREADABLE):
        RoundKind().load(RoundKind().dump(played()) | change)
