"""A message, or a question with its stake stated."""

from functools import partial

from game.input.actions import Action
from game.scenes import routes
from game.scenes.framework import Scene
from game.text.translation import tr
from game.ui.core import Box, Flow, Node
from game.ui.paint import Style
from game.ui.vault import notice
from game.ui.widgets import Button, Text


class DialogScene(Scene[routes.Dialog]):
    first_focus = "back"

    def set_up(self) -> None:
        self.question = len(self.route.choices) > 1

    def build(self, style: Style) -> Node:
        *others, safe = self.route.choices or (routes.Choice(tr("OK")),)
        buttons = [
            Button(f"choice-{index}", choice.text, partial(self._choose, choice))
            for index, choice in enumerate(others)
        ]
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
        self.nav.back()
        if choice.command:
            choice.command()
