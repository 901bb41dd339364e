import shutil
from contextlib import closing
from pathlib import Path

from game.rules.records import DayState, Period
from game.rules.round import Round
from game.store.games.rounds import statistics
from game.store.store import Store
from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import NOON, database, finish, finished_ids, own, spoil, sql, win


def fill(store, player):
    """Some of everything that a player owns."""
    theirs, name = store.player(player.number), player.name
    rounds = theirs.games(Round)
    rounds.finish(played("1111", "1234", id=f"{name} won"), name, NOON)
    rounds.finish(played("1234", id=f"{name} daily", daily=DAY), name, NOON)
    rounds.save(played("1122", id=f"{name} open"), name, NOON)
    theirs.games(type(match := match_after("secret:0395", id=name))).save(match, name, NOON)
    theirs.settings.put("theme", "light")
    theirs.milestones.add("lesson")


def owned(store, player):
    theirs = store.player(player.number)
    return (
        [game.id for game in theirs.unfinished()],
        statistics(theirs.games(Round), "classic").played,
        theirs.dailies.state(DAY),
        theirs.dailies.streaks(DAY).best,
        theirs.settings.load().get("theme"),
        theirs.milestones.has("lesson"),
    )


NOTHING = ([], 0, DayState.OPEN, 0, None, False)


def everything(name):
    return ([f"{name} open", name], 1, DayState.CRACKED, 1, "light", True)


def top(store):
    return [score.player for score in store.leaderboard.top("classic", Period.ALL, DAY)]


def test_each_has_their_own_things_and_the_rankings_are_common(store):
    first, *others = store.players.all() + [store.players.add(f"P{n}") for n in range(2, 12)]
    assert len({player.symbol for player in (first, *others[:7])}) == 8
    fill(store, others[-1])  # Number 11 must not pass for number 1.
    assert (owned(store, first), owned(store, others[-1])) == (NOTHING, everything("P11"))
    fill(store, first)
    assert (owned(store, first), top(store)) == (everything("YOU"), ["P11", "YOU"])


def test_renaming_signs_their_results_afresh_but_not_a_guests(store):
    (first,), other = store.players.all(), store.players.add("BO")
    win(store, "own")
    finish(store, played("1234", id="guest"), "GRAN")
    store.player(other.number).games(Round).finish(played("1234"), "YOU", NOON)
    store.players.rename(first, "ANA")
    assert (top(store), store.players.named("ana").number) == (["ANA", "GRAN", "YOU"], 1)


def test_removing_takes_all_that_is_theirs_and_a_backup_has_it(start, folder, tmp_path):
    store = start()
    (first,), other = store.players.all(), store.players.add("BO")
    for player in (first, other):
        fill(store, player)
    assert store.players.remove(first)
    store = start()
    assert (store.players.all(), top(store), store.take_notices()) == ([other], ["BO"], [])
    assert (owned(store, first), owned(store, other)) == (NOTHING, everything("BO"))
    assert not sql(folder, "SELECT * FROM rows WHERE key LIKE '%YOU%' OR body LIKE '%YOU%'")
    shutil.copy(next(folder.glob("backups/*manual*")), database(tmp_path))
    with closing(Store.open(tmp_path)) as before:
        assert owned(before, first) == everything("YOU")


def test_with_no_backup_nobody_is_removed(store):
    other = store.players.add("BO")
    assert (store.players.remove(other), store.players.all()[-1]) == (False, other)


def test_a_removed_players_number_is_not_given_out_again(start):
    store = start()
    gone = store.players.add("BO")
    store.players.remove(gone)
    assert store.players.add("CY").number > gone.number


def test_a_repair_keeps_each_thing_with_its_owner(start, folder):
    store = start()
    fill(store, other := store.players.add("BO"))
    start().close()
    spoil(folder, "rounds", "BO won")
    store = start()
    assert (owned(store, store.players.all()[0]), owned(store, other)) == (
        NOTHING,
        everything("BO"),
    )


def test_a_player_whose_row_is_lost_keeps_all_that_is_theirs(start, folder):
    store = start()
    fill(store, store.players.add("BO"))
    store.close()
    shutil.rmtree(folder / "backups")
    spoil(folder, "players", "2")
    store = start()
    assert owned(store, store.players.named("BO")) == everything("BO")


def test_all_of_an_earlier_version_is_the_first_players(start, folder):
    shutil.copy(Path(__file__).with_name("version-2.db"), database(folder))
    store = start()
    assert owned(store, store.players.add("BO")) == NOTHING
    assert own(store).games(Round).count() == len(finished_ids(store)) == 31
