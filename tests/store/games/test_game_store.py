from dataclasses import replace

from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.round import Kind
from game.rules.variant import CLASSIC, DIGITS, HARD, custom
from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import NOON, finish, finished_ids, own, rounds, save

NOTES = Draft(CLASSIC, "1.3.", Notes().bar((2, "3")).counted("5", (0, 1)), Notes().stamped(1))


def test_every_kind_of_round_comes_back_the_same_from_its_own_slot(start):
    games = [
        played("1122", id="a", steps=4321, hinted=True, restored=True).with_draft(NOTES),
        played(id="b", variant=HARD),
        played("0123", id="c", variant=DIGITS, secret="0395"),
        played("321", id="d", variant=custom(3, 4, repeats=False, limit=4)),
        played("1111", id="e", daily=DAY),
        played("1111", id="f", kind=Kind.SET),
        played("1111", id="g", kind=Kind.SHARED),
    ]
    first = start()
    for round in games:
        save(first, round)
    again = start()
    assert rounds(again).unfinished() == games[::-1]
    assert [rounds(again).saved(round.save_key) for round in games] == games


def test_saving_again_makes_a_round_the_latest(store):
    classic, hard = played(id="a"), played(id="b", variant=HARD)
    for round in (classic, hard, classic):
        save(store, round)
    assert rounds(store).unfinished() == [classic, hard]


def test_games_of_every_kind_are_listed_with_the_latest_played_first(store):
    games = [played(id="a"), match_after(), played(id="b", variant=HARD)]
    for minute, game in enumerate(games):
        own(store).games(type(game)).save(game, "YOU", NOON.replace(minute=minute))
    assert own(store).unfinished() == games[::-1]


def test_a_finished_round_cannot_be_saved_again(store):
    finish(store, played("1111", "1234"))
    save(store, played("1111"))
    assert rounds(store).unfinished() == []


def test_undo_in_practice_is_saved(store):
    undone = save(store, played("1111", "2222", kind=Kind.PRACTICE)).undo()
    save(store, undone)
    assert rounds(store).saved("practice") == undone


def test_a_displaced_round_is_recorded_if_it_has_a_guess(store):
    checked = played("1111", id="checked")
    for round in (played(id="untouched"), checked, played(id="new")):
        save(store, round)
    assert finished_ids(store) == ["checked"]
    assert rounds(store).record("checked").game == replace(checked, gave_up=True)
    assert rounds(store).unfinished() == [played(id="new")]


def test_abandoning_before_a_guess_drops_that_round_alone_and_records_nothing(store):
    save(store, played(id="a"))
    rounds(store).abandon(played(id="another"), "YOU", NOON)
    assert rounds(store).saved("classic") == played(id="a")
    rounds(store).abandon(played(id="a"), "YOU", NOON)
    assert (rounds(store).saved("classic"), finished_ids(store)) == (None, [])
