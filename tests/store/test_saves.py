from dataclasses import replace

import pytest

from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.round import Kind
from game.rules.variant import CLASSIC, DIGITS, HARD, custom
from tests.rules.samples import DAY, played
from tests.store.helpers import NOON, finished_ids

NOTES = Draft(CLASSIC, "1.3.", Notes().bar((2, "3")).counted("5", (0, 1)), Notes().stamped(1))


def test_every_kind_of_round_comes_back_the_same_from_its_own_slot(start):
    rounds = [
        played("1122", id="a", steps=4321, hinted=True, restored=True).with_draft(NOTES),
        played(id="b", variant=HARD),
        played("0123", id="c", variant=DIGITS, secret="0395"),
        played("321", id="d", variant=custom(3, 4, repeats=False, limit=4)),
        played("1111", id="e", daily=DAY),
        played("1111", id="f", kind=Kind.SET),
        played("1111", id="g", kind=Kind.SHARED),
    ]
    first = start()
    assert all(first.saves.put(round) is round for round in rounds)
    first.close()
    again = start()
    assert again.saves.unfinished() == rounds[::-1]
    assert [again.saves.get(round.save_key) for round in rounds] == rounds


def test_saving_again_makes_a_round_the_latest(store):
    classic, hard = played(id="a"), played(id="b", variant=HARD)
    for round in (classic, hard, classic):
        store.saves.put(round)
    assert store.saves.unfinished() == [classic, hard]


@pytest.mark.parametrize("stale", [played("1111"), played("1111", "3333", "4444")])
def test_a_copy_that_lacks_a_checked_row_gets_the_stored_round(store, stale):
    stored = store.saves.put(played("1111", "2222"))
    assert store.saves.put(stale) == stored
    store.saves.discard(stale)
    assert store.saves.get("classic") == stored


def test_another_copy_cannot_shed_a_hint_or_time(store):
    store.saves.put(played("1111", steps=900, hinted=True))
    assert store.saves.put(played("1111", "2222")) == played("1111", "2222", steps=900, hinted=True)


def test_a_finished_round_cannot_be_saved_again(store):
    record = store.records.finish(played("1111", "1234"), "YOU", NOON)
    assert store.saves.put(played("1111")) == record.round
    assert store.saves.unfinished() == []


def test_undo_in_practice_is_saved(store):
    undone = store.saves.put(played("1111", "2222", kind=Kind.PRACTICE)).undo()
    assert store.saves.put(undone) is undone
    assert store.saves.get("practice") == undone


def test_a_displaced_round_is_recorded_if_it_has_a_guess(store):
    checked = played("1111", id="checked")
    for round in (played(id="untouched"), checked, played(id="new")):
        store.saves.put(round)
    assert finished_ids(store) == ["checked"]
    assert store.records.get("checked").round == replace(checked, gave_up=True)
    assert store.saves.unfinished() == [played(id="new")]


def test_discarding_drops_that_round_alone_and_records_nothing(store):
    store.saves.put(played(id="a"))
    store.saves.discard(played(id="another"))
    assert store.saves.get("classic") == played(id="a")
    store.saves.discard(played(id="a"))
    assert (store.saves.get("classic"), finished_ids(store)) == (None, [])
