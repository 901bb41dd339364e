"""The tutorial's script: two guesses at a code in plain view, then an easy one to crack."""

from enum import Enum, auto

from game.rules.variant import Code, custom

OPEN_VARIANT = custom(3, 4, repeats=True, limit=4)
OPEN_CODE = "123"
GUIDED_GUESSES = ("413", "221")
EASY_VARIANT = custom(3, 3, repeats=True, limit=6)


class Earned(Enum):
    """What one symbol of a guess earned."""

    SOLID = auto()
    HOLLOW = auto()
    NOTHING = auto()
    NOTHING_MORE = auto()  # The code has it, but not as often as the guess.


def links(secret: Code, guess: Code) -> list[int | None]:
    """For each slot of the guess, the slot of the secret that earned it a pin, if one did."""
    free = [slot for slot, symbol in enumerate(guess) if secret[slot] != symbol]
    found: list[int | None] = list(range(len(guess)))
    for slot in list(free):
        found[slot] = link = next((other for other in free if secret[other] == guess[slot]), None)
        if link is not None:
            free.remove(link)
    return found


def earnings(secret: Code, guess: Code) -> list[Earned]:
    def earned(slot: int, link: int | None) -> Earned:
        if link is None:
            return Earned.NOTHING_MORE if guess[slot] in secret else Earned.NOTHING
        return Earned.SOLID if link == slot else Earned.HOLLOW

    return [earned(slot, link) for slot, link in enumerate(links(secret, guess))]
