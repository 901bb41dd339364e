"""Setting up, starting and looking back on matches."""

from game.play.match.session import MatchSession
from game.play.profile import Service
from game.play.settings import PERSON, RACE
from game.rules.match import ROUNDS_CHOICES, Level, Match, Seat, Setup
from game.store.games.matches import head_to_head

_NAMES = ("first_seat", "second_seat")
_PLAYERS = ("first_player", "second_player")


class Matches(Service):
    def setup(self, *, alone: bool = False) -> Setup:
        """The remembered choices. A player who is `alone` meets the computer."""
        settings = self._profile.settings
        first, second = (
            None if player == PERSON else Level(player)
            for player in (settings.first_player, settings.second_player)
        )
        if alone:
            first, second = None, second or Level.CASUAL
        chosen = {"coder": False, "automatic": True}.get(settings.match_clues)
        automatic = self._profile.offer.automatic_clues if chosen is None else chosen
        robots = ("ROBOT 1", "ROBOT 2") if first and second else ("COMPUTER",) * 2
        return Setup(
            (
                Seat(robots[0] if first else settings.first_seat, first),
                Seat(robots[1] if second else settings.second_seat, second),
            ),
            race=settings.match_games == RACE,
            games=settings.match_games or ROUNDS_CHOICES[0],
            automatic=automatic,
            counter=settings.count_automatic if automatic else settings.count_stamped,
            own_pads=settings.own_pads,
        )

    def rename(self, seat: int, name: str) -> None:
        self._profile.change(**{_NAMES[seat]: name})

    def seat(self, seat: int, computer: Level | None) -> None:
        self._profile.change(**{_PLAYERS[seat]: computer.value if computer else PERSON})

    def choose_clues(self, *, automatic: bool) -> None:
        self._profile.change(match_clues="automatic" if automatic else "coder")

    def count(self, on: bool) -> None:
        """The counter can expose a wrong clue, so each way of giving clues has its own choice."""
        self._profile.change(
            **{"count_automatic" if self.setup().automatic else "count_stamped": on}
        )

    def unfinished(self) -> Match | None:
        return next(iter(self._profile.store.games(Match).unfinished()), None)

    def resume(self, match: Match) -> MatchSession:
        return MatchSession(self._profile, match)

    def start(self, setup: Setup) -> MatchSession:
        """A new match, in place of any that is unfinished."""
        if old := self.unfinished():
            self._profile.abandon(old)
        return self.resume(Match.new(self._profile.new_id(), setup, self._profile.today()))

    def head_to_head(self, setup: Setup) -> tuple[int, int, int]:
        """The matches that each of two names has won against the other, and their draws."""
        return head_to_head(self._profile.store.games(Match), *(seat.name for seat in setup.seats))
