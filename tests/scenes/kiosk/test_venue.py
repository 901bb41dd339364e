import pygame
import pytest

from game.scenes import routes
from tests.inspection import faults_of_layout
from tests.support import on, press, shows


@pytest.mark.parametrize("logo_size", [(2048, 1), (3, 2048), (600, 200)])
def test_the_longest_branding_fits_the_smallest_screen(kiosk, tmp_path, logo_size):
    pygame.image.save(pygame.Surface(logo_size, depth=8), logo := tmp_path / "logo.png")
    driver = kiosk(
        title="Washington Museum of Modern Mathematics!",
        sponsor="Supported by " + "many good friends " * 3 + "and neighbours",
        logo=logo,
        accent="#4fc3f7",
        page_title="About our new exhibition",
        page_text=f"example.org/{'x' * 150}\n\n" + "Words on codes. " * 110,
    )
    for control in ("wake", "venue"):
        driver.settle()
        assert shows(driver, "Washington", "neighbours")
        assert not list(faults_of_layout(driver.page, may_scroll=False))
        press(driver, control)
    assert on(driver, routes.VenuePage)
    assert not list(faults_of_layout(driver.page, may_scroll=True))


def test_with_no_text_there_is_no_page(kiosk):
    press(driver := kiosk(page_title="About"), "wake")
    assert "venue" not in driver.page.controls
