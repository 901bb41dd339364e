"""What each mode is called, and what its card on the menu says."""

from game.play.modes.daily import Today
from game.play.modes.digits import ForTwo
from game.play.modes.mode import Status
from game.play.modes.round_mode import Fresh, Unfinished
from game.play.modes.rush import BestRun
from game.play.modes.safes import SafesCracked
from game.rules.records import DayState
from game.rules.variant import Variant
from game.text.translation import tr, trc, trn


def mode_title(name: str) -> str:
    return {
        "classic": trc("mode", "Classic"),
        "hard": trc("mode", "Hard"),
        "daily": trc("mode", "Daily"),
        # Translators: strongboxes.
        "safes": trc("mode", "Safes"),
        # Translators: a race against the clock.
        "rush": trc("mode", "Rush"),
        "digits": trc("mode", "Digits"),
        "custom": trc("mode", "Custom"),
    }[name]


def card_title(name: str) -> str:
    return {"digits": trc("mode", "Circle Diamond Square")}.get(name) or mode_title(name)


def code_shape(variant: Variant) -> str:
    if variant.digits:
        return tr("4 different digits from 0 to 9")
    return trn(
        "{count} symbol from {symbols}",
        "{count} symbols from {symbols}",
        variant.length,
        symbols=len(variant.alphabet),
    )


def _day(state: DayState) -> str:
    return {
        DayState.OPEN: tr("A new code today"),
        DayState.PLAYING: tr("Under way"),
        DayState.CRACKED: tr("Cracked today!"),
        DayState.FAILED: tr("Not cracked today"),
        DayState.PRACTISED: tr("Played today"),
    }[state]


def cracked_words(cracked: int, total: int) -> str:
    return tr("Cracked: {cracked} of {total}", cracked=cracked, total=total)


def status_lines(status: Status) -> tuple[str, ...]:
    match status:
        case Fresh(variant):
            return (code_shape(variant),)
        case Unfinished(game):
            number, limit = len(game.guesses) + 1, game.variant.limit
            return (tr("Guess {number} of {limit}", number=number, limit=limit),)
        case Today(_, state, streaks) if streaks.current:
            return _day(state), tr("Streak: {streak}", streak=streaks.current)
        case Today(_, state):
            return (_day(state),)
        case SafesCracked(0):
            return (tr("Pure logic, no luck"),)
        case SafesCracked(cracked, total):
            return (cracked_words(cracked, total),)
        case BestRun(unfinished=True):
            return (tr("Under way"),)
        case BestRun(0):
            return (tr("3 minutes. How many?"),)
        case BestRun(score):
            return (tr("Your best: {score}", score=score),)
        case ForTwo(unfinished):
            return (tr("Under way") if unfinished else tr("Two players, or one"),)
    raise TypeError(status)
