"""What each mode is called, and what its card on the menu says."""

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


def code_shape(variant: Variant) -> str:
    if variant.digits:
        return tr("4 different digits from 0 to 9")
    return trn(
        "{count} symbol from {symbols}",
        "{count} symbols from {symbols}",
        variant.length,
        symbols=len(variant.alphabet),
    )


def cracked_words(cracked: int, total: int) -> str:
    return tr("Cracked: {cracked} of {total}", cracked=cracked, total=total)
