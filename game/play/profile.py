"""Whoever is playing: their settings, and where their games are kept."""

import random
from collections.abc import Callable
from datetime import date, datetime

from game.play.settings import Settings
from game.rules.daily import daily_code
from game.rules.draft import Draft
from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Kind, Round, daily_save_key
from game.rules.variant import CLASSIC, VARIANTS, Code, Variant
from game.store.store import Store

RANKED_MODES = ("classic", "hard")


class Profile:
    """`venue` is the store on disk. A kiosk's visitor has a `store` of their own, in memory."""

    def __init__(
        self,
        store: Store,
        venue: Store,
        defaults: Settings,
        moment: Callable[[], datetime],
        rng: random.Random,
    ) -> None:
        self.store, self.venue, self.rng, self._moment = store, venue, rng, moment
        self.settings = defaults.updated(store.settings.load())

    def change(self, **choices: object) -> None:
        for key, value in choices.items():
            if getattr(self.settings, key) != value:
                self.store.settings.put(key, value)
        self.settings = self.settings.updated(choices)

    def today(self) -> date:
        return self._moment().date()

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(128):032x}"

    def new_round(self, variant: Variant, kind: Kind = Kind.NORMAL, secret: Code = "") -> Round:
        secret = secret or variant.draw(self.rng)
        return Round(
            self.new_id(),
            variant,
            secret,
            self.today(),
            Draft.empty(variant),
            kind,
            mode=variant.name,
            ranks=variant.name in RANKED_MODES,
        )

    def daily_round(self, day: date) -> Round:
        """A date's unfinished go; else today's go, or practice on an earlier date."""
        today = self.today()
        kind = Kind.NORMAL if day == today else Kind.PRACTICE
        fresh = Round(
            self.new_id(),
            CLASSIC,
            daily_code(day),
            today,
            Draft.empty(CLASSIC),
            kind,
            day,
            mode="daily",
        )
        return self.store.saves.get(daily_save_key(day)) or fresh

    def round_for(self, mode: str) -> Round:
        """The mode's unfinished game, or a new one."""
        return self.store.saves.get(mode) or self.new_round(VARIANTS[mode])

    def finish(self, game: Round) -> Record:
        record = self.store.records.finish(game, self.settings.name, self._moment())
        if self.venue is not self.store:
            self.venue.records.archive(record)
        return record

    def save_match(self, match: Match) -> Match:
        """Gives the match that now stands, which another running copy may have moved on."""
        if match.over and self.venue is not self.store:
            self.venue.matches.save(match)
        return self.store.matches.save(match)

    def rename(self, record: Record, name: str) -> Record:
        """Put a name on a result, and on the results to come."""
        self.change(name=name)
        for store in {self.store, self.venue}:
            store.records.rename(record.round.id, name)
        return self.store.records.get(record.round.id) or record

    def end_visit(self) -> None:
        """Record a visitor's abandoned games as uncracked, and forget all else about them."""
        for game in self.store.saves.unfinished():
            if game.guesses:
                self.finish(game.give_up())
        self.store.close()
