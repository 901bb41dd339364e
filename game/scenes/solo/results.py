"""A finished game: the door gives up its code, and the player gets their score and prizes."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action, Input, Pointer, Press, Stroke
from game.play.games import Games
from game.play.offer import Offer
from game.play.record_book import RecordBook
from game.play.settings import NO_NAME
from game.play.standing import Place
from game.rules.daily import Streaks
from game.rules.records import Period
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import launch
from game.scenes.naming import name_entry
from game.scenes.solo.ceremony import COUNTING, Ceremony
from game.solver.codes import counts
from game.solver.review import Review, review
from game.solver.strategies import par
from game.system.audio import Sound
from game.text import formats, games
from game.text import review as review_words
from game.text.modes import mode_title
from game.text.standing import standing_text
from game.text.symbols import code_words
from game.text.translate import tr, trc
from game.ui.board.rows import SecretRow, guess_rows
from game.ui.board.tray import tray
from game.ui.buttons import Button
from game.ui.door.door import Door
from game.ui.door.lamps import Lamps
from game.ui.door.wall import DoorWall
from game.ui.layout import Box, Column, Flow, Line, Node
from game.ui.lettering import Title
from game.ui.machine import machine
from game.ui.metal import metal_of
from game.ui.motion import NEVER
from game.ui.prizes import medal
from game.ui.style import Style
from game.ui.text import CountUp, Heading, Text
from game.ui.widgets import Display, Entrance, Stamped, figure, glyph, stat

_DEAF = 0.5
"""So that a doubled Enter cannot skip the result."""


@dataclass(eq=False)
class ResultsScene(Scene[routes.Results]):
    games: Games
    book: RecordBook
    offer: Offer

    first_focus = "next"

    def set_up(self) -> None:
        self._record, self._game = self.route.record, self.route.record.round
        self._ceremony = Ceremony(self._game, self.opened if self.route.fresh else NEVER)
        self._standing = self.book.standing(self._record)
        self._counts = counts(self._game.variant, self._game.rows)
        self._review: Review | None = None
        self._medal_at = NEVER
        self.worker.start(review(self._game.variant, self._game.rows), self._reviewed)
        if self._place and self._record.player == NO_NAME and self.offer.naming:
            self.first_focus = "name"
        self.silent = self.continues = self.route.fresh
        if self.route.fresh:
            self.deaf_until = self.opened + _DEAF

    @property
    def _place(self) -> Place | None:
        return self._standing if isinstance(self._standing, Place) else None

    @property
    def _is_record(self) -> bool:
        return bool(self._place and (self._place.number, self._place.period) == (1, Period.ALL))

    @property
    def _to_next_daily(self) -> int | None:
        """In seconds, if this was today's Daily."""
        clock = self.shell.clock
        todays = isinstance(self._standing, Streaks) and self._game.daily == clock.today()
        return clock.seconds_to_midnight() if todays else None

    def _reviewed(self, found: Review) -> None:
        self._review, self._medal_at = found, max(self._ceremony.medal, self.now)
        if self._ceremony.start == NEVER:
            self._medal_at = NEVER
        self.book.set_skill(self._game.id, found.skill)
        self.output.say(review_words.standing(found), waits=True)

    def shown(self) -> None:
        if self.continues and self.now < self._ceremony.reveals:
            rank = Sound.RECORD if self._is_record else Sound.RANK if self._place else None
            self._ceremony.sound(self.shell, rank)

    def tick(self, steps: int) -> None:
        self.watch(self._to_next_daily)

    def save(self) -> None:
        self.continues = False
        self._skip()

    def intercept(self, item: Input) -> bool:
        """Any press ends the ceremony, and still does what it does."""
        pressed = (isinstance(item, Press) and item.action) or (
            isinstance(item, Pointer) and item.stroke is Stroke.DOWN
        )
        if pressed and self.now < self._ceremony.ends:
            self._skip()
            self.output.hush()
        return False

    def _skip(self) -> None:
        self._ceremony, self._medal_at, self.stale = Ceremony(self._game, NEVER), NEVER, True

    def _standing_text(self) -> str:
        text = standing_text(self._standing)
        return text if self.games.saving else f"{text} {tr('Games are not being saved.')}"

    def announcement(self) -> str:
        game, score = self._game, self._game.score
        said = [f"{games.outcome(game)}.", self._standing_text()]
        if (seconds := self._to_next_daily) is not None:
            said.append(
                tr(
                    "The next Daily comes in {time}.",
                    time=formats.duration(seconds - seconds % 60 or seconds),
                )
            )
        said.append(tr("The code was {code}.", code=code_words(game.variant, game.secret)))
        if score.total:
            said.append(tr("Score: {score}.", score=score.total))
            parts = {"guesses": score.guess_points, "time": score.time_bonus}
            said.append(tr("{guesses} for guesses and {time} for time.", **parts))
            said += [tr("Multiplied by {number}.", number=score.multiplier)] * (
                score.multiplier > 1
            )
        else:
            said.append(
                tr("From {total} codes down to {left}.", total=self._counts[0], left=self._left)
            )
        return " ".join(
            [*said, review_words.standing(self._review) if self._review else ""]
        ).strip()

    def details(self) -> list[str]:
        return [self.announcement(), *games.rows_words(self._game.variant, self._game.rows)]

    @property
    def _left(self) -> int:
        """The codes that fitted before the door gave its answer."""
        return self._counts[-2 if self._game.cracked else -1]

    def build(self, style: Style) -> Node:
        game, times = self._game, self._ceremony
        checked, won = (
            NEVER if game.gave_up else times.start,
            len(game.rows) - 1 if game.cracked else None,
        )
        secret = None if game.cracked else SecretRow(game.variant, game.secret, times.opens)
        rows = tray(
            style, game.variant, guess_rows(game.variant, game.rows, checked, won), top=secret
        )
        score = self._figures(style)
        foot = (
            [*self._buttons(style), score] if style.large_text else [score, *self._buttons(style)]
        )
        return machine(
            style, rows, self._rank(), self._wall(style), Column(*foot, gap=6), gauge_stays=True
        )

    def _wall(self, style: Style) -> DoorWall:
        game, times, found = self._game, self._ceremony, self._review
        lamps = Lamps(self._counts[0], self._left, seed=game.guesses[0] if game.guesses else "")
        door = Door(
            metal_of(game.mode), game.variant, "", lamps, game.secret, reveals=times.reveals
        )
        door.title = tr("Practice") if game.practice else mode_title(game.mode)
        words, prize = games.outcome(game), None
        if game.cracked:
            door.opens, door.rays, door.coins = times.opens, True, 2 if self._is_record else 1
            title = Title(tr("Cracked!"), 66 if style.roomy else 30 if style.large_text else 50)
        else:
            title = Title(
                tr("Not this time"),
                44 if style.roomy else 24 if style.large_text else 34,
                silver=True,
            )
        if found and found.medal:
            prize = Stamped(medal(found.medal.name.lower(), 40, 400), self._medal_at)
        about = Column(
            Text(words, 16, align=0.5),
            Entrance(
                Heading(review_words.medal_name(found.medal), 16, "accent", 0.5), self._medal_at
            )
            if found and found.medal
            else None,
            gap=0,
        )
        marks = (
            (review_words.par_name(), par(game.variant)),
            (review_words.skill_name(), found.skill if found else None),
        )
        left, right = (
            None
            if value is None
            else Entrance(stat(name, formats.number(value), size=26), times.headline)
            for name, value in marks
        )
        return DoorWall(
            door,
            bottom=(left, right),
            note=Entrance(Display(about, (14, 7)), times.headline),
            heading=Stamped(title, times.headline),
            prize=prize,
        )

    def _figures(self, style: Style) -> Node:
        score, start, seconds = self._game.score, self._ceremony.counts, self._to_next_daily
        small, large = (28, 50) if style.roomy else (22, 24 if style.large_text else 36)

        def counted(value: int, size: float) -> Node:
            return Line(CountUp((0, value), start, size, "accent", COUNTING), align=0.5)

        def fixed(text: str) -> Node:
            return Heading(text, small, "accent", 0.5)

        if isinstance(self._standing, Streaks) and seconds is not None:
            streak = Heading(formats.number(self._standing.current), large, "good", 0.5)
            parts = [
                figure(tr("Streak"), streak),
                figure(tr("Next Daily"), fixed(formats.clock(seconds))),
            ]
            parts += [figure(tr("Score"), counted(score.total, small))] * bool(score.total)
        elif score.total:
            parts = [
                figure(tr("Guesses"), counted(score.guess_points, small)),
                figure(tr("Time"), counted(score.time_bonus, small)),
                *[figure(mode_title(self._game.mode), fixed(formats.code(f"×{score.multiplier}")))]
                * (score.multiplier > 1),
                figure(tr("Score"), counted(score.total, large)),
            ]
        else:
            parts = [
                figure(tr("Codes at the start"), fixed(formats.number(self._counts[0]))),
                figure(tr("Narrowed to"), Heading(formats.number(self._left), large, "good", 0.5)),
            ]
        if self._place:
            number = Heading(
                trc("place in a ranking", "No. {place}", place=self._place.number),
                small + 4,
                "good",
                0.5,
            )
            parts.append(figure(tr("Rank"), Stamped(number, self._ceremony.rank)))
        cells = (part.grown(part.natural(style)) for part in parts)
        return Box(Display(Flow(*cells, gap=6), (10, 6)), least=(0, 86 if style.roomy else 0))

    def _rank(self) -> Node:
        name, place, rename = self._record.player, self._place, None
        if self._game.ranked and self.offer.naming and (place or not self.offer.visits):
            text = tr("Add initials") if name == NO_NAME else formats.isolated(name)
            ask = partial(self.nav.go, name_entry(self.offer.naming, name, self._rename))
            spoken = text if name == NO_NAME else tr("Name: {name}", name=text)
            rename = Button(
                "name",
                text,
                ask,
                Action.NOTES,
                icon="pencil",
                primary=name == NO_NAME,
                spoken=spoken,
            )
        words = Text(self._standing_text(), 16, "good" if place else "text", 0.5).grown()
        line = Line(glyph("trophy", 24, "accent") if place else None, words)
        return Flow(Display(Entrance(line, self._ceremony.rank), (12, 4)).grown(), rename, gap=5)

    def _rename(self, name: str) -> None:
        self._record = self.book.sign(self._record, name)
        self._standing = self.book.standing(self._record)
        self.view.focus = self.first_focus = "next"

    def _buttons(self, style: Style) -> list[Node]:
        game, go = self._game, self.nav.go
        buttons: list[Node] = [
            Button(
                "back", tr("Menu") if self.route.fresh else tr("Back"), self.nav.back, Action.BACK
            ).grown(),
            Button("review", tr("Review"), partial(go, routes.Review(game)), Action.HINT).grown(),
            Button("share", tr("Share"), partial(go, routes.Share(game))).grown(),
        ]
        if following := self.games.next_mode(game):
            same = following.name == game.mode
            text = tr("New code") if same else tr("Play {mode}", mode=mode_title(following.name))
            new = Button("next", text, self._next, Action.CHECK, primary=self.first_focus == "next")
            buttons.insert(0 if style.large_text else 3, Box(new, least=(140, 0)).grown(2.2))
        return [Box(Flow(*buttons, gap=4), least=(0, 60 if style.portrait else 50))]

    def _next(self) -> None:
        launch(self.nav, self.games, self.games.after(self._game))
