"""Which screen opens for each route. Each is imported on first use, for a quick launch."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from game.scenes import routes
from game.scenes.base import Scene

# The class in each module is named after its route: `BoardScene` for `Board`.
_MODULES: dict[type[routes.Route], str] = {
    routes.Dialog: "common.dialog",
    routes.Menu: "common.menu",
    routes.Pause: "common.pause",
    routes.Remap: "common.remap",
    routes.Settings: "common.settings",
    routes.TextEntry: "common.text_entry",
    routes.LookAway: "duel.look_away",
    routes.MatchResult: "duel.match_result",
    routes.MatchSetup: "duel.match_setup",
    routes.Peek: "duel.peek",
    routes.SecretEntry: "duel.secret_entry",
    routes.Sheet: "duel.sheet",
    routes.Verdict: "duel.verdict",
    routes.Help: "learn.help",
    routes.Tutorial: "learn.tutorial",
    routes.Calendar: "records.calendar",
    routes.History: "records.history",
    routes.Rankings: "records.rankings",
    routes.Statistics: "records.statistics",
    routes.Board: "solo.board",
    routes.Custom: "solo.custom",
    routes.MoreGames: "solo.more_games",
    routes.Results: "solo.results",
    routes.Review: "solo.review",
    routes.SavedGames: "solo.saved_games",
    routes.SetCode: "solo.set_code",
    routes.Share: "solo.share",
    routes.Watch: "solo.watch",
    routes.Attract: "kiosk.attract",
    routes.InputTest: "kiosk.input_test",
    routes.Operator: "kiosk.operator",
    routes.RemoveScore: "kiosk.remove_score",
    routes.StillPlaying: "kiosk.still_playing",
}


class _Scenes(Mapping[type[routes.Route], type[Scene[Any]]]):
    def __getitem__(self, route: type[routes.Route]) -> type[Scene[Any]]:
        module = import_module(f"game.scenes.{_MODULES[route]}")
        scene: type[Scene[Any]] = getattr(module, f"{route.__name__}Scene")
        return scene

    def __iter__(self) -> Iterator[type[routes.Route]]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


SCENES = _Scenes()
