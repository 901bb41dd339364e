"""What a finished game counts for, in words."""

from game.play.records.standing import Place, Standing, Unplaced
from game.rules.daily import Streaks
from game.rules.records import Period
from game.text.translation import tr, trn


def _place(place: Place) -> str:
    match place.period:
        case Period.ALL:
            return tr("Number {place} of all time!", place=place.number)
        case Period.WEEK:
            return tr("Number {place} this week!", place=place.number)
        case Period.TODAY:
            return tr("Number {place} today!", place=place.number)


def standing_text(standing: Standing) -> str:
    match standing:
        case Place(personal_best=True):
            return " ".join((_place(standing), standing_text(Unplaced.PERSONAL_BEST)))
        case Place():
            return _place(standing)
        case Streaks(current, best):
            return tr("Daily streak: {streak}. Best: {best}.", streak=current, best=best)
        case Unplaced.NOT_CRACKED:
            return tr("The review shows what would have helped.")
        case Unplaced.HINTED:
            return tr("Unranked, because of a hint.")
        case Unplaced.UNRANKED:
            return tr("This game is not ranked.")
        case Unplaced.DELISTED:
            return tr("This score was cleared from the rankings.")
        case Unplaced.PERSONAL_BEST:
            return tr("A personal best!")
        case Unplaced.OUTSIDE_TOP_TEN:
            return tr("Ranked, outside the top ten.")


def in_a_row(days: int) -> str:
    return trn("{count} day in a row!", "{count} days in a row!", days)


def streak_words(days: int) -> tuple[str, ...]:
    """For a share."""
    return (tr("Streak: {streak}", streak=days),) if days else ()
