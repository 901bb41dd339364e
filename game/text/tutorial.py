"""What the tutorial and How to play both say about pins."""

from game.play.rounds.lesson import Earned, earnings
from game.rules.variant import Code, Variant
from game.text import formats
from game.text.symbols import code_words, symbol_name
from game.text.translation import tr


def why(earned: Earned) -> str:
    return {
        Earned.SOLID: tr("Right place: a solid pin."),
        Earned.HOLLOW: tr("Wrong place: a hollow pin."),
        Earned.NOTHING: tr("Not in the code: no pin."),
        Earned.NOTHING_MORE: tr("The code has no more of these: no pin."),
    }[earned]


def pin_order() -> str:
    return tr("Pins never say which symbol earned them.")


def spoken_secret(variant: Variant, secret: Code) -> str:
    return tr("The secret is {code}.", code=code_words(variant, secret))


def spoken_earnings(variant: Variant, secret: Code, guess: Code) -> str:
    pairs = zip(guess, earnings(secret, guess), strict=True)
    return formats.sentences(
        text for symbol, earned in pairs for text in (symbol_name(variant, symbol), why(earned))
    )
