import csv
import io
import json
from contextlib import closing

import pytest

from game.cli import main
from game.rules.round import Kind
from game.rules.variant import DIGITS
from game.store.store import Store
from tests.rules.samples import match_after, played
from tests.store.helpers import (
    NOON,
    contents,
    database,
    finish,
    link,
    save,
    sql,
    store_one_game,
    win,
)


@pytest.fixture
def history(tmp_path, capsys):
    def history(*words, folder=tmp_path):
        before = contents(tmp_path)
        status = main(["history", "--data-dir", str(folder), *words])
        assert contents(tmp_path) == before
        return status, *capsys.readouterr()

    return history


def test_json_lists_finished_games_oldest_first_while_the_game_is_open(tmp_path, history):
    with closing(Store.open(tmp_path)) as store:
        finish(store, played("1122", "3632", secret="3632", steps=4199))
        finish(store, played("1122", id="b", kind=Kind.SET).give_up(), "Zoë", NOON)
        save(store, played("1111", id="unfinished"))
        status, out, err = history()
    first, second = json.loads(out)
    assert (status, err) == (0, "")
    assert first == {
        "mode": "classic",
        "date": "2026-12-25",
        "player": "YOU",
        "secret": "3632",
        "guesses": ["1122", "3632"],
        "cracked": True,
        "seconds": 41,
        "score": 1159,
        "ranked": True,
        "practice": False,
        "kind": "normal",
    }
    assert (second["player"], second["practice"], second["kind"]) == ("Zoë", True, "set")
    assert (second["cracked"], second["score"], second["ranked"]) == (False, 0, False)


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Ann, Bob", "Ann, Bob"),
        ("Zoë", "Zoë"),
        ("=1+1", '="=1+1"'),
        ('="&A1&"', '="=""&A1&"""'),
        *((name, f'="{name}"') for name in ("+1", "-A1", "@A1", "007", "1E5", "True", "MAR1")),
    ],
)
def test_csv_keeps_codes_and_names_as_text(tmp_path, history, name, cell):
    with closing(Store.open(tmp_path)) as store:
        finish(store, played("0395", variant=DIGITS, secret="0395"), name, NOON)
    _, out, _ = history("--format", "csv")
    assert out.startswith("\ufeff") == (not name.isascii())
    (row,) = csv.DictReader(io.StringIO(out))
    assert (row["player"], row["secret"], row["guesses"]) == (cell, '="0395"', '="0395"')


def test_a_missing_folder_is_an_empty_history_with_a_remark_and_is_not_made(tmp_path, history):
    status, out, err = history(folder=tmp_path / "absent")
    assert (status, out) == (0, "[]\n")
    assert str(tmp_path / "absent") in err
    assert history("--format=csv", folder=tmp_path / "absent")[1].startswith("mode,date,")


def test_a_damaged_database_is_left_alone_and_its_backup_is_read(tmp_path, history):
    store_one_game(tmp_path)
    database(tmp_path).write_bytes(b"garbage")
    status, out, err = history()
    assert (status, len(json.loads(out))) == (0, 1)
    assert "latest backup" in err


def test_a_newer_database_is_one_line_of_error(tmp_path, history):
    store_one_game(tmp_path)
    sql(tmp_path, "PRAGMA user_version = 99")
    status, out, err = history()
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "newer version" in err


def test_a_file_is_not_a_data_folder(tmp_path, history):
    (tmp_path / "file").touch()
    status, out, err = history(folder=tmp_path / "file")
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_a_database_that_is_a_link_shows_its_latest_games(tmp_path, history):
    (tmp_path / "linked").mkdir()
    with closing(Store.open(tmp_path / "real")) as store:
        link(database(tmp_path / "linked"), database(tmp_path / "real"))
        win(store, "in the log")
        assert len(json.loads(history(folder=tmp_path / "linked")[1])) == 1


def test_a_removed_score_is_marked_and_a_reset_marks_none(tmp_path, history):
    with closing(Store.open(tmp_path)) as store:
        win(store, "reset")
        assert store.leaderboard.reset()
        assert "removed" not in history()[1] + history("--format=csv")[1]
        store.leaderboard.remove(win(store, "rude").game.id)
    assert [game.get("removed") for game in json.loads(history()[1])] == [None, True]
    lines = csv.DictReader(io.StringIO(history("--format=csv")[1]))
    assert [line["removed"] for line in lines] == ["", "True"]


def test_matches_are_listed_with_each_secret_and_its_clues(tmp_path, history):
    script = "secret:0395 guess:1234 clue:01 guess:0395 next secret:5246 guess:5246"
    with closing(Store.open(tmp_path)) as store:
        finish(store, match_after(script))
    (match,) = json.loads(history("--of", "matches")[1])
    assert (match["date"], match["players"], match["winner"]) == (
        "2026-12-25",
        ["Ann", "Bob"],
        "Ann",
    )
    assert match["games"][0] == {
        "coder": "Ann",
        "decoder": "Bob",
        "secret": "0395",
        "guesses": ["1234", "0395"],
        "clues": [[0, 1], [4, 0]],
    }
    lines = list(csv.DictReader(io.StringIO(history("--of=matches", "--format=csv")[1])))
    assert [(line["coder"], line["secret"]) for line in lines] == [
        ("Ann", '="0395"'),
        ("Bob", '="5246"'),
    ]
