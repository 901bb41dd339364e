"""A message, or a question with its stake stated."""

from functools import partial

from game.input.actions import Action
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.parts.frame import notice
from game.ui.buttons import Button
from game.ui.layout import Box, Flow, Node
from game.ui.style import Style
from game.ui.text import Text


class DialogScene(Scene[routes.Dialog]):
    first_focus = "back"

    @property
    def player(self) -> int | None:
        return self.route.player

    def unclaimed(self, action: Action) -> None:
        """Pause puts the question off, and pauses the game under it."""
        if action is Action.PAUSE:
            self.interrupted()

    def interrupted(self) -> None:
        under = self.ctx.nav.stack[-2]
        if under.in_game and len(self.route.choices) > 1:
            self.ctx.nav.back()
            under.interrupted()

    def build(self, style: Style) -> Node:
        *others, safe = self.route.choices
        buttons = [
            Button(f"choice-{index}", choice.text, partial(self._choose, choice))
            for index, choice in enumerate(others)
        ]
        for button in buttons[:1]:
            button.tint = "bad" if self.route.icon == "warning" else "good"
        buttons.append(
            Button("back", safe.text, partial(self._choose, safe), Action.BACK, primary=True)
        )
        return notice(
            self.route.icon,
            self.route.title,
            Text(self.route.text, 18, align=0.5),
            Box(Flow(*(button.grown() for button in buttons), gap=10), least=(0, 54)),
        )

    def _choose(self, choice: routes.Choice) -> None:
        self.ctx.nav.back()
        if choice.command:
            choice.command()
