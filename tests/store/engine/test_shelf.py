"""A shelf's lists and totals always agree with its things."""

import importlib
import pkgutil
import random
from collections import Counter
from contextlib import closing
from dataclasses import dataclass

import game.store
from game.store.engine.database import Database, empty
from game.store.engine.rows import require_sound
from game.store.engine.shelf import Shelf
from game.store.store import SHELVES


@dataclass(frozen=True)
class Run:
    id: str
    score: int


RUNS = Shelf[Run](
    "runs",
    key=lambda run: run.id,
    load=lambda fields: Run(**fields),
    series=lambda run: [run.id[0]],
    rankings=lambda run: {"best": [-run.score]},
    totals=lambda run: {("points", run.id[0]): run.score},
)


def test_queries_agree_with_a_plain_dict_through_any_changes():
    rng, model, connection = random.Random(1), {}, empty([RUNS])
    with closing(Database(connection)) as database:
        for _ in range(200):
            score = rng.choice((-1, 1)) * rng.choice((0, 1, 15, 16, 17, 255, 256, 2**40))
            run = Run(rng.choice("ab") + rng.choice("12345"), score)
            if rng.random() < 0.3:
                database.write(RUNS.delete, run.id)
                model.pop(run.id, None)
            else:
                database.write(RUNS.put, run)
                model[run.id] = run
            runs, points = list(model.values()), Counter()
            for run in runs:
                points[run.id[0]] += run.score
            assert database.read(RUNS.all) == runs
            assert database.read(RUNS.page, 1, 3, "a") == [r for r in runs[::-1] if r.id < "b"][1:4]
            assert database.read(RUNS.top, "best", 4) == sorted(runs, key=lambda r: -r.score)[:4]
            assert Counter(database.read(RUNS.total, "points")) == points
        require_sound(connection)


def test_every_shelf_is_listed_for_repairs_under_a_name_of_its_own():
    modules = pkgutil.walk_packages(game.store.__path__, "game.store.")
    values = [value for m in modules for value in vars(importlib.import_module(m.name)).values()]
    assert {value for value in values if isinstance(value, Shelf)} <= set(SHELVES)
    assert len({shelf.name for shelf in SHELVES}) == len(SHELVES)
