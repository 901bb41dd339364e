import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.play.safes.campaign import chapters
from game.rules.attempt import Attempt
from game.rules.daily import Streaks
from game.rules.draft import Draft
from game.rules.feedback import row_text
from game.rules.heist.heist import Heist
from game.rules.match import Match
from game.rules.records import Period, Statistics
from game.rules.round import Round
from game.rules.rush import Run
from game.rules.variant import CLASSIC
from game.store.engine.health import Notice
from game.store.games.rounds import statistics
from game.store.games.safes import door_stars, endless_cracked
from game.store.recovery.repair import rebuild
from game.store.store import SHELVES, Store
from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import (
    NOON,
    contents,
    database,
    finished_ids,
    full_disk,
    own,
    rounds,
    spoil,
    sql,
    store_one_game,
    win,
)

VERSION_1, VERSION_2, VERSION_3 = (Path(__file__).parents[1] / f"version-{n}.db" for n in (1, 2, 3))
"""Each is made by its release and never again: later versions must open them."""


def test_a_version_1_database_opens(start, folder):
    shutil.copy(VERSION_1, database(folder))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [])
    assert own(store).settings.load() == {"theme": "light"}
    assert rounds(store).unfinished() == [
        played("1122", steps=700).with_draft(Draft(CLASSIC, "3..."))
    ]
    (score,) = store.leaderboard.top("classic", Period.WEEK, DAY)
    best = rounds(store).record(score.id)
    assert (best.player, best.finished, best.skill) == ("ANN", NOON, None)  # Its scale was another.
    assert best.game.score.total == 1159
    assert finished_ids(store) == ["ranked", "daily"]
    assert statistics(rounds(store), "classic") == Statistics(1, 1, 2.0, {2: 1})
    assert own(store).dailies.streaks(DAY) == Streaks(1, 1)
    assert own(store).games(Match).unfinished() == [match_after("secret:0395 guess:1234 clue:01")]
    assert [record.game.winner for record in store.records(Match)] == [1]


def test_a_version_2_database_opens(start, folder):
    shutil.copy(VERSION_2, database(folder))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [])
    assert own(store).settings.load()["theme"] == "light"
    assert (len(store.records(Round)), store.records(Round)[-1].removed) == (31, True)
    assert len(store.leaderboard.top("hard", Period.ALL, DAY)) == 1
    assert rounds(store).saved("classic").guesses == ("1122", "3342")
    assert own(store).dailies.streaks(DAY) == Streaks(4, 4)
    matches, safes, runs = map(own(store).games, (Match, Attempt, Run))
    assert (matches.count(), matches.unfinished()[0].over) == (1, False)
    assert ((door_stars(safes), endless_cracked(safes)), safes.saved("2").door) == (({1: 3}, 0), 2)
    assert (runs.page(0, 1)[0].game.opened, runs.saved("rush").opened) == (3, 1)
    assert len(store.leaderboard.top("rush", Period.ALL, DAY)) == 1
    assert own(store).milestones.has(f"lesson {chapters()[0].name}")
    assert (folder / "before-upgrade-1.db").read_bytes() == VERSION_2.read_bytes()
    assert store.figures.between()[DAY]["visits"] == 2


def test_a_version_3_database_opens(start, folder):
    """Games are replayed as they load, so a lock or a Heist must never deal differently."""
    shutil.copy(VERSION_3, database(folder))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [])
    assert [player.name for player in store.players.all()] == ["YOU", "BO"]
    assert (own(store).settings.load()["theme"], store.settings.load()["music"]) == ("light", 10)
    kinds = (Round, Match, Attempt, Run, Heist)
    assert [len(store.records(kind)) for kind in kinds] == [39, 1, 8, 1, 1]
    assert {type(game) for game in own(store).unfinished()} == set(kinds)
    rows = {record.game.variant.lock: record.game.rows for record in store.records(Round)}
    assert [" ".join(map(row_text, rows[lock])) for lock in ("liar", "shifty")] == [
        "1122=1,0 3345=0,2 6543=0,2",
        "1122=1,0 3345=1,1 6543=0,3",
    ]
    tops = [store.leaderboard.top(table, Period.ALL, DAY) for table in ("hard", "rush", "heist 1")]
    assert [[score.score for score in top] for top in tops] == [[2656, 2656], [300], [5350]]


def test_rebuilding_version_3_changes_no_row(folder):
    """Until it is released, run scripts.make_store_sample. After that, it needs a new version."""
    shutil.copy(VERSION_3, database(folder))
    # A repair leaves its own mark, and numbers the arrivals only as far as the last that is left.
    query = """SELECT * FROM rows WHERE shelf NOT LIKE 'repairs%'
        AND shelf NOT IN ('sums', 'writes') AND key != 'latest'"""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as rebuilt:
        assert rebuild(rebuilt, SHELVES, database(folder), [], lambda done: None).complete
        assert rebuilt.execute(query).fetchall() == sql(folder, query)


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_damaged_version_2_is_mended_as_it_is_upgraded(start, folder, backed_up):
    shutil.copy(VERSION_2, database(folder))
    if backed_up:
        (folder / "backups").mkdir()
        shutil.copy(VERSION_2, folder / "backups" / "000001-auto-2026-12-25.db")
    spoil(folder, "records", sql(folder, "SELECT key FROM rows WHERE shelf = 'records'")[0][0])
    store = start()
    told = Notice.MENDED if backed_up else Notice.PARTLY_MENDED
    assert (len(finished_ids(store)), store.take_notices()) == (30 + backed_up, [told])


@pytest.mark.parametrize("number", [0, 3])
def test_version_2_is_known_by_its_rows_if_its_number_is_damaged(start, folder, number):
    shutil.copy(VERSION_2, database(folder))
    sql(folder, f"PRAGMA user_version = {number}")
    assert own(start()).settings.load()["theme"] == "light"


def test_an_upgrade_tells_its_progress(folder):
    shutil.copy(VERSION_2, database(folder))
    told = []
    Store.open(folder, progress=told.append).close()
    assert told == sorted(told) and told[-1] == pytest.approx(1)


def test_a_backup_of_version_1_put_back_by_hand_ranks_no_unfinished_game(start, folder):
    with (
        closing(sqlite3.connect(shutil.copy(VERSION_1, folder / "source"))) as source,
        closing(sqlite3.connect(database(folder))) as backup,
    ):
        source.backup(backup)
    store = start()
    assert (rounds(store).saved("classic").rankable, store.take_notices()) == (False, [])
    assert rounds(store).record("ranked").game.ranked


def version_1(folder, *statements):
    shutil.copy(VERSION_1, database(folder))
    for statement in statements:
        sql(folder, statement)


def test_version_1_is_converted_once_and_its_file_is_kept(start, folder):
    version_1(folder)
    with closing(Store.snapshot(folder)) as snapshot:
        assert (finished_ids(snapshot), snapshot.take_notices()) == (["ranked", "daily"], [])
    win(start(), "new")
    assert finished_ids(start()) == ["ranked", "daily", "new"]
    (kept,) = folder.glob("before-upgrade*")
    assert kept.read_bytes() == VERSION_1.read_bytes()


def test_a_slot_held_in_version_1_becomes_a_sure_note(start, folder):
    version_1(folder, """UPDATE saves SET body = replace(body, '"3...",[]', '"3...",[0]')""")
    assert rounds(start()).saved("classic").draft.notes.sure == {(0, "3")}


def test_version_1_with_a_garbled_definition_is_mended(start, folder):
    database(folder).write_bytes(VERSION_1.read_bytes().replace(b"NOCASE", b"NOCA\xd3E"))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [Notice.PARTLY_MENDED])
    assert own(store).settings.load() == {"theme": "light"}


def test_version_1_on_a_full_disk_is_played_from_memory_and_left_as_it_was(folder):
    version_1(folder)
    with full_disk(), closing(Store.open(folder)) as store:
        assert (finished_ids(store), store.saving) == (["ranked", "daily"], False)
    assert database(folder).read_bytes() == VERSION_1.read_bytes()


def test_a_backup_of_version_1_mends_a_database(start, folder):
    (folder / "backups").mkdir()
    shutil.copy(VERSION_1, folder / "backups" / "000001-auto-2026-12-25.db")
    database(folder).write_text("garbage")
    store = start()
    assert finished_ids(store) == ["ranked", "daily"]
    assert rounds(store).saved("classic").restored


@pytest.mark.parametrize(
    "change", ["player = 'A' || char(0) || 'N'", "number_in_mode = 'one'", "skill = x'ff'"]
)
def test_an_odd_column_in_version_1_costs_nothing(start, folder, change):
    version_1(folder, f"UPDATE records SET {change} WHERE id = 'ranked'")
    store = start()
    win(store, "new")
    assert (store.saving, finished_ids(store)) == (True, ["ranked", "daily", "new"])
    assert all(
        best.player.isprintable() for best in store.leaderboard.top("classic", Period.ALL, DAY)
    )


@pytest.mark.parametrize(
    "harm",
    [
        *(f"UPDATE records SET body = {body}" for body in ("'{'", "'[]'", "x'ff00'", "7")),
        "UPDATE records SET finished = 3",
        "DELETE FROM records",
    ],
)
def test_a_bad_row_in_version_1_costs_only_itself_and_is_told(start, folder, harm):
    version_1(folder, f"{harm} WHERE id = 'ranked'")
    store = start()
    assert (finished_ids(store), store.take_notices()) == (["daily"], [Notice.PARTLY_MENDED])
    assert not rounds(store).saved("classic").restored


def test_version_1_tells_a_removal_from_a_reset_by_what_was_listed_before(start, folder):
    copies = [
        f"""INSERT INTO records SELECT NULL, '{id}', replace(body, '"ranked"', '"{id}"'), player,
        finished, skill, mode, {number}, {listed}, score, guesses, steps, finished_at, day, week
        FROM records WHERE id = 'ranked'"""
        for number, (id, listed) in enumerate([("listed", 1), ("removed", 0)], 2)
    ]
    version_1(folder, "UPDATE records SET listed = 0", *copies)
    store = start()
    records = [rounds(store).record(id) for id in ("ranked", "listed", "removed")]
    assert [record.removed for record in records] == [False, False, True]
    assert [score.id for score in store.leaderboard.top("classic", Period.ALL, DAY)] == ["listed"]


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_database_is_left_untouched(folder, tmp_path, killed):
    store_one_game(tmp_path)
    with closing(sqlite3.connect(database(tmp_path))) as newer:
        newer.execute("PRAGMA user_version = 99")
        if not killed:
            newer.close()
        shutil.copytree(tmp_path, folder, dirs_exist_ok=True)
    before = contents(folder)
    with closing(Store.open(folder)) as store:
        win(store, "new")
        assert (store.saving, store.take_notices()) == (False, [Notice.NEWER])
        assert finished_ids(store) == ["new"]
    assert contents(folder) == before
