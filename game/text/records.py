"""High scores and statistics, in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.play.modes.round_mode import Guessing
from game.play.modes.safes import SafesSummary
from game.play.settings import NO_NAME
from game.rules.records import DayState, HighScore, Period, Record
from game.rules.round import Round
from game.rules.variant import HARD
from game.solver.strategies import average_guesses
from game.text import formats, games
from game.text.reasoning import rule_name
from game.text.results import points_words
from game.text.safes import safe_title, stars_words
from game.text.translation import tr, trc, trn

NO_FIGURE = "–"
_MOST_RULES = 5


def period_title(period: Period) -> str:
    return {
        Period.TODAY: tr("Today"),
        Period.WEEK: tr("This week"),
        Period.ALL: tr("All time"),
    }[period]


def high_score(place: int, score: HighScore) -> str:
    """A line of the table, as it is spoken."""
    signed = score.player not in ("", NO_NAME)
    parts = [
        formats.isolated(score.player) if signed else "",
        points_words(score.score),
        "" if score.guesses is None else games.guesses(score.guesses),
        "" if score.seconds is None else formats.duration(score.seconds),
    ]
    result = formats.sequence(parts)
    return tr("Number {place}: {result}.", place=place, result=result)


def day_state(state: DayState) -> str:
    return {
        DayState.OPEN: trc("a date's Daily", "not played"),
        DayState.PLAYING: trc("a date's Daily", "unfinished"),
        DayState.CRACKED: trc("a date's Daily", "cracked"),
        DayState.FAILED: trc("a date's Daily", "not cracked"),
        DayState.PRACTISED: trc("a date's Daily", "practised"),
    }[state]


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    spoken: str


@dataclass(frozen=True)
class Sheet:
    """A page of statistics: named figures, and a chart. A `lost` bar comes last, set apart.

    `hints` are the rules of reasoning that needed most, for a list beside the chart.
    """

    figures: dict[str, str]
    chart: str
    bars: list[Bar]
    lost: Bar | None = None
    hints: Sequence[Bar] = ()
    graded: Sequence[Record[Round]] = ()
    """Recent games, whose skills are drawn beside the chart."""
    empty: str = ""
    """Why there are no bars, if games have been played."""


def _average(guesses: float | None) -> str:
    return NO_FIGURE if guesses is None else formats.number(guesses, 2)


def guessing_sheet(summary: Guessing) -> Sheet:
    variant, totals = summary.variant, summary.statistics
    # Hard's strategy is the best found, not one that is proved perfect.
    ideal = tr("Best known play") if variant is HARD else tr("With perfect play")
    figures = {
        trc("games", "Played"): formats.number(totals.played),
        trc("games", "Cracked"): formats.number(totals.cracked),
        tr("Average guesses"): _average(totals.average),
    }
    if not variant.gentle:
        figures[ideal] = _average(average_guesses(variant))

    def bar(label: str, outcome: str, count: int) -> Bar:
        spoken = trn("{outcome}: {count} game", "{outcome}: {count} games", count, outcome=outcome)
        return Bar(label, count, spoken)

    bars = [
        bar(formats.number(used), games.guesses(used), totals.distribution.get(used, 0))
        for used in range(1, variant.limit + 1)
    ]
    lost = bar(tr("Not cracked"), tr("Not cracked"), totals.played - totals.cracked)
    if sum(totals.distribution.values()) == totals.cracked:
        return Sheet(figures, tr("Guesses taken"), bars, lost, graded=summary.recent)
    empty = tr("Crack a code with no hint to start this chart.")
    return Sheet(figures, tr("Guesses taken with no hint"), bars, lost, empty=empty)


def _hints(summary: SafesSummary) -> list[Bar]:
    named = Counter[str]()
    for rule, count in summary.hints.items():
        named[rule_name(rule)] += count
    return [
        Bar(name, count, trn("{rule}: {count} hint", "{rule}: {count} hints", count, rule=name))
        for name, count in named.most_common(_MOST_RULES)
    ]


def safes_sheet(summary: SafesSummary) -> Sheet:
    figures = {
        trc("safes", "Cracked"): formats.number(len(summary.stars)),
        trc("safes", "Still shut"): formats.number(summary.total - len(summary.stars)),
        tr("Stars"): formats.number(sum(summary.stars)),
        trc("safes", "Endless"): formats.number(summary.endless),
    }
    hints = _hints(summary)
    if summary.levels:
        levels = enumerate(summary.levels, 1)
        bars = [Bar(formats.number(n), level, safe_title(None, level)) for n, level in levels]
        return Sheet(figures, tr("Your level, safe by safe"), bars, hints=hints)
    counts = {stars_words(stars): summary.stars.count(stars) for stars in (1, 2, 3)}
    bars = [
        Bar(
            label, count, trn("{stars}: {count} safe", "{stars}: {count} safes", count, stars=label)
        )
        for label, count in counts.items()
    ]
    return Sheet(figures, tr("Safes by stars"), bars, hints=hints)
