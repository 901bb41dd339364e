"""A hint's words, beyond those of its reasoning."""

from game.rules.variant import Variant
from game.solver.advice import Advice
from game.text.games import counter_words
from game.text.symbols import symbol_list
from game.text.translation import tr, trn


def advice_title(advice: Advice) -> str:
    if advice.most_left is None:
        return tr("A code that fits")
    return tr("A perfect guess") if advice.optimal else tr("A strong guess")


def advice_text(variant: Variant, advice: Advice) -> str:
    """Why the guess is good, and why it may look wrong."""
    if advice.most_left is None:
        return tr("It fits all the clues so far.")
    if not advice.most_left:
        return tr("It is the only code that fits every row.")
    sentences = [
        counter_words(advice.remaining),
        trn(
            "This leaves {count} code at most.",
            "This leaves {count} codes at most.",
            advice.most_left,
        ),
        tr("It could be the code, too.")
        if advice.can_win
        else tr("It cannot be the code. It is a test, to rule out lots of codes."),
    ]
    if advice.ruled_out:
        sentences.append(
            tr(
                "Ruled out already: {symbols}. That only fills space, "
                "so the clue is all about the rest.",
                symbols=symbol_list(variant, advice.ruled_out),
            )
        )
    return " ".join(sentences)
