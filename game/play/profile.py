"""Whoever is playing: their settings, and where their games are kept."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime

from game.play.offer import Offer
from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Round
from game.rules.rush import Run, RunRecord
from game.store.store import Store

ABANDONED_MATCHES = "abandoned_matches"


class Profile:
    """`store` holds this player's games. It is `disk`, but for a visitor, whose is in memory."""

    def __init__(
        self, disk: Store, offer: Offer, moment: Callable[[], datetime], rng: random.Random
    ) -> None:
        self.disk, self.offer, self.moment, self.rng = disk, offer, moment, rng
        self.on_change: Callable[[], None] = lambda: None
        self._admit()

    def _admit(self) -> None:
        self.store = Store.in_memory() if self.offer.visits else self.disk
        self._archived = 0
        self.settings = self.offer.defaults.updated(self.store.settings.load())
        self.on_change()

    def change(self, **choices: object) -> None:
        """Store settings and put them into effect."""
        for key, value in choices.items():
            if getattr(self.settings, key) != value:
                self.store.settings.put(key, value)
        self.settings = self.settings.updated(choices)
        self.on_change()

    def today(self) -> date:
        return self.moment().date()

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(128):032x}"

    def save(self, game: Round) -> Round:
        """Gives the round that now stands. Saving a new one ends the one that it displaces."""
        standing = self.store.saves.put(game)
        self._archive()
        return standing

    def finish(self, game: Round) -> Record:
        record = self.store.records.finish(game, self.settings.name, self.moment())
        self._archive()
        return record

    def _archive(self) -> None:
        """Write a visitor's newly finished games to the disk, however they ended."""
        if self.disk is not self.store:
            new = self.store.records.count(None) - self._archived
            for record in reversed(self.store.records.page(None, 0, new)):
                self.disk.records.archive(replace(record, player=self.settings.name))
            self._archived += new

    def save_match(self, match: Match) -> Match:
        """Gives the match that now stands, which another running copy may have moved on."""
        if match.over and self.disk is not self.store:
            self.disk.matches.save(match)
        return self.store.matches.save(match)

    def discard_match(self, match: Match) -> None:
        self.store.matches.discard(match)
        if match.moves and self.disk is not self.store:
            self.disk.figures.add(match.day, {ABANDONED_MATCHES: 1})

    def finish_run(self, run: Run) -> RunRecord:
        if self.disk is not self.store:
            self.store.runs.finish(run, self.settings.name, self.moment())
        return self.disk.runs.finish(run, self.settings.name, self.moment())

    def end_visit(self) -> None:
        """Record a visitor's abandoned games as uncracked, and forget all else about them."""
        for game in self.store.saves.unfinished():
            if game.guesses:
                self.finish(game.give_up())
        if match := self.store.matches.unfinished():
            self.discard_match(match)
        if run := self.store.runs.unfinished():
            self.finish_run(replace(run, gave_up=True))
        for attempt in self.store.safes.unfinished():
            self.disk.safes.keep(attempt.give_up())
        self.store.close()
        self._admit()


class Service:
    """One thing that a screen can ask for. It hides the profile, and so the stores."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
