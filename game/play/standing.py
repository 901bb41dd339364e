"""What a finished game counts for: a place, a streak, or why neither."""

from dataclasses import dataclass

from game.play.profile import Profile
from game.rules.records import Period, Record
from game.rules.round import Kind

_PLACES = {Period.ALL: "of all time", Period.WEEK: "this week", Period.TODAY: "today"}


@dataclass(frozen=True)
class Standing:
    text: str
    placed: bool = False


def standing(profile: Profile, record: Record) -> Standing:
    game, rankings = record.round, profile.venue.rankings
    if game.is_daily_go:
        streaks = profile.store.dailies.streaks(profile.today())
        return Standing(f"Daily streak: {streaks.current}. Best: {streaks.best}.")
    if not game.cracked:
        return Standing("The review shows what would have helped.")
    if not game.ranked:
        hinted = game.hinted and game.kind is Kind.NORMAL
        return Standing("Unranked, because of a hint." if hinted else "This game is not ranked.")
    # A kiosk cannot tell its visitors apart, so it knows of no personal bests.
    personal = profile.store is profile.venue and rankings.is_personal_best(record)
    best = " A personal best!" if personal else ""
    for period, when in _PLACES.items():
        if place := rankings.place(record, period, profile.today()):
            return Standing(f"Number {place} {when}!{best}", placed=True)
    return Standing(best.strip() or "Ranked, outside the top ten.")
