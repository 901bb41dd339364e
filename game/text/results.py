"""A finished game's figures, as they are spoken."""

from game.rules.score import Score
from game.text import formats
from game.text.translation import tr


def score_words(score: Score) -> list[str]:
    said = [
        tr("Score: {score}.", score=score.total),
        tr(
            "{guesses} for guesses and {time} for time.",
            guesses=score.guess_points,
            time=score.time_bonus,
        ),
    ]
    if score.multiplier > 1:
        said.append(tr("Multiplied by {number}.", number=score.multiplier))
    return said


def narrowing_words(total: int, left: int) -> str:
    return tr("Codes at the start: {total}. Narrowed to: {left}.", total=total, left=left)


def next_daily_words(seconds: int) -> str:
    """To the minute, until the last one."""
    return tr(
        "Time until the next Daily: {time}.",
        time=formats.duration(seconds - seconds % 60 or seconds),
    )
