"""Opening a game, without costing the player one that they have not finished."""

from datetime import date
from functools import partial

from game.play.match_session import MatchSession
from game.play.session import Session
from game.rules.duel import Phase
from game.rules.match import Match, Setup
from game.rules.records import DayState
from game.rules.refusal import Reason, RefusalError
from game.rules.round import Round
from game.scenes import routes
from game.scenes.context import Context
from game.text import games


def open_round(ctx: Context, game: Round) -> None:
    """A game that was saved reopens paused."""
    session = Session(ctx.profile, game)
    ctx.nav.home(routes.Board(session))
    if game.started:
        ctx.nav.go(routes.Pause(session))


def start_round(ctx: Context, game: Round) -> None:
    """Start a new game, asking first if that would end another."""
    old = ctx.store.saves.get(game.save_key)
    if old is None or not old.guesses:
        open_round(ctx, game)
        return
    choices = (
        routes.Choice("Start new", partial(open_round, ctx, game)),
        routes.Choice("Continue it", partial(open_round, ctx, old)),
        routes.Choice("Cancel"),
    )
    text = f"{games.title(old)} is unfinished. A new game would end it as uncracked."
    ctx.nav.go(routes.Dialog("Unfinished game", text, choices))


def open_day(ctx: Context, day: date) -> None:
    """A date's one go, or its result; for an earlier date that was missed, practice."""
    today, state = ctx.clock.today(), ctx.store.dailies.state(day)
    if record := ctx.store.dailies.result(day):
        ctx.nav.go(routes.Results(record, fresh=False))
    elif day > today and state is not DayState.PLAYING:
        raise RefusalError(Reason.DAY_NOT_COME)
    elif day == today and state not in (DayState.OPEN, DayState.PLAYING):
        raise RefusalError(Reason.DAY_SPENT)
    else:
        game = ctx.profile.daily_round(day)
        (start_round if game.practice else open_round)(ctx, game)


def open_mode(ctx: Context, mode: str) -> None:
    if mode == "daily":
        open_day(ctx, ctx.clock.today())
    else:
        open_round(ctx, ctx.profile.round_for(mode))


def turn_route(session: MatchSession) -> routes.Route:
    """The screen for whatever must happen next in a match."""
    if session.turn.phase is Phase.OVER:
        return routes.Verdict(session)
    if session.turn.phase is not Phase.SECRET:
        return routes.Sheet(session)
    watched = not session.match.setup.seats[1 - session.turn.seat].computer
    return routes.LookAway(session) if watched else routes.SecretEntry(session)


def open_match(ctx: Context, match: Match) -> None:
    ctx.nav.home(turn_route(MatchSession(ctx.profile, match)))


def start_match(ctx: Context, setup: Setup) -> None:
    """Start a new match, asking first if that would end another."""
    old = ctx.store.matches.unfinished()

    def start() -> None:
        if old:
            ctx.store.matches.discard(old)
        open_match(ctx, Match.new(ctx.profile.new_id(), setup, ctx.clock.today()))

    if old:
        text = "There is an unfinished match. A new one would replace it."
        ctx.confirm("Unfinished match", text, routes.Choice("Start new", start))
    else:
        start()
