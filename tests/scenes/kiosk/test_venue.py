from dataclasses import replace

import pygame
import pytest

from game.kiosk.figures import Figures, figures_by_day
from game.scenes import routes
from game.text.translation import Languages, translate
from tests.hands import Finger, Keyboard, Mouse
from tests.inspection import faults_of_layout
from tests.support import finished, miss, on, press, shows, win


@pytest.mark.parametrize("logo_size", [(2048, 1), (3, 2048), (600, 200)])
def test_the_longest_branding_fits_the_smallest_screen(kiosk, tmp_path, logo_size):
    pygame.image.save(pygame.Surface(logo_size, depth=8), logo := tmp_path / "logo.png")
    driver = kiosk(
        title="Washington Museum of Modern Mathematics!",
        sponsor="Supported by " + "many good friends " * 3 + "and neighbours",
        logo=logo,
        page_picture=logo,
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


def test_a_picture_alone_makes_a_page(kiosk, tmp_path):
    (picture := pygame.Surface((40, 30))).fill((1, 2, 3))
    pygame.image.save(picture, tmp_path / "hall.png")
    press(driver := kiosk(page_picture=tmp_path / "hall.png"), "wake", "venue")
    driver.settle()
    shown = pygame.mask.from_threshold(driver.app.window.canvas, (1, 2, 3), (3, 3, 3))
    assert shown.count() > 400 * 300


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", ("Technikmuseum", "Our friends", "Geheimschrift", "Seit jeher")),
        ("pt-BR", ("Museu da Técnica", "Obrigado", "Since always")),
        ("fr", ("Science Hall", "Our friends", "Since always")),
    ],
)
def test_a_visitor_reads_the_venues_words_in_their_own_language(kiosk, code, words):
    given = {"title_de": "Technikmuseum", "title_pt": "Museu da Técnica"}
    given |= {"sponsor_pt_br": "Obrigado", "page_title_de": "Geheimschrift"}
    given |= {"page_text_en": "Since always", "page_text_de": "Seit jeher"}
    driver = kiosk(title="Science Hall", sponsor="Our friends", in_languages=given)
    press(driver, "wake", "language", f"language-{code}", "venue")
    assert shows(driver, *words)
    assert shows(driver, "Geheimschrift") == (code == "de")


def test_the_invitation_takes_turns_but_a_visit_starts_in_the_venues_first_choice(kiosk):
    def invitation(code):
        return Languages().get(code).messages["", "Touch to play"][0]

    driver = kiosk(language="de", languages=("fr", "de", "ru"))
    driver.step(0.5)
    button = driver.page.controls["wake"].rect
    for code in ("fr", "de", "ru", "de", "fr"):
        driver.wait(3, 1)
        assert shows(driver, invitation(code))
        assert driver.page.controls["wake"].rect == button
    press(driver, "wake")
    assert translate.current().code == "de"


@pytest.fixture
def abandoned(kiosk):
    """A game left in Russian, on a German kiosk."""
    press(driver := kiosk(language="de"), "wake", "language", "language-ru", "classic")
    miss(driver)
    return driver


@pytest.mark.parametrize("hands", [Finger, Mouse, Keyboard])
@pytest.mark.parametrize("found", [routes.StillPlaying, routes.Pause])
def test_a_new_player_starts_afresh_at_once(abandoned, tmp_path, hands, found):
    driver = abandoned
    press(driver, "pause") if found is routes.Pause else driver.wait(125, 5)
    assert on(driver, found)
    hands(driver).press("new-player")
    assert (on(driver, routes.Menu), translate.current().code) == (True, "de")
    assert "continue" not in driver.page.controls
    assert [record.game.cracked for record in finished(tmp_path)] == [False]
    assert Figures.total(figures_by_day(driver.app.profile.disk).values()).visits == 2


def test_new_player_is_in_the_kiosks_language_as_well_as_the_last_visitors(abandoned):
    for code, words in (("de", "Neu hier"), ("ru", "Новичок")):
        known = Languages().get(code)
        messages = {**known.messages, ("", "New player"): (words,)}
        abandoned.app.languages.include(replace(known, messages=messages))
    abandoned.app.profile.change()
    press(abandoned, "pause")
    assert shows(abandoned, "Neu hier", "Новичок")


def test_a_touch_beside_the_buttons_keeps_the_game(abandoned):
    abandoned.wait(125, 5)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        abandoned.post_finger(kind, (0.02, 0.02))
        abandoned.step()
    abandoned.wait(100, 5)
    assert on(abandoned, routes.Board)


def test_a_visitor_is_not_offered_what_means_nothing_for_one_visit(kiosk):
    press(driver := kiosk(), "wake", "records")
    assert {name for name in driver.page.controls if name.startswith("tab-")} == {
        *("tab-Rankings", "tab-History")
    }
    driver.open(routes.SafeWall())
    assert {"statistics", "treasures"}.isdisjoint(driver.page.controls)


def test_a_visitors_daily_speaks_of_no_streak(kiosk):
    press(driver := kiosk(), "wake", "daily", "code")
    win(driver)
    for _ in ("the result", "the menu"):
        driver.settle()
        assert not shows(driver, "streak")
        driver.app.nav.home()
