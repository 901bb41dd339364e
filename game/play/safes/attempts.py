"""Taking up a safe that is the same for everyone: a campaign's, or a date's."""

from dataclasses import replace
from datetime import date

from game.play.profile import Profile
from game.rules.attempt import Attempt
from game.rules.disguise import disguised
from game.rules.safe import Safe

_REMEMBERED = 20


def take_up(
    profile: Profile, safe: Safe, door: int | None = None, daily: date | None = None
) -> Attempt:
    """The attempt that is under way, or else a new one: in disguise, if an answer has been seen."""
    stored = profile.store.games(Attempt)
    new = Attempt.new(profile.new_id(), safe, profile.today(), door=door, daily=daily)
    if saved := stored.saved(new.slot):
        return saved
    if seen := [record.game.answer for record in stored.page(0, _REMEMBERED, new.slot)]:
        return replace(new, safe=disguised(safe, seen, profile.rng))
    return new
