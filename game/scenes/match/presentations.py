"""Circle Diamond Square, for one and for two, on the screens that all games share."""

import random

from game.play.match.session import MatchSession
from game.play.match.view import Scoreline
from game.play.modes.digits import ForTwo
from game.rules.match import Match, as_round
from game.rules.records import Record
from game.scenes import routes
from game.scenes.framework import Caption, GivingUp, HistoryLine, Presentation
from game.scenes.match.demonstration import DeskDemonstration
from game.scenes.match.manual import PAGES
from game.scenes.match.starting import turn_route
from game.scenes.parts.round_presentation import RoundPresentation
from game.text import formats
from game.text import match as words
from game.text.translation import tr, trc
from game.ui.vault import WOOD, Card, TallySheet


class Digits(RoundPresentation):
    name = "digits"
    pages = PAGES

    @property
    def title(self) -> str:
        return trc("mode", "Digits")

    def demonstration(self) -> DeskDemonstration:
        return DeskDemonstration(random.Random())

    def card(self, status: ForTwo) -> Card:
        note = tr("Under way") if status.unfinished else tr("Two players, or one")
        return Card(trc("mode", "Circle Diamond Square"), (note,), TallySheet(), WOOD)


class Matches(Presentation):
    name = "match"
    lobby = routes.MatchSetup()
    pages = PAGES

    @property
    def title(self) -> str:
        return tr("Matches")

    def screen(self, session: MatchSession) -> routes.Route:
        return turn_route(session)

    def result(self, record: Record[Match], *, fresh: bool) -> routes.Route:
        return routes.MatchResult(record.game, fresh)

    def caption(self, session: MatchSession) -> Caption:
        players = [formats.isolated(seat.name) for seat in session.view.setup.seats]
        return Caption(trc("mode", "Circle Diamond Square"), [formats.listed(players)])

    def pause_title(self, session: MatchSession) -> str:
        return words.points(session.score)

    @property
    def giving_up(self) -> GivingUp:
        stake = tr("Nobody wins, and its sheets are not kept.")
        return GivingUp(tr("End match"), tr("End the match?"), stake)

    def history_line(self, record: Record[Match]) -> HistoryLine:
        match = record.game
        table = next(table for game in match.games for table in game.tables if table.rows)
        return HistoryLine(
            words.match_winner(match),
            words.points(Scoreline.of(match)),
            match.day,
            ("trophy", "dim" if match.winner is None else "accent"),
            review=routes.Review(as_round(match, table)),
        )
