"""A match of Circle Diamond Square in progress."""

from dataclasses import replace

from game.play.profile import Profile
from game.rules.draft import Draft
from game.rules.duel import Phase, Turn
from game.rules.match import Act, Match, Move, Seat
from game.rules.variant import DIGITS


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

    def edit(self, draft: Draft) -> None:
        self.match = self.match.with_draft(self.turn.table.decoder, draft)

    def save(self) -> None:
        if self.match is not self._saved and not self._abandoned:
            self._profile.save_match(self.match)
            self._saved = self.match

    def abandon(self) -> None:
        self._profile.store.matches.discard(self.match)
        self._abandoned = True
