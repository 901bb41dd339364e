"""Surviving an unexpected error with the player's game kept."""

import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.assets import assets_are_gone
from game.scenes import routes
from game.scenes.framework import Navigator, Scene
from game.system.log import log_problem
from game.text.translation import tr

_MOST_ERRORS_IN_A_ROW = 5
_PATH_COLUMNS = 40


def _log_note(path: Path | str | None) -> str:
    if path is None:
        return tr("The log could not be written.")
    return tr("The details are in:\n{path}", path=path)


class Recovery:
    """`end_visit` is how a kiosk starts afresh; a desktop goes back to its menu."""

    def __init__(
        self, nav: Navigator[Scene[Any]], data_dir: Path, end_visit: Callable[[], None] | None
    ) -> None:
        self._nav, self._data_dir, self._end_visit = nav, data_dir, end_visit
        self._errors = 0

    def survives(self, frame: Callable[[], None]) -> bool:
        """Run a frame, and say whether it went well. It exits if nothing but errors is left."""
        try:
            frame()
            self._errors = 0
        except Exception as error:
            self._errors += 1
            log = log_problem(self._data_dir, "Unexpected error", error)
            if assets_are_gone():
                cause = tr("Files that the game needs were removed. Start it again.")
                raise SystemExit(f"{cause}\n{_log_note(log)}") from error
            if self._errors >= _MOST_ERRORS_IN_A_ROW:
                cause = tr("The game had to stop. Start it again.")
                raise SystemExit(f"{cause}\n{_log_note(log)}") from error
            self._recover(log)
        return not self._errors

    def save_all(self) -> None:
        for scene in self._nav.stack:
            try:
                scene.save()
            except Exception as error:
                log_problem(self._data_dir, "Could not save", error)
        self._nav.stack.clear()

    def _recover(self, log: Path | None) -> None:
        self.save_all()
        if self._end_visit:
            self._end_visit()
            return
        where = "\n".join(textwrap.wrap(str(log), _PATH_COLUMNS))
        text = " ".join((tr("Your game is kept: Continue opens it."), _log_note(log and where)))
        self._nav.reset(routes.Menu(), routes.Dialog(tr("Something went wrong"), text))
