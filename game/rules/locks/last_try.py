"""Last try: several codes fit a safe. The player has one guess, and must then name the code."""

from collections import Counter

from game.rules.bits import at_least
from game.rules.codebook import clues
from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.locks.lock import chance
from game.rules.space import space
from game.rules.variant import Code

FITTING = range(3, 7)
"""How many codes fit such a safe."""


def codes(evidence: Evidence) -> list[Code]:
    return list(space(evidence.variant).members(evidence.fitting()))


def answered(evidence: Evidence, guess: Code) -> Row:
    """The clue that leaves most codes, and never a win, so that luck opens nothing."""
    groups = Counter(feedback(code, guess) for code in codes(evidence) if code != guess)
    largest = sorted(clue for clue, size in groups.items() if size == max(groups.values()))
    return Row(guess, largest[chance(len(largest), guess, *codes(evidence))])


def left_after(evidence: Evidence, guess: Code) -> list[Code]:
    """The codes that a try does not tell apart; just one, if it is a good try."""
    return list(filter(answered(evidence, guess).fits, codes(evidence)))


def splitters(evidence: Evidence) -> int:
    """The set of guesses to which each code gives a different clue."""
    book = space(evidence.variant)
    # A clue is the same whichever of the two is the code.
    splits = [book.split(code) for code in codes(evidence)]
    guesses = book.everything
    for clue in range(len(clues(evidence.variant.length))):
        guesses &= ~at_least((split[clue] for split in splits), guesses)[2]
    return guesses


def good_try(evidence: Evidence) -> Code:
    """The one that is easiest to think of: a code that fits, or else a guess close to them."""
    fitting, guesses = codes(evidence), space(evidence.variant).members(splitters(evidence))
    return max(guesses, key=lambda g: max(sum(map(str.__eq__, c, g)) for c in fitting))
