import pygame
import pytest

from tests.support import game

# Where a place in the picture lands on a screen that shows it turned clockwise.
_TURNED = {
    0: lambda x, y: (x, y),
    90: lambda x, y: (1 - y, x),
    180: lambda x, y: (1 - x, 1 - y),
    270: lambda x, y: (y, 1 - x),
}


@pytest.mark.parametrize("rotation", _TURNED)
def test_picture_and_touch_turn_together(kiosk, monkeypatch, rotation):
    driver = kiosk(rotation=rotation)
    upright = driver.place_of
    monkeypatch.setattr(driver, "place_of", lambda name: _TURNED[rotation](*upright(name)))
    for control in ("wake", "classic", "key-3"):
        driver.tap(control)
        driver.step(0.5)
    driver.click("key-4")
    assert game(driver).draft.slots == "34.."

    window = driver.app.window
    turned, shown = pygame.transform.rotate(window.canvas, -rotation), window.native.get_surface()
    assert turned.size == shown.size
    assert hash(pygame.image.tobytes(turned, "RGB")) == hash(pygame.image.tobytes(shown, "RGB"))


def test_a_desktop_window_has_the_size_asked_for_and_allows_the_screensaver(launch):
    assert launch(size=(640, 900)).app.window.canvas.size == (640, 900)
    assert pygame.display.get_allow_screensaver()
