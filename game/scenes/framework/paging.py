"""Left and right turn a screen's pages, for as long as the focus is on its stepper."""

from collections.abc import Callable

from game.input.actions import Action, Input, Press
from game.scenes.framework.output import Output
from game.system.audio import Sound
from game.text.translation import translate
from game.ui.core import ViewState


def turn_page(
    item: Input, view: ViewState, output: Output, stepper: str, step: Callable[[int], None]
) -> bool:
    """For a screen's `intercept`. It says whether the input was used."""
    action = item.action if isinstance(item, Press) else None
    if action not in (Action.LEFT, Action.RIGHT) or not view.focus.startswith(f"{stepper}-"):
        return False
    onward = (action is Action.RIGHT) != translate.current().right_to_left
    output.play(Sound.MOVE)
    step(1 if onward else -1)
    return True
