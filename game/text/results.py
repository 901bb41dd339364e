"""A finished game's figures in words."""

from game.rules.score import Score
from game.text import formats
from game.text.translation import tr, trn


def points_words(points: int) -> str:
    return trn("{count} point", "{count} points", points)


def score_parts(score: Score) -> list[str]:
    said = [
        trn("{count} point for guesses", "{count} points for guesses", score.guess_points),
        trn("{count} point for time", "{count} points for time", score.time_bonus),
    ]
    if score.multiplier > 1:
        said.append(tr("Multiplied by {number}", number=score.multiplier))
    return said


def score_words(score: Score) -> list[str]:
    return [tr("Score: {score}.", score=score.total), *score_parts(score)]


def narrowing_words(total: int, left: int) -> str:
    return tr("Codes at the start: {total}. Narrowed to: {left}.", total=total, left=left)


def next_daily_words(seconds: int) -> str:
    """To the minute, until the last one."""
    return tr(
        "Time until the next Daily: {time}.",
        time=formats.duration(seconds - seconds % 60 or seconds),
    )
