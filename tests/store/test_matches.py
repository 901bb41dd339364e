from game.rules.match import Level, Match, Seat, Setup
from tests.rules.samples import DAY, match_after, moved

WHOLE = "secret:0395 guess:0395 next secret:5246 guess:5246"


def test_a_match_resumes_at_the_same_turn(start):
    setup = Setup((Seat("Zoë"), Seat("CPU", Level.SHARP)), games=4, counter=True, first=0)
    match = moved(Match.new("m", setup, DAY), "secret:0395 guess:1234 clue:31 guess:5678")
    first = start()
    assert first.matches.save(match) is match
    first.close()
    assert start().matches.unfinished() == match


def test_the_latest_is_resumed_until_it_is_discarded(store):
    one, other = match_after(id="a"), match_after(id="b")
    for match in (one, other, one):
        store.matches.save(match)
    assert store.matches.unfinished() == one
    store.matches.discard(one)
    assert (store.matches.unfinished(), store.matches.count()) == (other, 0)


def test_finished_matches_are_final_and_paged_newest_first(store):
    a, b, c = (match_after(WHOLE, id=id) for id in "abc")
    for match in (a, b, c, a):
        store.matches.save(match)
    assert store.matches.save(match_after(id="a")) == a
    store.matches.discard(b)
    assert [store.matches.page(offset, 2) for offset in (0, 2, 4)] == [[c, b], [a], []]
    assert (store.matches.count(), store.matches.unfinished()) == (3, None)


def test_a_copy_that_lacks_a_move_gets_the_stored_match(store):
    stored = store.matches.save(match_after("secret:0395 guess:1234"))
    assert store.matches.save(match_after("secret:0395 guess:0395")) == stored
    store.matches.discard(match_after("secret:0395"))
    assert store.matches.unfinished() == stored


def test_head_to_head_counts_finished_matches_between_two_names_in_either_seat(store):
    race = "secret:0395 secret:0395 guess:0395 guess:"
    swapped = Setup((Seat("BOB"), Seat("ann")), race=True, automatic=True, first=1)
    other = Setup((Seat("Cy"), Seat("Ann")), race=True, automatic=True)
    for match in (
        match_after(race + "0395", id="draw", race=True, automatic=True),
        match_after(race + "1234", id="bob", race=True, automatic=True),
        *(moved(Match.new(id, swapped, DAY), race + "1234") for id in "ab"),
        moved(Match.new("other", other, DAY), race + "1234"),
        match_after(id="unfinished"),
    ):
        store.matches.save(match)
    assert store.matches.head_to_head("Ann", "Bob") == (2, 1, 1)
    assert store.matches.head_to_head("Bob", "Ann") == (1, 2, 1)
