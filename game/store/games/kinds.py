"""The one list of the kinds of game that are stored."""

from typing import Any

from game.store.games.heists import HeistKind
from game.store.games.kind import GameKind
from game.store.games.matches import MatchKind
from game.store.games.rounds import RoundKind
from game.store.games.runs import RunKind
from game.store.games.safes import SafeKind

_LISTED: list[GameKind[Any]] = [
    RoundKind(),
    MatchKind(),
    SafeKind(),
    RunKind(),
    HeistKind(),
]
KINDS = {kind.game_type: kind for kind in _LISTED}
