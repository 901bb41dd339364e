"""The button that leads to the languages."""

from game.text.translation import Languages, tr
from game.ui.core import Command
from game.ui.widgets.buttons import Button


def globe(languages: Languages, command: Command) -> Button | None:
    """A picture alone, as whoever needs it cannot read the rest. None if there is no choice."""
    if len(languages.names) < 2:
        return None
    return Button("language", "", command, icon="globe", spoken=tr("Language"))
