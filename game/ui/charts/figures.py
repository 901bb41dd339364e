"""A kiosk's figures, drawn for the operator's panel."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto

from game.kiosk.figures import Figures
from game.text import formats
from game.text.translation import Languages, tr
from game.ui.charts.plots import Bars
from game.ui.core import Box, Column, Flow, Grid, Node, Zoom
from game.ui.paint import Style
from game.ui.vault import nothing_yet
from game.ui.widgets import Heading, Meter, Text, stat


class Chart(Enum):
    VISITS = auto()
    PLAYS = auto()
    HOURS = auto()
    MODES = auto()
    LANGUAGES = auto()


def chart_title(kind: Chart) -> str:
    return {
        Chart.VISITS: tr("Visits by day"),
        Chart.PLAYS: tr("Plays by day"),
        Chart.HOURS: tr("Visits by hour"),
        Chart.MODES: tr("Completed plays by game"),
        Chart.LANGUAGES: tr("Visits by language"),
    }[kind]


def totals(style: Style, total: Figures) -> Node:
    counts = (
        (tr("Visits"), formats.number(total.visits)),
        (tr("Average visit"), formats.clock(total.average_visit)),
        # Translators: a noun, the number of games that were played.
        (tr("Plays"), formats.number(total.plays)),
        (tr("Abandoned games"), formats.number(total.abandoned_games)),
        (tr("Abandoned matches"), formats.number(total.abandoned_matches)),
    )
    stats = [stat(name, value, size=22) for name, value in counts]
    return Grid(stats, 3, gap=4) if style.portrait else Flow(*stats, gap=4)


def _meters(rows: Sequence[tuple[str, str, float]]) -> Node:
    """A name, its figure and its share of the longest bar."""
    if not rows:
        return nothing_yet("chart", tr("Nothing has been counted yet."))
    cells = [
        Column(
            Flow(Text(name, 15).grown(), Heading(figure, 15, "accent", 1)),
            Meter(share),
            gap=1,
            align=0.5,
        )
        for name, figure, share in rows
    ]
    columns = 1 if len(rows) <= 3 else 2 if len(rows) <= 6 else 3
    return Zoom(
        Box(Grid(cells, columns, gap=18), most=(1e4, 76 * len(rows) / columns)).grown(), 1.3
    )


def _modes(total: Figures, titles: Mapping[str, str]) -> Node:
    plays, completions = total.plays_by_mode, total.completions_by_mode
    rows = []
    for mode in sorted(plays, key=plays.__getitem__, reverse=True):
        completed = completions.get(mode, 0)
        figure = tr("{part} of {whole}", part=completed, whole=plays[mode])
        rows.append((titles.get(mode, mode), figure, completed / max(plays.values())))
    return _meters(rows)


def _languages(total: Figures, languages: Languages) -> Node:
    visits = total.visits_by_language
    return _meters(
        [
            (formats.isolated(languages.names.get(code, code)), formats.number(count), share)
            for code, count in sorted(visits.items(), key=lambda item: -item[1])
            for share in [count / max(visits.values())]
        ]
    )


def chart(
    kind: Chart,
    days: Mapping[date, Figures],
    total: Figures,
    languages: Languages,
    titles: Mapping[str, str],
) -> Node:
    """`titles` are those of the modes."""
    if not total.counts:
        return _meters([])
    match kind:
        case Chart.VISITS:
            return Bars([(str(day.day), figures.visits) for day, figures in days.items()])
        case Chart.PLAYS:
            return Bars([(str(day.day), figures.plays) for day, figures in days.items()])
        case Chart.HOURS:
            return Bars([(str(hour), count) for hour, count in enumerate(total.visits_by_hour)])
        case Chart.MODES:
            return _modes(total, titles)
        case Chart.LANGUAGES:
            return _languages(total, languages)
