"""What is shared of a safe: its stars, and nothing of its rows or its answer."""

from game.rules.attempt import MOST_STARS, Attempt
from game.scenes.framework import Shared, Ticket
from game.text import formats
from game.text.locks import lock_name
from game.text.safes import safe_title, stars_words
from game.text.symbols import plain
from game.text.translation import tr, trn
from game.ui.core import Column
from game.ui.paint import NEVER, Metal
from game.ui.vault import Door, stars


def _about(attempt: Attempt) -> str:
    said = [lock_name(lock) for lock in attempt.safe.locks]
    if attempt.hints:
        said.append(trn("{count} hint", "{count} hints", len(attempt.hints)))
    if attempt.slips:
        said.append(trn("{count} wrong answer", "{count} wrong answers", attempt.slips))
    if attempt.daily and not attempt.on_time:
        said.append(tr("Played on a later day"))
    return formats.labels(said)


def shared_safe(attempt: Attempt, metal: Metal) -> Shared:
    title, ticket = safe_title(attempt.door, attempt.level, attempt.daily), None
    if attempt.daily:
        how = tr("Everyone gets the same safe on that date.")
        ticket = Ticket(tr("Date"), formats.date(attempt.daily), how)
    heading = f"Codebreaker {title} {attempt.daily or ''}".strip()
    lines = (heading, ("★" * attempt.stars).ljust(MOST_STARS, "☆"), _about(attempt))
    door = Door(metal, opens=NEVER if attempt.cracked else None)
    return Shared(
        plain("\n".join(filter(None, lines))),
        title,
        _about(attempt),
        Column(door, stars(attempt.stars, 44), gap=4),
        stars_words(attempt.stars),
        ticket,
        won=attempt.cracked,
    )
