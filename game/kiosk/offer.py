"""What a kiosk's settings mean for its visitors."""

from functools import partial

from game.kiosk.config import KioskConfig
from game.kiosk.names import allowed
from game.play.offer import Naming, Offer
from game.play.settings import NO_NAME, Settings
from game.rules.records import Period
from game.rules.refusal import Reason, RefusalError

_INITIALS = 3


def _require_initials(blocked: tuple[str, ...], initials: str) -> None:
    if len(initials) < _INITIALS:
        raise RefusalError(Reason.INITIALS_TOO_FEW)
    if not allowed(initials, blocked):
        raise RefusalError(Reason.NAME_BLOCKED)


def kiosk_offer(config: KioskConfig) -> Offer:
    check = partial(_require_initials, config.blocked_words)
    return Offer(
        config.modes,
        extras=config.extra_games,
        naming=Naming(initials=True, length=_INITIALS, check=check) if config.names else None,
        visits=True,
        own_machine=False,
        automatic_clues=True,
        first_period=Period.TODAY,
        volume=config.volume,
        attract_sound=config.attract_sound,
        defaults=Settings(theme=config.theme, name=NO_NAME),
    )
