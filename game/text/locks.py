"""What each lock is called, its rule in a line, and what a plaque says."""

from game.rules.locks import LOCKS
from game.rules.plaque import Claim, Plaque
from game.rules.variant import Variant
from game.text import formats
from game.text.captions import name
from game.text.translation import tr, trc, trn


def _words(lock: str) -> tuple[str, str]:
    return {
        # Translators: an ordinary lock, with no trick.
        "plain": (trc("lock", "Plain"), tr("An honest lock, with no trick.")),
        "rust": (trc("lock", "Rust"), tr("Only solid pins show.")),
        "fog": (trc("lock", "Fog"), tr("Fog hides which pins are solid.")),
        # Translators: a brass plate with writing on it.
        "plaque": (trc("lock", "Plaque"), tr("The door tells you one true thing.")),
        # Translators: its pins come late.
        "late": (trc("lock", "Late"), tr("Pins come one guess late.")),
        "twins": (trc("lock", "Twins"), tr("Two codes. Each guess tries both.")),
        "liar": (trc("lock", "Liar"), tr("One of the first three rows lies.")),
        # Translators: sly and slippery, like someone who keeps dodging.
        "shifty": (trc("lock", "Shifty"), tr("The code dodges until you corner it.")),
        "last-try": (trc("lock", "Last try"), tr("One guess, then name the code.")),
    }[lock]


def lock_name(lock: str) -> str:
    return _words(lock)[0]


def lock_rule(lock: str) -> str:
    return _words(lock)[1]


def safe_rule(lock: str) -> str:
    """In a safe any row may be the liar, and some rows may be clear of rust."""
    return {
        "rust": tr("Rust hides hollow pins."),
        "plaque": tr("The plaque is true."),
        "liar": tr("One row is lying. Find it."),
    }.get(lock, lock_rule(lock))


def twin_letter(second: bool) -> str:
    # Translators: the one-letter names of a door's two codes.
    return trc("twin", "B") if second else trc("twin", "A")


def about_twin(second: bool, text: str) -> str:
    # Translators: {letter} is A or B, one of a door's two codes.
    return tr("Code {letter}: {text}", letter=twin_letter(second), text=text)


def plaque_text(variant: Variant, plaque: Plaque) -> str:
    """Where there are two codes, it says which it means."""
    text = formats.sentence(_claim(variant, plaque))
    return about_twin(plaque.twin, text) if LOCKS[variant.lock].codes > 1 else text


def _claim(variant: Variant, plaque: Plaque) -> str:
    pegs, number = [name(variant, each) for each in plaque.symbols], plaque.number or 0
    match plaque.claim:
        case Claim.DISTINCT:
            return tr("No symbol is used twice.")
        case Claim.ENDS:
            return tr("The first and last are the same.")
        case Claim.APART:
            return tr("No two neighbours are the same.")
        case Claim.LEFT:
            return tr(
                "{left_peg} is somewhere left of {right_peg}.", left_peg=pegs[0], right_peg=pegs[1]
            )
        case Claim.COUNT if number == 1:
            return tr("{peg} is in the code just once.", peg=pegs[0])
        case Claim.COUNT if number:
            return trn(
                "{peg} is in the code exactly {count} time.",
                "{peg} is in the code exactly {count} times.",
                number,
                peg=pegs[0],
            )
        case Claim.COUNT:
            return tr("{peg} is not in the code.", peg=pegs[0])
        case Claim.SLOT:
            return tr("Slot {slot} holds {peg}.", slot=number, peg=pegs[0])
