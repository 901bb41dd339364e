"""Asking for a name: any short one at home, three filtered initials at a kiosk."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase, digits
from typing import Any

from game.input.actions import Action
from game.play.offer import Naming, Offer
from game.play.settings import NO_NAME
from game.scenes import routes
from game.scenes.framework import Navigator
from game.text import formats
from game.text.translation import tr, trn
from game.ui.core import Node
from game.ui.widgets import Button

_SHORT_NAME = 4
"""It leaves room on its button to say that it is a name."""


def name_field(naming: Naming) -> routes.Field:
    if naming.initials:
        title, note = tr("Your initials"), tr("Three letters.")
        return routes.Field(title, note, ascii_uppercase, naming.length, naming.check, guarded=True)
    note = trn("Up to {count} character.", "Up to {count} characters.", naming.length)
    keys = f"{ascii_uppercase}{digits}- "
    return routes.Field(tr("Name"), note, keys, naming.length, naming.check)


def name_entry(naming: Naming, current: str, done: Callable[[str], None]) -> routes.Route:
    return routes.TextEntry(name_field(naming), done, "" if naming.initials else current)


def name_button(
    nav: Navigator[Any], offer: Offer, name: str, sign: Callable[[str], None]
) -> Node | None:
    """Shows whose result it is, and lets them change that."""
    if offer.naming is None:
        return None
    ask = partial(nav.go, name_entry(offer.naming, name, sign))
    if name == NO_NAME:
        return Button("name", tr("Add initials"), ask, Action.NOTES, icon="pencil", primary=True)
    text = formats.isolated(name)
    spoken = tr("Name: {name}", name=text)
    shown = spoken if len(name) <= _SHORT_NAME else text
    return Button("name", shown, ask, Action.NOTES, icon="pencil", spoken=spoken)
