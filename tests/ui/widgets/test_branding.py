import pygame
import pytest

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Problem
from game.ui.paint.theme import THEMES
from game.ui.widgets.branding import load_branding


def problems(**settings):
    return [fault.problem for fault in load_branding(KioskConfig(**settings)).faults]


@pytest.mark.parametrize("kind", ["png", "jpg"])
def test_a_logo_is_loaded_unless_it_is_missing_too_large_or_not_a_picture(tmp_path, kind):
    logo = tmp_path / f"logo.{kind}"
    assert problems(logo=logo) == [Problem.PICTURE_UNREADABLE]
    pygame.image.save(pygame.Surface((2048, 8)), logo)
    assert load_branding(KioskConfig(logo=logo)).logo.size == (2048, 8)
    logo.write_bytes(logo.read_bytes() + bytes(5_000_000))
    assert problems(logo=logo) == [Problem.PICTURE_TOO_LARGE]
    pygame.image.save(pygame.Surface((8, 2049)), logo)
    assert problems(logo=logo) == [Problem.PICTURE_TOO_LARGE]
    logo.write_text("<svg/>")
    assert problems(logo=logo) == [Problem.NOT_A_PICTURE]


def test_a_picture_that_was_cut_short_is_named(tmp_path):
    pygame.image.save(pygame.Surface((64, 64)), logo := tmp_path / "logo.png")
    logo.write_bytes(logo.read_bytes()[:45])
    assert problems(logo=logo) == [Problem.NOT_A_PICTURE]


def test_an_accent_is_used_only_where_it_can_be_read():
    assert problems(accent="#102060") == [Problem.LOW_CONTRAST]
    assert problems(accent="#102060", theme="light") == []
    branding = load_branding(KioskConfig(accent="#4fc3f7"))
    assert [branding.colour(theme) for theme in THEMES.values()] == [
        (79, 195, 247),
        THEMES["light"].accent,
        THEMES["high-contrast"].accent,
    ]
