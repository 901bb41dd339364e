"""A match of Circle Diamond Square in progress."""

from dataclasses import replace

from game.play.computer import computer_move
from game.play.profile import Profile, Service
from game.rules.draft import Draft
from game.rules.duel import Phase, Turn
from game.rules.match import Act, Level, Match, Move, Seat, Setup
from game.rules.variant import DIGITS
from game.solver.search import Search


class MatchSession:
    def __init__(self, profile: Profile, match: Match) -> None:
        self._profile = profile
        self._abandoned = False
        self.match = self._saved = self._with_computer_secrets(match)

    @property
    def turn(self) -> Turn:
        return self.match.duel.turn

    @property
    def actor(self) -> Seat:
        return self.match.setup.seats[self.turn.seat]

    @property
    def draft(self) -> Draft:
        return self.match.drafts[self.turn.table.decoder]

    def _with_computer_secrets(self, match: Match) -> Match:
        while (turn := match.duel.turn).phase is Phase.SECRET:
            if not match.setup.seats[turn.seat].computer:
                break
            match = match.play(Move(Act.SECRET, DIGITS.draw(self._profile.rng)))
        return match

    def play(self, move: Move) -> None:
        match = self.match.play(move)
        if move.act is Act.GUESS:
            match = match.with_draft(self.turn.seat, self.draft.next_row())
        self.match = self._saved = self._with_computer_secrets(match)
        if self._profile.save_match(self.match).moves != self.match.moves:
            # Another running copy has played this match differently. Keep both.
            self.match = replace(self.match, id=self._profile.new_id())
            self.save()

    def think(self, level: Level) -> Search[Move]:
        return computer_move(self.turn, level, self._profile.rng)

    def edit(self, draft: Draft) -> None:
        self.match = self.match.with_draft(self.turn.table.decoder, draft)

    def save(self) -> None:
        if self.match is not self._saved and not self._abandoned:
            self._profile.save_match(self.match)
            self._saved = self.match

    def abandon(self) -> None:
        self._profile.store.matches.discard(self.match)
        self._abandoned = True


class Matches(Service):
    def unfinished(self) -> Match | None:
        return self._profile.store.matches.unfinished()

    def resume(self, match: Match) -> MatchSession:
        return MatchSession(self._profile, match)

    def start(self, setup: Setup) -> MatchSession:
        """A new match, in place of any that is unfinished."""
        if old := self.unfinished():
            self._profile.store.matches.discard(old)
        return self.resume(Match.new(self._profile.new_id(), setup, self._profile.today()))

    def random_number(self) -> str:
        return DIGITS.draw(self._profile.rng)
