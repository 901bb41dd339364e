import pytest

from game.play.settings import THEME_NAMES
from game.ui.paint import BLACK, WHITE
from game.ui.paint.contrast import contrast
from game.ui.paint.theme import THEMES

SURFACES = ("backdrop", "panel", "row", "key")
INKS = ("text", "dim", "accent", "good", "bad")


def test_contrast_is_computed_as_wcag_does():
    assert contrast(BLACK, WHITE) == pytest.approx(21)
    assert contrast((118, 118, 118), WHITE) == pytest.approx(4.54, abs=0.01)


def test_every_theme_can_be_chosen():
    assert tuple(THEMES) == THEME_NAMES


@pytest.mark.parametrize("name", THEMES)
def test_text_is_readable_on_everything_that_it_stands_on(name):
    theme, least = THEMES[name], 7 if name == "high-contrast" else 4.5
    grounds = [getattr(theme, surface) for surface in SURFACES]
    pairs = [(getattr(theme, ink), ground) for ink in INKS for ground in grounds]
    assert [pair for pair in pairs if contrast(*pair) < least] == []
