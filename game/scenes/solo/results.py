"""A finished game: the door gives up its code, and the player gets their score and prizes."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.reading import read
from game.play.rounds.reviews import Reviews
from game.play.settings import NO_NAME
from game.rules.daily import Streaks
from game.rules.records import Period
from game.scenes import routes
from game.scenes.parts.ceremony import Ceremony
from game.scenes.parts.composer import sound_clue
from game.scenes.parts.launch import launch
from game.scenes.parts.ranked import RankedScene
from game.scenes.parts.round_presentation import door_look, review_of
from game.scenes.solo.scoreboard import Scoreboard
from game.solver import Review
from game.system.audio import Sound
from game.text import formats, games
from game.text import review as review_words
from game.text.lock_story import codes_words, lying_row, story
from game.text.results import narrowing_words, next_daily_words, score_words
from game.text.standing import in_a_row, streak_words
from game.text.translation import tr
from game.ui.board.counter import counter
from game.ui.board.marks import Marks
from game.ui.board.plaque import plaque_lines
from game.ui.board.rows import SecretRow, guess_rows
from game.ui.board.tray import tray
from game.ui.core import Box, Cached, Column, Flow, Line, Node
from game.ui.paint import NEVER, Style
from game.ui.vault import Door, DoorWall, Lamps, medal
from game.ui.vault.machine import machine
from game.ui.widgets import (
    Button,
    Display,
    Entrance,
    Replacing,
    Stamped,
    Text,
    Title,
    glyph,
)


@dataclass(eq=False)
class ResultsScene(RankedScene[routes.Results]):
    reviews: Reviews

    def set_up(self) -> None:
        self.rank(self.route.record)
        self._game = self.route.record.game
        self._shown = self.shell.presentations[self._game.mode]
        game, start = self._game, self.opened if self.route.fresh else NEVER
        self.begin(Ceremony(start, game.variant.length, game.cracked, game.score.total))
        self._counts = read(game.positions).totals
        self._review: Review | None = None
        self._medal_at, self._sharing = NEVER, False
        if self.reviews.can_review(game):
            self.worker.start(self.reviews.review(game), self._reviewed)
        if (self.place or game.given) and self.record.player == NO_NAME and self.offer.naming:
            self.first_focus = "name"

    @property
    def _is_record(self) -> bool:
        return bool(self.place and (self.place.number, self.place.period) == (1, Period.ALL))

    @property
    def _to_next_daily(self) -> int | None:
        """In seconds, if this was today's Daily."""
        clock = self.shell.clock
        todays = isinstance(self.standing, Streaks) and self._game.daily == clock.today()
        return clock.seconds_to_midnight() if todays else None

    @property
    def _streak(self) -> int:
        """The days in a row that end with this game."""
        todays = self._to_next_daily is not None and not self.offer.visits
        return self.standing.current if todays and isinstance(self.standing, Streaks) else 0

    def _reviewed(self, found: Review) -> None:
        self._review, self._medal_at = found, max(self.ceremony.medal, self.now)
        if self.ceremony.start == NEVER:
            self._medal_at = NEVER
        self.output.say(self._medal_line(), waits=True)
        if self._sharing:
            self._share()

    def _share(self) -> None:
        """It waits for the medal."""
        self._sharing = self.worker.busy
        if not self._sharing:
            won = self._review and self._review.medal
            medals = (review_words.medal_name(won),) if won else ()
            self.nav.go(routes.Share(self._game, (*medals, *streak_words(self._streak))))

    def sound_prizes(self) -> None:
        if not self._game.gave_up:
            sound_clue(self.shell, self._game.rows[-1].clue)
        if self._game.cracked and self.reviews.can_review(self._game):
            self.sound_stamp(Sound.MEDAL, self.ceremony.medal)
        if self.place:
            self.sound_stamp(Sound.RECORD if self._is_record else Sound.RANK, self.ceremony.rank)

    def tick(self, steps: int) -> None:
        super().tick(steps)
        self.watch((self._to_next_daily, self.now < self.ceremony.ends))

    def skip(self) -> None:
        super().skip()
        self._medal_at = NEVER

    def announcement(self) -> str:
        game, seconds = self._game, self._to_next_daily
        said = [games.outcome(game), games.help_words(game), self.standing_words()]
        if seconds is not None:
            said.append(next_daily_words(seconds))
        said += [codes_words(game.positions[-1]), story(game.positions)]
        said += score_words(game.score) if game.score.total else [narrowing_words(*self._narrowed)]
        return formats.sentences([*said, self._medal_line()])

    def _medal_line(self) -> str:
        won = self._review and self._review.medal
        return review_words.medal_line(won, len(self._game.guesses)) if won else ""

    def details(self) -> list[str]:
        return [self.announcement(), *games.latest_first(self._game.variant, self._game.rows)]

    @property
    def _narrowed(self) -> tuple[int, int]:
        """The codes at the start, and those that fitted before the door gave its answer."""
        return self._game.variant.size, self._counts[-2 if self._game.cracked else -1]

    def build(self, style: Style) -> Node:
        game, times = self._game, self.ceremony
        won = len(game.rows) - 1 if game.cracked else None
        checked, end = NEVER if game.gave_up else times.start, game.positions[-1]
        rows = guess_rows(
            game.variant, game.rows, checked, won, marks=Marks(suspect=lying_row(end))
        )
        secrets = [SecretRow(game.variant, code, times.opens) for code in end.shut]
        above = [*secrets, *plaque_lines(game.variant, end.evidence.plaques)]
        # In portrait the door needs the room that the unplayed rows had.
        table = tray(style, game.variant, rows, above=above, unplayed=not style.portrait)
        if style.large_text and not style.portrait:
            # The wall has no room for a door here, so it takes that of the unplayed rows.
            table = tray(style, game.variant, rows, above=above, unplayed=False)
            table = Column(
                DoorWall(self._door(), prize=self._prize()), table.grown(len(rows) / 4), gap=0
            )
        scores = Scoreboard(game, times, self.standing, self._narrowed, self._to_next_daily).node(
            style
        )
        buttons = Cached((self, self.first_focus), partial(self._buttons, style))
        foot = Column(*((buttons, scores) if style.large_text else (scores, buttons)), gap=6)
        return machine(style, table, self._rank(), self._wall(style), foot, note_stays=True)

    def _door(self) -> Door:
        game, times = self._game, self.ceremony
        metal, title = door_look(self._shown, game)
        return Door(
            metal,
            game.variant,
            title,
            Lamps(*self._narrowed, seed=game.guesses[0] if game.guesses else ""),
            game.guesses[-1] if game.cracked else game.positions[-1].shut[0],
            reveals=times.reveals,
            opens=times.opens if game.cracked else None,
            rays=True,
            coins=1.5 if self._is_record else min(3, 1 + self._streak / 10),
        )

    def _title(self, style: Style) -> Node:
        size = 64 if style.roomy else 28 if style.large_text else 48
        if not self._game.cracked:
            return Title(tr("Not this time"), size * 0.7, silver=True)
        if self._streak > 1:
            return Title(in_a_row(self._streak), size * 0.7)
        return (
            Title(tr("New record!"), size * 0.85)
            if self._is_record
            else Title(tr("Cracked!"), size)
        )

    def _prize(self) -> Node | None:
        won = self._review and self._review.medal
        return Stamped(medal(won.name.lower(), 40, 400), self._medal_at) if won else None

    def _wall(self, style: Style) -> DoorWall:
        game, shown = self._game, self.ceremony.headline
        outcome = formats.labels([games.outcome(game), games.help_words(game)])
        about: list[Node] = [Text(outcome, 16, align=0.5)]
        if line := self._medal_line() or story(game.positions):
            about.append(Entrance(Text(line, 15, "accent", 0.5), max(self._medal_at, shown)))
        return DoorWall(
            self._door(),
            note=Entrance(Display(Column(*about, gap=0), (14, 7)), shown),
            heading=Stamped(self._title(style), shown),
            prize=self._prize(),
        )

    def _rank(self) -> Node:
        """The counter keeps its place until the rank is stamped."""
        words = Text(self.standing_words(), 16, "good" if self.place else "text", 0.5).grown()
        gauge: Node = Display(
            Line(glyph("trophy", 24, "accent") if self.place else None, words), (12, 4)
        )
        if self._game.given and self.games.saving:
            gauge = Button("table", tr("Who else played?"), self._show_table)
        elif self._game.cracked:
            older = counter(self._counts, self.ceremony.start, brief=True)
            gauge = Replacing(gauge, older, self.ceremony.rank)
        return Flow(gauge.grown(), self._name_button(), gap=5)

    def _name_button(self) -> Node | None:
        game = self._game
        return self.sign_button() if game.given or (game.ranked and self.name_is_kept) else None

    def sign(self, name: str) -> None:
        super().sign(name)
        if self._game.given:
            self._show_table()

    def _show_table(self) -> None:
        self.nav.go(routes.CodeTable(self.record))

    def _buttons(self, style: Style) -> Node:
        game, go = self._game, self.nav.go
        buttons: list[Node] = [
            Button(
                "back", tr("Menu") if self.route.fresh else tr("Back"), self.nav.back, Action.BACK
            ).grown(),
            Button("review", tr("Review"), partial(go, review_of(game)), Action.HINT).grown(),
            Button("share", tr("Share"), self._share).grown(),
        ]
        if following := self.games.next_mode(game):
            same, mode = following.name == game.mode, self.shell.presentations[following.name].title
            text = tr("New code") if same else tr("Play {mode}", mode=mode)
            new = Button("next", text, self._next, Action.CHECK, primary=self.first_focus == "next")
            buttons.insert(0 if style.large_text else 3, Box(new, least=(140, 0)).grown(2.2))
        return Box(Flow(*buttons, gap=4), least=(0, 60 if style.portrait else 50))

    def _next(self) -> None:
        launch(self.shell, self.games.after(self._game))
