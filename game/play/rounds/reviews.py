"""Looking a finished round over: its grades, its medal, and how the computer would have played."""

from collections.abc import Iterable
from datetime import date

from game.play.profile import Service
from game.rules.feedback import Row
from game.rules.round import Round
from game.rules.safe import GRADES, Safe
from game.rules.variant import PLAIN
from game.solver.codes import possible
from game.solver.contest import computer_line
from game.solver.reasoning.reasoner import first_proof
from game.solver.review import Medal, Review, medal_for, review
from game.solver.search import Search


class Reviews(Service):
    """`told` is a round's rows with the clues that a Coder gave, which may be wrong."""

    def can_review(self, game: Round) -> bool:
        """Grades take every clue to be whole and true, and a child is not graded."""
        return game.variant.lock == PLAIN and not game.variant.gentle

    def review(self, game: Round, told: tuple[Row, ...] = ()) -> Search[Review]:
        """Its skill goes on the game's record."""
        found = yield from review(game.variant, told or game.rows, game.hinted_rows)
        self._profile.store.games(Round).set_skill(game.id, found.skill)
        return found

    def skills(self, games: Iterable[Round]) -> Search[dict[str, int]]:
        """By id. Those that were never reviewed are reviewed now."""
        skills = {}
        for game in filter(self.can_review, games):
            record = self._profile.store.games(Round).record(game.id)
            skill = record.skill if record else None
            if skill is None:
                skill = (yield from self.review(game)).skill
            if skill is not None:
                skills[game.id] = skill
        return skills

    def medals(self, games: Iterable[Round]) -> Search[dict[str, Medal]]:
        """By id, for those that have one."""
        cracked = {game.id: game for game in games if game.cracked}
        skills = yield from self.skills(cracked.values())
        return {id_: medal_for(skill, len(cracked[id_].guesses)) for id_, skill in skills.items()}

    def daily_medals(self, days: Iterable[date]) -> Search[dict[date, Medal]]:
        records = filter(None, map(self._profile.store.dailies.result, days))
        games = [record.game for record in records]
        medals = yield from self.medals(games)
        return {game.daily: medals[game.id] for game in games if game.daily and game.id in medals}

    def computer_line(self, game: Round) -> Search[tuple[Row, ...]]:
        return computer_line(game.variant, game.secret)

    def as_safe(self, game: Round, rows: tuple[Row, ...]) -> Search[Safe | None]:
        """Rows that leave one code, if the reasoner can find it."""
        safe = Safe(game.variant, rows, possible(game.variant, rows, 1)[0], GRADES[0])
        return safe if (yield from first_proof(safe.evidence)) else None
