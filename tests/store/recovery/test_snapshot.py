import shutil
from contextlib import closing

import pytest

from game.store.store import Store
from tests.store.helpers import (
    contents,
    finished_ids,
    store_one_game,
    win,
)

LOGS = {
    "whole": (lambda log: log, ["old", "new"]),
    "empty": (lambda log: b"", ["old"]),
    "header only": (lambda log: log[:32], ["old"]),
    "half a page": (lambda log: log[:2000], ["old"]),
    "garbage": (lambda log: b"\xa5" * len(log), ["old"]),
    "bad page size": (lambda log: log[:8] + b"\xa5" + log[9:], ["old"]),
    "bad checksum": (lambda log: log[:24] + bytes(8) + log[32:], ["old"]),
}


@pytest.mark.parametrize("index", [None, b"", b"\xa5" * 32768], ids=["none", "empty", "garbage"])
@pytest.mark.parametrize(("harm", "expected"), LOGS.values(), ids=LOGS)
def test_what_a_kill_leaves_is_read_and_not_touched(start, folder, tmp_path, harm, expected, index):
    store_one_game(folder)
    win(start(), "new")
    shutil.copy(folder / "codebreaker.db", tmp_path)
    (tmp_path / "codebreaker.db-wal").write_bytes(
        harm((folder / "codebreaker.db-wal").read_bytes())
    )
    if index is not None:
        (tmp_path / "codebreaker.db-shm").write_bytes(index)
    before = contents(tmp_path)
    with closing(Store.snapshot(tmp_path)) as store:
        assert (finished_ids(store), store.take_notices()) == (expected, [])
    assert contents(tmp_path) == before
    assert index is None or (tmp_path / "codebreaker.db-shm").read_bytes() == index
