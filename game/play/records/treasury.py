"""What a player has won, and what is next."""

from dataclasses import dataclass

from game.play.profile import Service
from game.play.records.feats import FEATS, Feat
from game.play.rounds.reviews import Reviews
from game.rules.round import Round
from game.solver.search import Search
from game.store.games.rounds import skills, unaided

_PAGE = 20


@dataclass(frozen=True)
class FeatProgress:
    feat: Feat
    reached: int

    @property
    def share(self) -> float:
        return self.reached / self.feat.goal

    @property
    def won(self) -> bool:
        return self.reached == self.feat.goal


class Treasury(Service):
    def feats(self) -> list[FeatProgress]:
        return [FeatProgress(feat, min(feat.measure(self._profile), feat.goal)) for feat in FEATS]

    def untold(self) -> list[Feat]:
        """The feats won since this was last asked. A visitor has no treasure room to keep them."""
        if self._profile.offer.visits:
            return []
        milestones = self._profile.store.milestones
        won = (each.feat for each in self.feats() if each.won)
        untold = [feat for feat in won if not milestones.has(f"feat {feat.name}")]
        for feat in untold:
            milestones.add(f"feat {feat.name}")
        return untold

    def grade_the_rest(self) -> Search[None]:
        """Review the games that might hold a medal, and never were."""
        rounds, reviews = self._profile.store.games(Round), Reviews(self._profile)
        for mode in ("classic", "hard"):
            for offset in range(0, rounds.count(mode), _PAGE):
                if sum(skills(rounds, mode).values()) >= unaided(rounds, mode):
                    break
                page = rounds.page(offset, _PAGE, mode)
                yield from reviews.skills(record.game for record in page if record.game.unaided)
                yield 0
