"""Rushes: the one that is under way, and those that are over with their top tens."""

from dataclasses import replace
from datetime import date, datetime
from operator import index
from typing import Any

from game.rules.records import Period
from game.rules.rush import Answer, Run, RunRecord
from game.rules.safe import read_safe, safe_fields
from game.store import figures, seasons
from game.store.codec import dump_draft, load_draft
from game.store.database import Database
from game.store.rankings import PLACES
from game.store.rows import Rows
from game.store.shelf import Shelf

_MODE = "rush"


def _dump_run(run: Run) -> dict[str, Any]:
    return vars(run) | {
        "safe": safe_fields(run.safe),
        "draft": dump_draft(run.draft),
        "answers": [[safe_fields(answer.safe), answer.code] for answer in run.answers],
    }


def _load_run(fields: Any) -> Run:
    safe = read_safe(fields["safe"])
    return Run(
        str(fields["id"]),
        date.fromisoformat(fields["day"]),
        safe,
        load_draft(safe.variant, fields["draft"]),
        tuple(Answer(read_safe(answered), str(code)) for answered, code in fields["answers"]),
        index(fields["steps"]),
        bool(fields["restored"]),
        bool(fields["gave_up"]),
    )


def _load_record(fields: Any) -> RunRecord:
    finished = datetime.fromisoformat(fields["finished"])
    return RunRecord(**fields | {"run": _load_run(fields["run"]), "finished": finished})


def _rankings(record: RunRecord) -> dict[str, tuple[int, int]]:
    """Ties go to fewer misses, then the earlier."""
    run, day = record.run, record.finished.date()
    names = [seasons.ranking(record.season, _MODE, period, day) for period in Period]
    return dict.fromkeys(names * (run.ranked and not record.removed), (-run.score, len(run.missed)))


RUN_SAVES = Shelf[Run](
    "run_saves",
    key=lambda _: _MODE,
    load=_load_run,
    dump=_dump_run,
    restored=lambda run: replace(run, restored=True),
)
RUNS = Shelf[RunRecord](
    "runs",
    key=lambda record: record.run.id,
    load=_load_record,
    dump=lambda record: vars(record) | {"run": _dump_run(record.run)},
    rankings=_rankings,
    totals=lambda record: (
        figures.play(record.run.day, _MODE, completed=not record.run.gave_up)
        | {("scores", str(record.run.score)): 1}
    ),
)


def _standing(rows: Rows, run: Run) -> Run:
    """Another running copy may have finished it, or be further on. Its time counts in any case."""
    if finished := RUNS.get(rows, run.id):
        return finished.run
    saved = RUN_SAVES.get(rows, _MODE)
    if saved is None or saved.id != run.id:
        return run
    if saved.answers != run.answers[: len(saved.answers)]:
        return replace(saved, gave_up=run.gave_up).after(max(0, run.steps - saved.steps))
    return run.after(saved.steps - run.steps) if saved.steps > run.steps else run


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unfinished(self) -> Run | None:
        return self._database.read(RUN_SAVES.get, _MODE)

    def save(self, run: Run, *, lightly: bool) -> Run:
        """Gives the run that now stands."""

        def work(rows: Rows) -> Run:
            standing = _standing(rows, run)
            if not standing.over:
                RUN_SAVES.put(rows, standing)
            return standing

        return (self._database.write_lightly if lightly else self._database.write)(work)

    def finish(self, run: Run, player: str, at: datetime) -> RunRecord:
        """A run's first finish is final."""

        def work(rows: Rows) -> RunRecord:
            record = RUNS.get(rows, run.id) or RunRecord(run, player, at, seasons.current(rows))
            if (saved := RUN_SAVES.get(rows, _MODE)) and saved.id == run.id:
                RUN_SAVES.delete(rows, _MODE)
            RUNS.put(rows, record)
            return record

        return self._database.write(work)

    def amend(self, run_id: str, **changes: Any) -> None:
        def work(rows: Rows) -> None:
            if record := RUNS.get(rows, run_id):
                RUNS.put(rows, replace(record, **changes))

        self._database.write(work)

    def top(self, period: Period, today: date) -> list[RunRecord]:
        def work(rows: Rows) -> list[RunRecord]:
            name = seasons.ranking(seasons.current(rows), _MODE, period, today)
            return RUNS.top(rows, name, PLACES)

        return self._database.read(work)

    def scores(self) -> dict[int, int]:
        """How many runs have ended on each score."""
        return {
            int(score): runs for score, runs in self._database.read(RUNS.total, "scores").items()
        }

    def best(self) -> int:
        return max(self.scores(), default=0)

    def latest(self, most: int) -> list[RunRecord]:
        """The newest first."""
        return self._database.read(RUNS.page, 0, most)

    def all(self) -> list[RunRecord]:
        return self._database.read(RUNS.all)
