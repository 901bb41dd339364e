"""A mode that is played on the board, as one round after another."""

from dataclasses import dataclass

from game.play.modes.mode import Mode, Opening, Status, Summary
from game.play.profile import Profile
from game.play.records.standing import Standing, Unplaced, ranking
from game.play.rounds.session import RoundSession
from game.rules.daily import daily_code
from game.rules.draft import Draft
from game.rules.puzzle import LOCK_SEEDS
from game.rules.records import Record, Statistics
from game.rules.round import Kind, Round
from game.rules.variant import PLAIN, Code, Variant
from game.store.games.rounds import statistics

_RECENT = 20


@dataclass(frozen=True)
class Fresh(Status):
    variant: Variant


@dataclass(frozen=True)
class Unfinished(Status):
    round: Round


@dataclass(frozen=True)
class Guessing(Summary):
    """`recent` holds the latest games that were played with no help, oldest first."""

    variant: Variant
    statistics: Statistics
    recent: tuple[Record[Round], ...]


class RoundMode(Mode):
    game_type = Round
    variant: Variant
    practice = True
    """It can be practised, and `--secret` can set its code."""

    def __init__(self) -> None:
        self.listed = self.name

    def deal(
        self,
        profile: Profile,
        kind: Kind = Kind.NORMAL,
        secret: Code = "",
        variant: Variant | None = None,
    ) -> Round:
        """A new round, on a code drawn by chance unless one is given."""
        variant = variant or self.variant
        return Round(
            profile.new_id(),
            variant,
            secret or variant.draw(profile.rng),
            profile.today(),
            Draft.empty(variant),
            kind,
            mode=self.name,
            ranks=self.ranks,
            seed=0 if variant.lock == PLAIN else profile.rng.randrange(LOCK_SEEDS),
        )

    def open(self, profile: Profile) -> Opening:
        saved = profile.store.games(Round).saved(self.name)
        return self.resume(profile, saved or self.deal(profile))

    def preview(self, profile: Profile) -> Opening:
        return self.choose(profile)

    def resume(self, profile: Profile, game: Round) -> RoundSession:
        return RoundSession(profile, game)

    def may_be_a_guests(self, game: Round) -> bool:
        return game.given

    def sample(self, profile: Profile) -> Round:
        """It never gives away today's Daily."""
        while (game := self.deal(profile)).secret == daily_code(profile.today()):
            pass
        return game

    def status(self, profile: Profile) -> Status:
        saved = profile.store.games(Round).saved(self.name)
        return Unfinished(saved) if saved else Fresh(self.variant)

    def standing(self, profile: Profile, record: Record[Round]) -> Standing:
        game = record.game
        if not game.cracked and game.variant.lock == PLAIN:
            return Unplaced.NOT_CRACKED
        if game.hinted and game.ranks and game.kind is Kind.NORMAL:
            return Unplaced.HINTED
        return ranking(profile, record)

    def summary(self, profile: Profile) -> Summary | None:
        rounds = profile.store.games(Round)
        latest = reversed(rounds.page(0, _RECENT, self.name))
        unaided = [r for r in latest if r.game.kind is Kind.NORMAL and not r.game.hinted]
        return Guessing(self.variant, statistics(rounds, self.name), tuple(unaided))

    @property
    def successor(self) -> "RoundMode":
        """The mode that is played next."""
        return self

    def after(self, profile: Profile, game: Round) -> Opening:
        """What follows a finished round: more practice, or the next real game."""
        if game.kind is Kind.PRACTICE:
            return self.resume(profile, self.deal(profile, Kind.PRACTICE, variant=game.variant))
        return self.open(profile)
