"""Screens of Circle Diamond Square for two."""

from game.scenes import routes
from game.scenes.base import Screens
from game.scenes.duel.look_away import LookAwayScene
from game.scenes.duel.match_result import MatchResultScene
from game.scenes.duel.match_setup import MatchSetupScene
from game.scenes.duel.peek import PeekScene
from game.scenes.duel.secret_entry import SecretEntryScene
from game.scenes.duel.sheet import SheetScene
from game.scenes.duel.verdict import VerdictScene

SCREENS: Screens = {
    routes.LookAway: LookAwayScene,
    routes.MatchResult: MatchResultScene,
    routes.MatchSetup: MatchSetupScene,
    routes.Peek: PeekScene,
    routes.SecretEntry: SecretEntryScene,
    routes.Sheet: SheetScene,
    routes.Verdict: VerdictScene,
}
