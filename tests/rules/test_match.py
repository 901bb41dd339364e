from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.match import ROUNDS_CHOICES, Act, Match, Move
from game.rules.refusal import Reason, RefusalError
from tests.rules.samples import match_after, moved, refused
from tests.store.helpers import finish, in_memory, own, save

MISS = "guess:1234 clue:11 "
LOST = f"secret:5246 {MISS}challenge"
CODES = ("5246", "0395", "1234", "9876")
MOVES = [
    *((act, code) for act in (Act.SECRET, Act.GUESS) for code in CODES),
    *((Act.CLUE, clue) for clue in ("00", "01", "11", "31", "04", "40")),
    *((act, "") for act in (Act.CHALLENGE, Act.ACCEPT, Act.NEXT)),
]


def cracked_in(guesses):
    return f"secret:5246 {MISS * (guesses - 1)}guess:5246"


@pytest.mark.parametrize(
    ("games", "points", "used", "winner"),
    [
        pytest.param([cracked_in(8), LOST], (0, 2), (9, 8), 1, id="on points"),
        pytest.param([cracked_in(3), cracked_in(2)], (1, 1), (2, 3), 0, id="on guesses"),
        pytest.param([cracked_in(3)] * 2, (1, 1), (3, 3), None, id="drawn"),
        pytest.param([LOST] * 2, (1, 1), (9, 9), None, id="a lost game counts 9"),
        pytest.param(
            [cracked_in(8), LOST, cracked_in(8), cracked_in(1)],
            (1, 3),
            (10, 16),
            1,
            id="points come before guesses",
        ),
        pytest.param([cracked_in(1)] * 6, (3, 3), (3, 3), None, id="six games"),
    ],
)
def test_a_match_of_rounds_ends(games, points, used, winner):
    before = match_after(" next ".join(games[:-1]), games=len(games))
    assert (before.over, before.winner) == (False, None)
    match = moved(before, "next " + games[-1])
    assert (match.points(0), match.points(1)) == points
    assert (match.guesses_used(0), match.guesses_used(1)) == used
    assert (match.over, match.winner) == (True, winner)


@pytest.mark.parametrize("first", [0, 1])
def test_roles_swap_and_notes_are_cleared_for_the_next_game(first):
    match = match_after(cracked_in(1), first=first)
    noted = match.with_draft(first, match.drafts[first].cycle_note("7"))
    assert [draft.notes.crossed for draft in noted.drafts] == (["", "7"] if first else ["7", ""])
    second = moved(noted, "next")
    assert [game.tables[0].decoder for game in second.games] == [first, 1 - first]
    assert second.drafts == match.drafts


def test_four_squares_can_no_longer_be_claimed():
    with refused(Reason.FOUR_SQUARES):
        match_after("secret:5246 guess:1234").play(Move(0, Act.CLUE, "40"))


def successors(match):
    found = []
    for move in MOVES:
        with suppress(RefusalError):
            found.append(match.play(Move(match.game.turn.seat, *move)))
    return found


@settings(max_examples=50, deadline=None, derandomize=True, database=None)
@given(
    setup=st.fixed_dictionaries(
        {flag: st.booleans() for flag in ("race", "automatic", "counter", "own_pads")}
        | {"games": st.sampled_from(ROUNDS_CHOICES), "first": st.integers(0, 1)}
    ),
    rng=st.randoms(use_true_random=True),
    patience=st.sampled_from([0, 0.8, 1]),
)
def test_any_legal_moves_reach_one_outcome_and_the_saved_match_equals_the_live(
    setup, rng, patience
):
    match = match_after(**setup)
    with closing(in_memory()) as store:
        while options := successors(match):
            assert (match.over, match.winner) == (False, None)
            assert len(match.moves) < 6 * 19
            save(store, match)
            assert own(store).unfinished() == [match]
            # Left to chance, few games would last until their eighth row.
            slow = [o for o in options if not any(t.cracked or t.challenged for t in o.game.tables)]
            match = rng.choice(slow if slow and rng.random() < patience else options)
            seat = rng.randrange(2)
            match = match.with_draft(seat, match.drafts[seat].cycle_note(rng.choice("0123")))
        finish(store, match)
        assert (own(store).unfinished(), store.records(Match)[0].game) == ([], match)
    assert match.over
    if not setup["race"]:
        assert match.points(0) + match.points(1) == setup["games"]
    if match.winner is None:
        assert match.points(0) == match.points(1)
    else:
        assert match.points(match.winner) >= match.points(1 - match.winner)
