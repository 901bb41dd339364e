"""What every screen of a match in progress has in common."""

from dataclasses import dataclass
from typing import TypeVar

from game.input.actions import Action
from game.play.match.session import MatchSession
from game.play.preferences import Preferences
from game.rules.match_game import Phase
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.match.starting import turn_route
from game.text.translation import tr
from game.ui.core import Node
from game.ui.widgets import Button

_R = TypeVar("_R", routes.SecretEntry, routes.Sheet, routes.Verdict)


@dataclass(eq=False)
class SeatedScene(Scene[_R]):
    preferences: Preferences

    in_game = True

    @property
    def session(self) -> MatchSession:
        return self.route.session

    @property
    def narrated(self) -> bool:
        return self.preferences.settings.speech or self.output.speech.narrate

    @property
    def player(self) -> int | None:
        view = self.session.view
        # With a pad unplugged the players share the other one.
        apart = view.setup.own_pads and self.shell.prompts.players > 1
        return view.seat if apart and view.watched and view.phase is not Phase.OVER else None

    def save(self) -> None:
        self.session.save()

    def interrupted(self) -> None:
        self.nav.go(routes.Pause(self.session))

    def unclaimed(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.interrupted()

    def pause_button(self) -> Node:
        return Button("pause", tr("Pause"), self.interrupted, Action.PAUSE).grown()

    def move_on(self) -> None:
        self.nav.swap(turn_route(self.session))
