"""The tutorial's script: two guesses at a code in plain view, then an easy one to crack."""

from game.rules.variant import Code, Variant, custom
from game.text.symbols import symbol_name

OPEN_VARIANT = custom(3, 4, repeats=True, limit=4)
OPEN_CODE = "123"
GUIDED_GUESSES = ("413", "221")
EASY_VARIANT = custom(3, 3, repeats=True, limit=6)


def links(secret: Code, guess: Code) -> list[int | None]:
    """For each slot of the guess, the slot of the secret that earned it a pin, if one did."""
    free = [slot for slot, symbol in enumerate(guess) if secret[slot] != symbol]
    found: list[int | None] = list(range(len(guess)))
    for slot in list(free):
        found[slot] = link = next((other for other in free if secret[other] == guess[slot]), None)
        if link is not None:
            free.remove(link)
    return found


def reasons(variant: Variant, secret: Code, guess: Code) -> list[tuple[int | None, str]]:
    """For each slot, its pin (0 solid, 1 hollow or None) and why it earned it."""
    found: list[tuple[int | None, str]] = []
    for slot, link in enumerate(links(secret, guess)):
        name = symbol_name(variant, guess[slot])
        if link == slot:
            found.append((0, f"Solid pin: this {name} is in the right place."))
        elif link is not None:
            found.append((1, f"Hollow pin: the {name} belongs in another place."))
        elif guess[slot] in secret:
            found.append((None, f"No pin: the code has no second {name} to match."))
        else:
            found.append((None, f"No pin: there is no {name} in the code."))
    return found
