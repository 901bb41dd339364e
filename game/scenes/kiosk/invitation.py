"""The words on the attract screen's big button, which take turns in the venue's languages."""

from dataclasses import replace

from pygame import Rect

from game.input.actions import Device
from game.text import formats
from game.text.translation import Languages, tr, translate
from game.text.translation.languages import Language
from game.ui import typeset
from game.ui.core import Box, Fitting, Node, Page
from game.ui.widgets import Heading

TURN_SECONDS = 3
_SIZES = (32, 27, 22, 18, 14)


def invitation_words(device: Device) -> str:
    return tr("Touch to play") if device is Device.TOUCH else tr("Press to play")


def inviting_language(languages: Languages, since: float, now: float) -> Language:
    """Every other turn is that of the language in which a visit starts."""
    usual = translate.current()
    others = [code for code in languages.names if code != usual.code]
    rounds, second_half = divmod(int((now - since) // TURN_SECONDS), 2)
    if not (others and second_half):
        return usual
    earlier_rounds = int(since // (2 * TURN_SECONDS))
    return languages.get(others[(earlier_rounds + rounds) % len(others)])


class Invitation(Box):
    """It takes the room of the usual words in every language, so that nothing round it moves."""

    def __init__(self, device: Device, language: Language) -> None:
        super().__init__(self._heading(invitation_words(device), _SIZES[0]))
        self._device, self._language = device, language

    @staticmethod
    def _heading(words: str, size: int) -> Node:
        return Heading(words, size, "on_accent", 0.5)

    def fill(self, page: Page, box: Rect) -> None:
        style = page.style
        if self._language is style.language:
            super().fill(page, box)
            return
        with translate.borrowing(self._language):
            words = formats.isolated(typeset.capitals(invitation_words(self._device)))
        with page.styled(replace(style, language=self._language)):
            Fitting(*(self._heading(words, size) for size in _SIZES)).place(page, box)
