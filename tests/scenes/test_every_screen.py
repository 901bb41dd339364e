"""One test for every screen. A new route joins it by itself, through the gallery."""

import random

import pytest

from game.app.screens import all_screens
from game.scenes import routes
from game.text.translation import Languages
from game.text.translation.languages import NAMES
from scripts.harness import samples
from scripts.harness.gallery import EXHIBITS
from scripts.harness.pseudo import escaped, pseudo_language
from tests.inspection import (
    audible,
    faults_of_layout,
    missing_glyphs,
    seen_by_dpad,
    unheard,
    unheard_rows,
)
from tests.support import on, press

SIZES = [(800, 480), (1024, 768), (1920, 1080), (1080, 1920), (3840, 2160)]
FROM_A_KIOSK_FILE = ("kiosk", "toml", "volme", "volume", "pin", "check", "config")
# These end the walk, change its language, or lead to the words that are printed on a pad.
NOT_WALKED = ("quit", "language", "remap")
LARGE_TEXT = [((800, 480), 150), ((800, 480), 200), ((1280, 720), 200), ((720, 1280), 200)]


def inspect_every_screen(driver, faults_of):
    samples.fill_records(driver.app)
    faults = []
    for name, exhibit in EXHIBITS.items():
        driver.lines.clear()
        try:
            exhibit(driver)
        except KeyError as error:
            faults.append(f"{name}: staging it needs the control {error}")
            continue
        faults += [f"{name}: {fault}" for fault in dict.fromkeys(faults_of(driver))]
    assert not faults, "\n".join(faults)


def out_of_reach(driver):
    if missed := set(driver.page.controls) - seen_by_dpad(driver):
        yield f"the d-pad cannot reach {sorted(missed)}"


@pytest.mark.parametrize(
    ("size", "text_size"), [(size, 100) for size in SIZES] + LARGE_TEXT, ids=str
)
def test_every_screen_fits_and_can_be_worked_by_dpad(launch, size, text_size):
    def faults_of(driver):
        yield from faults_of_layout(driver.page, may_scroll=text_size > 100)
        yield from out_of_reach(driver)

    driver = launch(size=size)
    driver.app.profile.change(text_size=text_size)
    inspect_every_screen(driver, faults_of)


def faults_of_translation(driver):
    """Each screen is staged once, and laid out at both text sizes."""
    for text_size in (200, 100):
        driver.app.profile.change(text_size=text_size)
        driver.app.nav.top.stale = True
        for fault in faults_of_layout(driver.page, may_scroll=True):
            yield f"at {text_size}%, {fault}"
    yield from missing_glyphs(driver.page)
    if driver.page.style.mirrored:
        yield from out_of_reach(driver)


@pytest.mark.parametrize("code", list(NAMES)[1:])
def test_every_screen_fits_in_every_language(driver, code):
    driver.speak(Languages().get(code))
    inspect_every_screen(driver, faults_of_translation)


def untranslated(driver):
    page = driver.page
    for text in (*(placed.text for placed in page.texts), *audible(driver), *driver.lines):
        if words := [word for word in escaped(text) if word not in FROM_A_KIOSK_FILE]:
            yield f"{words} escaped translation, in {text!r}"


def test_nothing_that_is_shown_or_spoken_escapes_translation(driver):
    driver.speak(pseudo_language())
    inspect_every_screen(driver, untranslated)


def test_nothing_escapes_translation_on_a_random_walk(driver):
    """This meets refusals and remarks that no exhibit stages."""
    driver.speak(pseudo_language())
    driver.lines.clear()
    rng, faults = random.Random(1), set()
    for _ in range(400):
        press(
            driver,
            rng.choice([name for name in driver.page.controls if name not in NOT_WALKED]),
        )
        driver.step(0.7)
        faults.update(untranslated(driver))
    assert not faults, "\n".join(sorted(faults))


def test_all_that_every_screen_shows_can_be_heard(driver):
    def faults_of(driver):
        return [f"{text!r} is silent" for text in unheard(driver) + unheard_rows(driver)]

    inspect_every_screen(driver, faults_of)


def test_every_route_has_a_screen():
    assert set(all_screens()) == set(routes.Route.__subclasses__())


def test_on_a_small_screen_turned_upright_nothing_clips_and_the_menu_does_not_scroll(launch):
    def faults_of(driver):
        return faults_of_layout(driver.page, may_scroll=not on(driver, routes.Menu))

    inspect_every_screen(launch(size=(480, 800)), faults_of)
