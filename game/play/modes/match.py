"""Circle Diamond Square for two. It is offered along with the game for one."""

from game.play.match.session import MatchSession
from game.play.modes.digits import Digits
from game.play.modes.mode import Lobby, Mode, Opening
from game.play.offer import Offer
from game.play.profile import Profile
from game.rules.match import Match


class MatchMode(Mode):
    name = Match.mode
    game_type = Match
    on_menu = False
    listed = ""

    def is_offered(self, offer: Offer) -> bool:
        return Digits.name in offer.modes

    def open(self, profile: Profile) -> Opening:
        return Lobby(self.name)

    def resume(self, profile: Profile, game: Match) -> MatchSession:
        return MatchSession(profile, game)
