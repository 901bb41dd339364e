"""Asking for a name: any short one at home, three filtered initials at a kiosk."""

from collections.abc import Callable
from string import ascii_uppercase, digits

from game.kiosk.names import allowed
from game.play.settings import NAME_LENGTH
from game.rules.refusal import Reason, RefusalError
from game.scenes import routes
from game.scenes.context import Context

_INITIALS = 3


def names_allowed(ctx: Context) -> bool:
    return ctx.kiosk is None or ctx.kiosk.names


def ask_name(ctx: Context, current: str, done: Callable[[str], None]) -> None:
    kiosk = ctx.kiosk

    def check(text: str) -> None:
        if not text:
            raise RefusalError(Reason.NAME_EMPTY)
        if kiosk and len(text) < _INITIALS:
            raise RefusalError(Reason.INITIALS_TOO_FEW)
        if kiosk and not allowed(text, kiosk.blocked_words):
            raise RefusalError(Reason.NAME_BLOCKED)

    if kiosk:
        field = routes.Field(
            "Your initials", "Three letters.", ascii_uppercase, _INITIALS, check, guarded=True
        )
    else:
        keys, note = f"{ascii_uppercase}{digits}- ", f"Up to {NAME_LENGTH} characters."
        field = routes.Field("Name", note, keys, NAME_LENGTH, check)
    ctx.nav.go(routes.TextEntry(field, done, "" if kiosk else current))
