"""A finished game: its board with the code shown, its score, and what to do next."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.games import Games
from game.play.offer import Offer
from game.play.record_book import RecordBook
from game.play.settings import NO_NAME
from game.play.standing import Place
from game.rules.round import Kind
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.composer import sound_clue
from game.scenes.launch import launch
from game.scenes.naming import name_entry
from game.solver.codes import counts
from game.system.audio import Sound
from game.text import formats, games
from game.text.modes import mode_title
from game.text.standing import standing_text
from game.text.symbols import code_words
from game.ui.board.rows import FLIP_GAP, CodeView, SecretRow, board, guess_rows
from game.ui.buttons import Button
from game.ui.flourishes import Confetti
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Line, Node, Zoom
from game.ui.motion import NEVER
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import CountUp, Heading, Text, caption
from game.ui.widgets import Entrance, Panel, glyph, stat

_COVERS_OPEN = 0.35
_COUNT_STARTS = (0.7, 1.15, 1.6)
_COUNT_LENGTH = 1.5


@dataclass(eq=False)
class ResultsScene(Scene[routes.Results]):
    games: Games
    book: RecordBook
    offer: Offer

    first_focus = "next"

    def set_up(self) -> None:
        self._record, fresh = self.route.record, self.route.fresh
        self._start = self.opened if fresh else NEVER
        self._find_standing()
        if self._placed and self._record.player == NO_NAME and self.offer.naming:
            self.first_focus = "name"
        self._celebrated = not fresh
        self.silent = fresh
        if fresh:
            self.deaf_until = self.opened + 0.5  # So that a doubled Enter cannot skip it.

    def _find_standing(self) -> None:
        found = self.book.standing(self._record)
        self._standing, self._placed = standing_text(found), isinstance(found, Place)
        if not self.games.saving:
            self._standing += " Games are not being saved."

    def shown(self) -> None:
        if self._celebrated:
            return
        self._celebrated = True
        game, output = self._record.round, self.output
        if not game.gave_up:
            sound_clue(self.shell, game.variant, game.rows[-1].clue)
        for slot in range(game.variant.length):
            output.play(Sound.FLIP, _COVERS_OPEN + slot * FLIP_GAP)
        output.play(Sound.WIN if game.cracked else Sound.LOSE, 0.55)
        for start in _COUNT_STARTS if game.score.total else ():
            for beat in range(4):
                output.play(Sound.COUNT, start + beat * 0.08)
        self.shell.rumble(1.0 if game.cracked else 0.3)

    def announcement(self) -> str:
        game = self._record.round
        code = f"The code was {code_words(game.variant, game.secret)}."
        score = f" Score: {game.score.total:,}." if game.score.total else ""
        return f"{games.outcome(game)}. {code}{score} {self._standing}"

    def build(self, style: Style) -> Node:
        game = self._record.round
        rows = guess_rows(
            game.variant,
            game.rows,
            NEVER if game.gave_up else self._start,
            len(game.rows) - 1 if game.cracked else None,
        )
        table = board(
            game.variant,
            SecretRow(game.variant, game.secret, self._start + _COVERS_OPEN),
            rows,
            compact=True,
        )
        about = [games.title(game), formats.date(game.daily or game.day)]
        if game.kind is not Kind.PRACTICE:
            about.append(formats.clock(game.seconds))
        headline = Column(
            Heading(
                "CRACKED!" if game.cracked else "NOT THIS TIME",
                46 if game.cracked else 34,
                "accent" if game.cracked else "text",
                0.5,
            ),
            Text(games.outcome(game).removeprefix("Cracked "), 20, align=0.5),
            None
            if game.cracked
            else Line(caption("The code was"), CodeView(game.variant, game.secret, 34), align=0.5),
            caption(" · ".join(about), 0.5),
            gap=1,
            align=0.5,
        )
        summary = self._score() if game.score.total else self._figures()
        details, buttons = [summary, self._standing_line()], self._buttons(style)
        # Large text scrolls, and the headline must be in view beside the button with the focus.
        below = buttons[::-1] + details if style.large_text else details + buttons
        side = Column(Zoom(headline, 1.3).grown(), *below, gap=8)
        both = beside(style, table.grown(1.1), side if style.portrait else Scroll("side", side), 14)
        both = Box(both, most=(980, 1200 if style.portrait else 640))
        return Confetti(both, self._start + 0.55) if game.cracked else both

    def _score(self) -> Node:
        game = self._record.round
        score, starts = game.score, [self._start + start for start in _COUNT_STARTS]
        spare = game.variant.limit - len(game.guesses)
        lines = (
            (
                f"Guess points: 100 + {spare} spare × 100",
                CountUp((0, score.guess_points), starts[0], 20, "text"),
            ),
            ("Time bonus", CountUp((0, score.time_bonus), starts[1], 20, "text")),
            ("Multiplier", Entrance(Heading(f"× {score.multiplier}", 20), starts[2])),
        )
        total = Flow(
            Heading("SCORE", 22).grown(),
            CountUp((0, score.total), starts[0], 38, "accent", _COUNT_LENGTH),
        )
        parts = (Flow(Text(name, 15, "dim").grown(), value) for name, value in lines)
        return Panel(Zoom(Column(*parts, total, gap=3, align=0.5), 1.15), pad=(16, 10)).grown()

    def _figures(self) -> Node:
        game = self._record.round
        left = counts(game.variant, game.rows[:-1] if game.cracked else game.rows)[-1]
        return Flow(
            stat("Codes at the start", f"{game.variant.size:,}", size=30),
            stat("At the last guess" if game.cracked else "Narrowed to", f"{left:,}", "good", 30),
        )

    def _standing_line(self) -> Node:
        name = self._record.player
        rename = None
        if (
            self._record.round.ranked
            and self.offer.naming
            and (self._placed or not self.offer.visits)
        ):
            text = "Add initials" if name == NO_NAME else f"Name: {name}"
            ask = partial(self.nav.go, name_entry(self.offer.naming, name, self._rename))
            rename = Button("name", text, ask, Action.NOTES, icon="pencil", primary=name == NO_NAME)
        return Flow(
            glyph("trophy", 26, "accent") if self._placed else None,
            Text(
                self._standing, 16, "good" if self._placed else "dim", 0 if rename else 0.5
            ).grown(),
            rename,
        )

    def _rename(self, name: str) -> None:
        self._record = self.book.sign(self._record, name)
        self._find_standing()
        self.view.focus = self.first_focus = "next"

    def _buttons(self, style: Style) -> list[Node]:
        game, fresh = self._record.round, self.route.fresh
        others = Flow(
            Button("back", "Menu" if fresh else "Back", self.nav.back, Action.BACK).grown(),
            Button(
                "review", "Review", partial(self.nav.go, routes.Review(game)), Action.HINT
            ).grown(),
            Button(
                "share", "Share", partial(self.nav.go, routes.Share(game)), icon="share"
            ).grown(),
            gap=6,
        )
        if (following := self.games.next_mode(game)) is None:
            return [others]
        new = Button(
            "next",
            "New code" if following.name == game.mode else f"Play {mode_title(following.name)}",
            self._next,
            Action.CHECK,
            primary=self.first_focus == "next",
        )
        return [others, Box(new, least=(0, 62 if style.roomy else 52))]

    def _next(self) -> None:
        launch(self.nav, self.games, self.games.after(self._record.round))
