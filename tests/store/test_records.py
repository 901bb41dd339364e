from dataclasses import replace

import pytest

from game.rules.records import DayState, Record, Statistics
from game.rules.round import Kind
from game.rules.variant import HARD
from tests.rules.samples import DAY, played
from tests.store.helpers import NOON, finished_ids, win


def test_the_first_finish_is_final_and_takes_the_save(store):
    store.saves.put(played("1111"))
    first = store.records.finish(played("1111").give_up(), "ANN", NOON)
    assert first == Record(played("1111").give_up(), "ANN", NOON, None)
    assert store.records.finish(played("1111", "1234"), "BOB", NOON) == first
    assert (store.saves.unfinished(), store.records.count(None)) == ([], 1)
    assert store.records.statistics("classic").played == 1


@pytest.mark.parametrize(
    ("stored", "stale", "rows", "cracked"),
    [
        ("1111 2222", "1111 1234", "1111 2222 1234", True),
        ("1111 2222", "3333", "1111 2222 3333", False),
        ("1111 " * 9, "2222 1234", "1111 " * 9 + "2222", False),
    ],
)
def test_a_stale_finish_counts_the_rows_of_both_copies(store, stored, stale, rows, cracked):
    store.saves.put(played(*stored.split(), steps=900))
    round = store.records.finish(played(*stale.split()), "YOU", NOON).round
    assert (list(round.guesses), round.cracked) == (rows.split(), cracked)
    assert (round.over, round.steps) == (True, 900)


def test_a_hint_in_another_copy_unranks_the_finish(store):
    store.saves.put(played("1111").with_hint())
    assert not store.records.finish(played("1111", "1234"), "YOU", NOON).round.ranked


def test_archiving_is_idempotent_and_spends_no_daily(store):
    visits = [Record(played("1234", id=id, daily=DAY), "ANN", NOON, 80) for id in "ab"]
    for record in visits * 2:
        store.records.archive(record)
    assert store.records.all() == [replace(record, visitor=True) for record in visits]
    assert store.figures.between()[DAY]["plays:daily"] == 2
    assert store.dailies.state(DAY) is DayState.OPEN


def test_a_visitors_daily_does_not_count_beside_the_players_own(store):
    store.records.archive(Record(played("1234", id="visitor", daily=DAY), "ANN", NOON))
    store.records.finish(played("1111", "1234", daily=DAY), "YOU", NOON)
    assert store.records.statistics("daily") == Statistics(1, 1, 2.0, {2: 1})


def test_a_name_and_a_skill_can_be_set_later(store):
    record, other = win(store, "a"), win(store, "b")
    store.records.rename("a", "O'Zoë\ud83d")
    store.records.set_skill("a", 0)
    assert store.records.get("a") == Record(record.round, "O'Zoë?", NOON, 0)
    assert (store.records.get("b"), store.records.get("c")) == (other, None)


def test_pages_are_newest_first_and_filter_by_mode(store):
    for id in "abc":
        win(store, id)
        store.records.finish(played("12345", id=id.upper(), variant=HARD), "YOU", NOON)

    def page(*where):
        return "".join(record.round.id for record in store.records.page(*where))

    assert [page(None, offset, 4) for offset in (0, 4, 8)] == ["CcBb", "Aa", ""]
    assert [page("hard", offset, 2) for offset in (0, 2)] == ["CB", "A"]
    assert [store.records.count(mode) for mode in (None, "hard", "daily")] == [6, 3, 0]


def test_statistics_leave_out_practice_and_puzzle_ids(store):
    assert store.records.statistics("classic") == Statistics(0, 0, None, {})
    rounds = [played("1234", id="a"), played("1234", id="b", kind=Kind.PRACTICE)]
    rounds += [played("1111", "2222", "3333", "1234", id=id) for id in "cd"]
    rounds += [played("1111", id="e").give_up(), played("12345", id="f", variant=HARD)]
    rounds += [played("1234", id="replay", kind=Kind.SHARED)]
    for round in rounds:
        store.records.finish(round, "YOU", NOON)
    assert store.records.statistics("classic") == Statistics(4, 3, 3.0, {1: 1, 4: 2})
    assert len(finished_ids(store)) == 7
