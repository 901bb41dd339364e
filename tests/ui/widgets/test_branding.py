import pygame
import pytest
from PIL import Image, ImageOps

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


@pytest.mark.parametrize("kind", ["png", "jpg"])
@pytest.mark.parametrize("kept", [0.002, 0.05, 0.5, 0.98])
def test_a_picture_that_was_cut_short_is_named(tmp_path, kind, kept):
    # A camera's Exif holds a thumbnail, which has an end mark of its own.
    Image.effect_noise((99, 99), 60).save(logo := tmp_path / f"logo.{kind}", comment=b"\xff\xd9")
    assert problems(logo=logo) == []
    logo.write_bytes(logo.read_bytes()[: int(logo.stat().st_size * kept)])
    assert problems(logo=logo) == [Problem.NOT_A_PICTURE]


def test_a_picture_for_print_is_left_out_with_the_cause(tmp_path):
    Image.new("CMYK", (8, 8)).save(logo := tmp_path / "logo.jpg")
    assert problems(logo=logo) == [Problem.CMYK_PICTURE]


@pytest.mark.parametrize("kind", ["png", "jpg"])
@pytest.mark.parametrize("orientation", range(10))
def test_a_photograph_stands_as_a_viewer_shows_it(tmp_path, kind, orientation):
    picture, exif = Image.new("RGB", (48, 32)), Image.Exif()
    picture.paste("white", (0, 0, 16, 16))
    exif.endian = "<>"[orientation % 2]
    exif.update({0x10F: "Maker", 0x112: orientation})
    picture.save(logo := tmp_path / f"logo.{kind}", exif=exif, progressive=True)
    ours = load_branding(KioskConfig(logo=logo)).logo
    with Image.open(logo) as saved:
        theirs = ImageOps.exif_transpose(saved).convert("1", dither=None)
    white = pygame.mask.from_threshold(ours, "white", (99, 99, 99)).get_bounding_rects()[0]
    assert (ours.size, (*white.topleft, *white.bottomright)) == (theirs.size, theirs.getbbox())


def test_an_accent_is_used_only_where_it_can_be_read():
    assert problems(accent="#102060") == [Problem.LOW_CONTRAST]
    assert problems(accent="#102060", theme="light") == []
    branding = load_branding(KioskConfig(accent="#4fc3f7"))
    assert [branding.colour(theme) for theme in THEMES.values()] == [
        (79, 195, 247),
        THEMES["light"].accent,
        THEMES["high-contrast"].accent,
    ]
