"""A player's own rules."""

from game.play.modes.mode import Opening
from game.play.modes.round_mode import RoundMode
from game.play.offer import Offer
from game.play.profile import Profile
from game.rules.round import Kind, Round
from game.rules.variant import CLASSIC, custom


class Custom(RoundMode):
    name = "custom"
    variant = custom(CLASSIC.length, len(CLASSIC.alphabet), repeats=True, limit=CLASSIC.limit)
    on_menu = False
    practice = False

    def is_offered(self, offer: Offer) -> bool:
        return offer.extras

    def after(self, profile: Profile, game: Round) -> Opening:
        kind = Kind.PRACTICE if game.kind is Kind.PRACTICE else Kind.NORMAL
        return self.resume(profile, self.deal(profile, kind, variant=game.variant))
