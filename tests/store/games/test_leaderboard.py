from contextlib import closing

from game.play.safes.campaign import campaign
from game.rules.draft import Draft
from game.rules.records import Period
from game.rules.round import Round
from game.rules.rush import Answer, Run
from game.rules.variant import HARD
from game.store.store import Store
from tests.rules.samples import DAY, played
from tests.store.helpers import NOON, database, finish, finished_ids, own, rounds, save, win


def enter(store, id, *, guesses=1, seconds=0, player="YOU", at=NOON, **fields):
    round = played(*["6666"] * (guesses - 1), "1234", id=id, steps=seconds * 100, **fields)
    return finish(store, round, player, at)


def top(store, period=Period.ALL):
    return [score.id for score in store.leaderboard.top("classic", period, DAY)]


def test_ties_go_to_fewer_guesses_then_the_quicker_then_the_earlier(store):
    enter(store, "more guesses", guesses=2, seconds=200)
    enter(store, "slower", seconds=400, at=NOON.replace(hour=1))
    enter(store, "later", seconds=300)
    enter(store, "earlier", seconds=300, at=NOON.replace(hour=11))
    enter(store, "higher score", guesses=3, seconds=99)
    assert top(store) == ["higher score", "earlier", "later", "slower", "more guesses"]


def test_hundredths_of_a_second_break_a_tie(store):
    for id, steps in (("slower", 1050), ("quicker", 1049)):
        finish(store, played("1234", id=id, steps=steps))
    assert top(store) == ["quicker", "slower"]


def under_way(id, answers):
    safe = campaign()[1]
    given = tuple(Answer(safe, safe.answer if mark == "+" else "") for mark in answers)
    return Run(id, DAY, safe, Draft.empty(safe.variant), given)


def rush(store, id, answers, at=NOON):
    return finish(store, under_way(id, answers).after(10**6), at=at)


def test_a_rush_that_is_restored_abandoned_or_unanswered_does_not_rank(start, folder):
    store = start()
    save(store, under_way("restored", "+"))
    store.close()
    database(folder).unlink()
    store = start()
    runs = own(store).games(Run)
    finish(store, runs.saved("rush").after(10**6))
    for run in (under_way("abandoned", "+"), under_way("unanswered", "")):
        runs.abandon(run, "YOU", NOON)
    assert [record.game.id for record in store.records(Run)] == ["restored", "abandoned"]
    assert store.leaderboard.top("rush", Period.ALL, DAY) == []


def test_a_rushs_ties_go_to_fewer_misses_then_the_earlier(store):
    rush(store, "a miss", "+-", NOON.replace(hour=1))
    rush(store, "later", "+")
    rush(store, "earlier", "+", NOON.replace(hour=11))
    rush(store, "no score", "-")
    best = rush(store, "higher score", "+--+")
    order = ["higher score", "earlier", "later", "a miss"]
    assert [score.id for score in store.leaderboard.top("rush", Period.ALL, DAY)] == order
    assert store.leaderboard.is_personal_best(best)
    store.leaderboard.remove("earlier")
    assert len(store.leaderboard.top("rush", Period.TODAY, DAY)) == 3


def test_periods_follow_local_dates_and_weeks_start_on_monday(store):
    for day, hour in ((20, 23), (21, 0), (24, 23), (25, 23), (28, 0)):
        enter(store, str(day), at=NOON.replace(day=day, hour=hour))
    assert top(store, Period.TODAY) == ["25"]
    assert top(store, Period.WEEK) == ["21", "24", "25"]
    assert top(store) == ["20", "21", "24", "25", "28"]


def test_only_ranked_games_of_the_mode_enter(store):
    hinted = enter(store, "hinted", hinted=True)
    enter(store, "daily", daily=DAY)
    finish(store, played("12345", id="hard", variant=HARD))
    finish(store, played("1111", id="lost").give_up())
    assert top(store) == []
    assert store.leaderboard.place(hinted, Period.ALL, DAY) is None
    assert not store.leaderboard.is_personal_best(hinted)


def test_there_are_ten_places_and_a_removal_moves_the_rest_up(store):
    records = [enter(store, str(seconds), seconds=seconds) for seconds in range(11)]

    def places():
        return [store.leaderboard.place(record, Period.TODAY, DAY) for record in records]

    assert places() == [*range(1, 11), None]
    store.leaderboard.remove("0")
    assert places() == [None, *range(1, 11)]
    assert [record.removed for record in store.records(Round)] == [True] + [False] * 10
    assert [store.leaderboard.is_listed(record) for record in records] == [False] + [True] * 10


def test_a_personal_best_beats_the_games_under_that_name(store):
    games = [("Ann", 50), ("Bob", 10), ("ANN", 50), ("Ann", 40)]
    bests = [
        store.leaderboard.is_personal_best(enter(store, str(id), seconds=seconds, player=player))
        for id, (player, seconds) in enumerate(games)
    ]
    assert bests == [True, True, False, True]


def test_a_personal_best_is_among_that_players_games_since_the_last_reset(start):
    store = start()
    enter(store, "before the reset", seconds=1)
    store.leaderboard.reset()
    other = store.player(store.players.add("BO").number).games(Round)
    other.finish(played("1234", id="another's"), "YOU", NOON)
    assert store.leaderboard.is_personal_best(enter(store, "own", seconds=50))


def test_a_reset_keeps_the_history_and_a_backup_of_the_rankings(start, folder, tmp_path):
    store = start()
    before = win(store, "before")
    assert store.leaderboard.reset()
    assert not (store.leaderboard.is_listed(before) or store.leaderboard.is_personal_best(before))
    assert not rounds(store).record("before").removed
    win(store, "after")
    assert (top(store), finished_ids(store)) == (["after"], ["before", "after"])
    (backup,) = folder.glob("backups/*manual*")
    database(tmp_path).write_bytes(backup.read_bytes())
    with closing(Store.open(tmp_path)) as earlier:
        assert top(earlier) == ["before"]


def test_without_a_backup_nothing_is_reset(start, folder):
    (folder / "backups").write_text("a file in the way")
    store = start()
    win(store, "kept")
    assert not store.leaderboard.reset()
    assert top(store) == ["kept"]
