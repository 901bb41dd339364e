"""A kiosk's figures as a table, for the `report` command and for the panel's export."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from game.kiosk.figures import Figures
from game.store.spreadsheet import csv_text

_TOTALS = (
    "visits",
    "visit_seconds",
    "plays",
    "completions",
    "abandoned_games",
    "abandoned_matches",
)


def report_objects(days: Mapping[date, Figures]) -> list[dict[str, object]]:
    """Oldest first."""
    groups = ("plays_by_mode", "completions_by_mode", "visits_by_hour", "visits_by_language")
    return [
        {"date": day.isoformat()} | {name: getattr(days[day], name) for name in _TOTALS + groups}
        for day in sorted(days)
    ]


def _line(day: date, figures: Figures, total: Figures) -> dict[str, object]:
    plays, completions = figures.plays_by_mode, figures.completions_by_mode
    languages = figures.visits_by_language
    return {
        "date": day.isoformat(),
        **{name: getattr(figures, name) for name in _TOTALS},
        **{f"plays_{mode}": plays.get(mode, 0) for mode in total.plays_by_mode},
        **{f"completions_{mode}": completions.get(mode, 0) for mode in total.plays_by_mode},
        **{f"visits_at_{hour:02}": count for hour, count in enumerate(figures.visits_by_hour)},
        **{f"visits_in_{code}": languages.get(code, 0) for code in total.visits_by_language},
    }


def report_table(days: Mapping[date, Figures]) -> tuple[list[str], list[dict[str, object]]]:
    """Columns and lines. There is a column for each mode and language that was ever used."""
    total = Figures.total(days.values())
    lines = [_line(day, days[day], total) for day in sorted(days)]
    return list(_line(date.min, total, total)), lines


def export_report(days: Mapping[date, Figures], folder: Path, moment: datetime) -> Path:
    """Raises OSError. The folder is never made: a missing one is a stick that is not in."""
    path = folder / f"codebreaker-{moment:%Y-%m-%d-%H%M%S}.csv"
    try:
        with path.open("w", encoding="utf-8", newline="") as file:
            file.write(csv_text(*report_table(days)))
            file.flush()
            os.fsync(file.fileno())  # The stick will be pulled out as soon as this returns.
    except OSError:
        with suppress(OSError):
            path.unlink()  # Half a table would pass for a whole one.
        raise
    return path
