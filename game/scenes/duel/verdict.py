"""The end of one game: its secrets are shown, and a challenge is settled row by row."""

from game.input.actions import Action
from game.rules.match import Act, Move
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.duel.seated import SeatedScene
from game.scenes.duel.tally import ROW_BY_ROW, opened_table, scoreboard, seat_ink
from game.system.audio import Sound
from game.text import match_wording
from game.text.symbols import code_words
from game.ui.buttons import Button
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, Text, label
from game.ui.widgets import Entrance, Panel, glyph


class VerdictScene(SeatedScene[routes.Verdict]):
    first_focus = "next"

    def set_up(self) -> None:
        table = self.session.turn.table
        self._delay = (len(table.rows) + 1.8) * ROW_BY_ROW if table.challenged else 0.5
        self.deaf_until = self.opened + 0.5

    def shown(self) -> None:
        if self.now > self.opened + 0.1:
            return
        output, table = self.output, self.session.turn.table
        output.play(Sound.CHALLENGE if table.challenged else Sound.FLIP)
        for index in range(len(table.rows) * table.challenged):
            wrong = index in table.wrong_rows
            output.play(Sound.REFUSE if wrong else Sound.COUNT, (index + 1) * ROW_BY_ROW + 0.35)
        output.play(Sound.WIN, self._delay)

    def announcement(self) -> str:
        match = self.session.match
        secrets = (
            f"{match_wording.name(match, table.coder)}’s number was "
            f"{code_words(DIGITS, table.secret)}."
            for table in match.duel.tables
        )
        winner = match_wording.winner_line(match, match.duel.winner)
        return " ".join((match_wording.duel_reason(match, match.duel), f"{winner}.", *secrets))

    def build(self, style: Style) -> Node:
        match, duel = self.session.match, self.session.match.duel
        shown = [table for table in duel.tables if table.challenged] or duel.tables
        tables = Flow(*(opened_table(match, duel, table, self.opened) for table in shown))
        winner = match_wording.winner_line(match, duel.winner)
        if not style.portrait:
            winner = winner.replace(" wins", "\nwins")
        verdict = Column(
            None if style.portrait else glyph("trophy", 56, "accent"),
            Heading(winner.upper(), 30, seat_ink(duel.winner or 0), 0.5),
            Text(match_wording.duel_reason(match, duel), 17, align=0.5),
            scoreboard(match, duel.winner),
            gap=12,
            align=0.5,
        )
        heading = match_wording.stage_line(match) + ": a challenge" * duel.turn.table.challenged
        go_on = Button(
            "next",
            "Match result" if match.over else "Swap roles",
            self._next,
            Action.CHECK,
            primary=True,
        )
        side = Column(
            Panel(
                Column(
                    label(heading, 0.5),
                    Entrance(Zoom(verdict, 1.3), self.opened + self._delay).grown(),
                )
            ).grown(),
            Box(
                Flow(None if match.over else self.pause_button(), go_on.grown(), gap=6),
                least=(0, 56),
            ),
        )
        both = beside(
            style,
            tables.grown(1.2 + 0.4 * len(shown)),
            side if style.portrait else Scroll("side", side),
            10,
        )
        return Box(both, most=(1000, 1000 if style.portrait else 600))

    def interrupted(self) -> None:
        if not self.session.match.over:
            super().interrupted()

    def _next(self) -> None:
        if self.session.match.over:
            self.nav.swap(routes.MatchResult(self.session.match, fresh=True))
        else:
            self.session.play(Move(Act.NEXT))
            self.move_on()
