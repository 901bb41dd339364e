"""What follows from the modes that a machine offers."""

from game.play.modes import round_modes
from game.play.offer import Offer
from game.rules.variant import DIGITS, Variant


def peg_variants(offer: Offer) -> list[Variant]:
    """The variants of pegs that its one-player games use, apart from a child's."""
    variants = (mode.variant for name, mode in round_modes().items() if name in offer.modes)
    return [
        variant for variant in dict.fromkeys(variants) if variant != DIGITS and not variant.gentle
    ]


def has_pegs(offer: Offer) -> bool:
    modes = round_modes()
    return not all(name in modes and modes[name].variant == DIGITS for name in offer.modes)


def has_extras(offer: Offer) -> bool:
    """Free play is made from the one-player games, so Safes and Rush alone have none."""
    return offer.extras and any(
        name in offer.modes and not mode.variant.gentle for name, mode in round_modes().items()
    )


def offers(offer: Offer, variant: Variant) -> bool:
    """Whether a game of this variant may be played. One of no mode is a custom game."""
    users = {
        mode.name for mode in round_modes().values() if mode.on_menu and mode.variant == variant
    }
    return bool(users & set(offer.modes) if users else peg_variants(offer))
