"""What each mode is called."""

from game.text.translate import trc


def mode_title(name: str) -> str:
    return {
        "classic": trc("mode", "Classic"),
        "hard": trc("mode", "Hard"),
        "daily": trc("mode", "Daily"),
        "digits": trc("mode", "Digits"),
        "custom": trc("mode", "Custom"),
    }[name]
