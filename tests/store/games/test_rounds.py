from dataclasses import replace

from game.rules.records import DayState, Period, Record, Statistics
from game.rules.round import Kind, Round
from game.rules.variant import HARD
from game.store.games.owners import FIRST_PLAYER
from game.store.games.rounds import statistics
from tests.rules.samples import DAY, played
from tests.store.helpers import NOON, finish, finished_ids, own, rounds, save, win


def test_the_first_finish_is_final_and_takes_the_save(store):
    save(store, played("1111"))
    first = finish(store, played("1111").give_up(), "ANN", NOON)
    assert first == Record(played("1111").give_up(), "ANN", NOON, FIRST_PLAYER)
    assert finish(store, played("1111", "1234"), "BOB", NOON) == first
    assert (rounds(store).unfinished(), rounds(store).count()) == ([], 1)
    assert statistics(rounds(store), "classic").played == 1


def test_a_visitors_games_are_archived_once_and_are_not_the_players(store):
    for id in "aab":
        visit = store.visitor().games(Round)
        visit.finish(played("1234", id=id, daily=DAY), "ANN", NOON)
    visit.amend("b", player="BOB")
    assert [record.player for record in store.records(Round)] == ["ANN", "BOB"]
    assert store.figures.between()[DAY]["plays:daily"] == 2
    assert (own(store).dailies.state(DAY), rounds(store).count()) == (DayState.OPEN, 0)


def test_a_visitors_score_ranks_in_the_machines_season(start):
    store = start()
    assert store.leaderboard.reset()
    record = store.visitor().games(Round).finish(played("1234"), "ANN", NOON)
    assert store.leaderboard.is_listed(record)
    assert store.leaderboard.place(record, Period.ALL, DAY) == 1


def test_a_name_and_a_skill_can_be_set_later(store):
    record, other = finish(store, played("1234", id="a"), "O'Zoë\ud83d"), win(store, "b")
    rounds(store).amend("a", skill=0)
    assert rounds(store).record("a") == replace(record, player="O'Zoë?", skill=0)
    assert (rounds(store).record("b"), rounds(store).record("c")) == (other, None)


def test_pages_are_newest_first_and_filter_by_mode(store):
    for id in "abc":
        win(store, id)
        finish(store, played("12345", id=id.upper(), variant=HARD))

    def page(*where):
        return "".join(record.game.id for record in rounds(store).page(*where))

    assert [page(offset, 4) for offset in (0, 4, 8)] == ["CcBb", "Aa", ""]
    assert [page(offset, 2, "hard") for offset in (0, 2)] == ["CB", "A"]
    assert [rounds(store).count(mode) for mode in ("", "hard", "daily")] == [6, 3, 0]


def test_statistics_leave_out_practice_and_puzzle_ids(store):
    assert statistics(rounds(store), "classic") == Statistics(0, 0, None, {})
    games = [played("1234", id="a"), played("1234", id="b", kind=Kind.PRACTICE)]
    games += [played("1111", "2222", "3333", "1234", id=id) for id in "cd"]
    games += [played("1111", id="e").give_up(), played("12345", id="f", variant=HARD)]
    games += [played("1234", id="replay", kind=Kind.SHARED)]
    for round in games:
        finish(store, round)
    assert statistics(rounds(store), "classic") == Statistics(4, 3, 3.0, {1: 1, 4: 2})
    assert len(finished_ids(store)) == 7


def test_a_game_with_help_is_cracked_but_is_not_in_the_average(store):
    finish(store, played("1111", "2222", "3333", "1234", id="alone"))
    finish(store, played("1111", id="hinted").with_hint().guess("1234"))
    finish(store, played("1234", id="from a backup", restored=True))
    finish(store, played("1111", id="lost").with_hint().give_up())
    assert statistics(rounds(store), "classic") == Statistics(4, 3, 4.0, {4: 1})
