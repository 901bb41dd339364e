"""The button that leads to the languages."""

from game.text.languages import Languages
from game.text.translate import tr
from game.ui.buttons import Button
from game.ui.page import Command


def globe(languages: Languages, command: Command) -> Button | None:
    """A picture alone, as whoever needs it cannot read the rest. None if there is no choice."""
    if len(languages.names) < 2:
        return None
    return Button("language", "", command, icon="globe", spoken=tr("Language"))
