"""Stump the computer: what the robot says, and how hard a code was."""

from game.solver.contest import Rarity
from game.text import formats, games
from game.text.mood import Mood
from game.text.translation import tr, trn


def while_cracking(so_far: Rarity | None, left: int) -> tuple[Mood, str]:
    """`so_far` is what the code would earn if the next guess cracked it; None before the first."""
    if so_far is None:
        return Mood.THINKING, tr("Quiet, please. I am listening to the pins.")
    if left == 1:
        return Mood.SMUG, tr("Aha! Now I have it.")
    if so_far.stars:
        return Mood.WORRIED, tr("Hmm. This is a tricky one…")
    return Mood.THINKING, tr("Click, click… I am getting warmer.")


def when_cracked(rarity: Rarity) -> tuple[Mood, str]:
    return (
        (Mood.SMUG, tr("Too easy! Try a sneakier one.")),
        (Mood.PLEASED, tr("Click! All in a day’s work.")),
        (Mood.WORRIED, tr("Phew! You made me work for that.")),
        (Mood.AMAZED, tr("My circuits! No code takes me longer.")),
    )[rarity.stars]


def how_rare(rarity: Rarity) -> str:
    return trn(
        "{count} of the {codes} codes takes me this long.",
        "{count} of the {codes} codes take me this long.",
        rarity.as_hard,
        codes=sum(rarity.lengths),
    )


def goal(guesses: int) -> str:
    return trn(
        "Three stars for a code that takes {count} guess.",
        "Three stars for a code that takes {count} guesses.",
        guesses,
    )


def spoken_lengths(rarity: Rarity) -> str:
    lengths = enumerate(rarity.lengths, 1)
    return formats.sentences(f"{games.guesses(n)}: {formats.number(codes)}" for n, codes in lengths)
