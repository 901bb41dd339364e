"""What every screen of a match in progress has in common."""

from typing import TypeVar

from game.input.actions import Action
from game.play.match_session import MatchSession
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch_match import turn_route
from game.ui.buttons import Button
from game.ui.layout import Box, Node

_R = TypeVar("_R", routes.LookAway, routes.SecretEntry, routes.Peek, routes.Sheet, routes.Verdict)


class SeatedScene(Scene[_R]):
    in_game = True

    @property
    def session(self) -> MatchSession:
        return self.route.session

    @property
    def player(self) -> int | None:
        setup = self.session.match.setup
        # With a pad unplugged the players share the other one.
        apart = setup.own_pads and self.shell.prompts.players > 1
        people = not any(seat.computer for seat in setup.seats)
        return (
            self.session.turn.seat
            if apart and people and not self.session.match.duel.over
            else None
        )

    def save(self) -> None:
        self.session.save()

    def interrupted(self) -> None:
        self.nav.go(routes.Pause(self.session))

    def unclaimed(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.interrupted()

    def pause_button(self) -> Node:
        return Box(Button("pause", "Pause", self.interrupted, Action.PAUSE), least=(76, 0))

    def move_on(self) -> None:
        self.nav.swap(turn_route(self.session))
