from game.rules.match import Level, Match, Seat, Setup
from game.store.games.matches import head_to_head
from tests.rules.samples import DAY, match_after, moved
from tests.store.helpers import NOON, finish, own, save


def test_a_match_resumes_at_the_same_turn(start):
    setup = Setup((Seat("Zoë"), Seat("CPU", Level.SHARP)), games=4, counter=True, first=0)
    match = moved(Match.new("m", setup, DAY), "secret:0395 guess:1234 clue:31 guess:5678")
    save(start(), match)
    assert own(start()).unfinished() == [match]


def test_an_abandoned_match_is_in_no_history(store):
    matches = own(store).games(Match)
    matches.abandon(save(store, match_after("secret:0395")), "YOU", NOON)
    assert (matches.unfinished(), matches.count()) == ([], 0)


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
        (finish if match.over else save)(store, match)
    assert head_to_head(own(store).games(Match), "Ann", "Bob") == (2, 1, 1)
    assert head_to_head(own(store).games(Match), "Bob", "Ann") == (1, 2, 1)
