"""What commands that print stored things share: reading the folder, and the two formats."""

import argparse
import io
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager

from game.cli.usage import UsageError, complain, data_dir
from game.store.engine.errors import TROUBLE
from game.store.engine.files import database_path
from game.store.spreadsheet import Line, csv_text
from game.store.store import Store
from game.text.notices import notice_text


@contextmanager
def stored(args: argparse.Namespace) -> Iterator[Store]:
    """A checked copy of the data folder's store. Damage is told on standard error."""
    folder = data_dir(args)
    try:
        with closing(Store.snapshot(folder)) as store:
            yield store
            remarks = [notice_text(notice) for notice in store.take_notices()]
    except TROUBLE as error:
        cause = getattr(error, "strerror", None) or error
        raise UsageError(f"cannot read the games in {folder}: {cause}", "") from None
    if not remarks and not database_path(folder).exists():
        missing = "No games are stored in" if folder.exists() else "There is no folder"
        remarks = [f"{missing} {folder}."]
    for remark in remarks:
        complain(remark)


def print_csv(columns: Sequence[str], lines: Iterable[Line]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write(csv_text(columns, lines))


def print_json(lines: Iterable[Line]) -> None:
    print("[" + ",\n ".join(map(json.dumps, lines)) + "]")
