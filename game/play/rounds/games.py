"""Finding and starting one-player games."""

from dataclasses import replace
from datetime import date

from game.play.modes import menu_modes, mode_named, round_modes
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.easy import Easy
from game.play.modes.mode import Mode, Opening, Status
from game.play.modes.round_mode import RoundMode
from game.play.profile import Service
from game.play.rounds.session import RoundSession
from game.play.session import Session
from game.rules.puzzle import read_puzzle_id
from game.rules.round import Kind, Round
from game.rules.variant import Code, Variant

_REMEMBERED = 50


def _mode_for(variant: Variant) -> RoundMode:
    """The mode that deals a variant's codes to order."""
    modes = round_modes().values()
    return next((mode for mode in modes if mode.practice and mode.variant == variant), Custom())


class Games(Service):
    @property
    def modes(self) -> list[Mode]:
        """Those on offer, in the menu's order."""
        return [menu_modes()[name] for name in self._profile.offer.modes]

    @property
    def free_modes(self) -> list[RoundMode]:
        """Those that Free play starts from."""
        modes = (mode for mode in self.modes if isinstance(mode, RoundMode))
        return [mode for mode in modes if mode.practice and not mode.variant.gentle]

    @property
    def suggested(self) -> Mode:
        """What to play next: a mode that is due, else the first with rankings, else the first."""
        modes = self.modes
        due = [mode for mode in modes if mode.is_due(self._profile)]
        return (due or [mode for mode in modes if mode.ranks] or modes)[0]

    @property
    def gentlest(self) -> Mode:
        """Where the tutorial leads."""
        return next((mode for mode in self.modes if isinstance(mode, Easy)), self.modes[0])

    @property
    def saving(self) -> bool:
        return self._profile.disk.saving

    def status(self, mode: Mode) -> Status:
        return mode.status(self._profile)

    def choose(self, mode: Mode) -> Opening:
        return mode.choose(self._profile)

    def preview(self, mode: Mode) -> Opening | None:
        return mode.preview(self._profile)

    def open(self, mode: Mode) -> Opening:
        return mode.open(self._profile)

    def open_day(self, day: date) -> Opening:
        return Daily().open_day(self._profile, day)

    def deal(self, variant: Variant, kind: Kind = Kind.NORMAL, secret: Code = "") -> Round:
        return _mode_for(variant).deal(self._profile, kind, secret, variant)

    def start(self, variant: Variant, kind: Kind = Kind.NORMAL, secret: Code = "") -> RoundSession:
        return self.session(self.deal(variant, kind, secret))

    def puzzle(self, puzzle_id: str) -> RoundSession:
        variant, secret, seed = read_puzzle_id(puzzle_id)
        return self.session(replace(self.deal(variant, Kind.SHARED, secret), seed=seed))

    def same_code(self, game: Round) -> RoundSession:
        """For the next player of a code that was set or shared."""
        return self.session(
            replace(self.deal(game.variant, game.kind, game.secret), seed=game.seed)
        )

    def retry(self, game: Round, rows: int) -> RoundSession:
        """Practice on a finished game's code, from its first rows.

        A Daily's keeps its date, so that sharing it gives no ID for that date's code.
        """
        again = replace(self.deal(game.variant, Kind.PRACTICE, game.secret), seed=game.seed)
        again = replace(
            again, guesses=game.guesses[:rows], mode=game.mode, ranks=game.ranks, daily=game.daily
        )
        hinted = frozenset(row for row in game.hinted_rows if row < rows)
        return self.session(replace(again, hinted=bool(hinted), hinted_rows=hinted))

    def last_free_play(self) -> tuple[Variant, bool]:
        """Its switches as they were for the last such game: the rules, and whether to practise."""
        presets = [mode.variant for mode in self.free_modes]
        for record in self._profile.store.games(Round).page(0, _REMEMBERED):
            game = record.game
            practice = game.kind is Kind.PRACTICE and game.variant in presets
            if practice or game.mode == Custom.name:
                return game.variant, game.kind is Kind.PRACTICE
        return (presets[0] if presets else Custom.variant), True

    def next_mode(self, game: Round) -> RoundMode | None:
        """The mode that follows a finished game, unless it is not on offer."""
        mode = round_modes()[game.mode].successor
        return mode if mode.name == game.mode or mode.name in self._profile.offer.modes else None

    def after(self, game: Round) -> Opening:
        return round_modes()[game.mode].after(self._profile, game)

    def unfinished(self) -> list[Session]:
        """Of every mode, the latest played first."""
        profile = self._profile
        games = (mode_named(game.mode).resume(profile, game) for game in profile.store.unfinished())
        return [game for game in games if game.begun]

    def session(self, game: Round) -> RoundSession:
        return RoundSession(self._profile, game)
