"""Asking for a name: any short one at home, three filtered initials at a kiosk."""

from collections.abc import Callable
from string import ascii_uppercase, digits

from game.play.offer import Naming
from game.scenes import routes
from game.text.translate import tr, trn


def name_entry(naming: Naming, current: str, done: Callable[[str], None]) -> routes.Route:
    if naming.initials:
        title, note = tr("Your initials"), tr("Three letters.")
        field = routes.Field(
            title, note, ascii_uppercase, naming.length, naming.check, guarded=True
        )
        return routes.TextEntry(field, done)
    note = trn("Up to {count} character.", "Up to {count} characters.", naming.length)
    field = routes.Field(
        tr("Name"), note, f"{ascii_uppercase}{digits}- ", naming.length, naming.check
    )
    return routes.TextEntry(field, done, current)
