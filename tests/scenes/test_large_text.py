"""What 200% text must not take away."""

import pygame
import pytest

from game.play.safes.campaign import campaign
from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt
from game.scenes import routes
from game.text import formats
from game.ui.board import pads, rows
from game.ui.core.cached import forget_layouts
from game.ui.core.scroll import arrows
from game.ui.desk.envelope import WINDOW
from scripts.harness.gallery import EXHIBITS
from tests.support import game, on, press, shows


def staged(launch, exhibit, size, text_size):
    driver = launch(size=size)
    driver.app.profile.change(text_size=text_size)
    EXHIBITS[exhibit](driver)
    return driver


def at_both_sizes(launch, exhibit, read):
    """What `read` finds at 100% and at 200%, each on a page laid out afresh."""
    driver = staged(launch, exhibit, (800, 480), 100)
    found = []
    for text_size in (100, 200):
        driver.app.profile.change(text_size=text_size)
        driver.app.nav.top.stale = True
        forget_layouts()
        found.append(read(driver))
    return found


def largest_piece(monkeypatch, module):
    def read(driver):
        sizes, piece = [0], module.piece

        def noting(style, variant, symbol, size):
            sizes.append(size)
            return piece(style, variant, symbol, size)

        with monkeypatch.context() as patch:
            patch.setattr(module, "piece", noting)
            assert driver.page
        return max(sizes)

    return read


@pytest.mark.parametrize(
    "exhibit",
    [
        "Board-noted",
        "Board-notes",
        "Board-notes-digits",
        "Board-hint-reason",
        "Board-practice",
        "Board-easy-stuck",
        "SafeBoard-wrong",
        "SafeBoard-noted",
        "SafeBoard-notes-hard",
        "SafeBoard-finale",
        "ShowHow",
        "ShowHow-hard",
        "Rush",
    ],
)
def test_the_notes_do_not_shrink(launch, monkeypatch, exhibit):
    plain, large = at_both_sizes(launch, exhibit, largest_piece(monkeypatch, pads))
    assert large >= plain > 0


def test_no_trick_safe_shrinks_its_rows_or_its_notes(driver, monkeypatch):
    def sizes(text_size, module):
        driver.app.profile.change(text_size=text_size)
        driver.app.nav.top.stale = True
        forget_layouts()
        return largest_piece(monkeypatch, module)(driver)

    profile = driver.app.profile
    for door, safe in campaign(2).items():
        attempt = Attempt.new(profile.new_id(), safe, profile.today())
        driver.app.nav.reset(routes.SafeBoard(SafeSession(profile, attempt)))
        for module in (rows, pads):
            assert sizes(200, module) >= sizes(100, module) > 0, door


@pytest.mark.parametrize(
    ("exhibit", "words"),
    [
        ("Board-twins", "Two codes"),
        ("SafeBoard-liar", "One row is lying"),
        ("Board-practice", "still possible"),
        ("Board-hint-reason", "codes left"),
    ],
)
def test_what_the_tray_has_no_room_for_is_beside_it(launch, exhibit, words):
    assert shows(staged(launch, exhibit, (800, 480), 200), words)


def test_a_long_refusal_is_read_without_scrolling(launch):
    page = staged(launch, "SafeBoard-wrong", (800, 480), 200).page
    (side,) = page.viewports
    box = next(placed.box for placed in page.texts if placed.text.startswith("Wrong answer"))
    assert side.rect.bottom <= box.top < box.bottom <= 480
    assert page.controls["delete"].visible == page.controls["delete"].rect


def test_notes_that_a_full_tray_has_no_room_for_are_still_shown(launch):
    assert "noted" in staged(launch, "Board-noted-largest", (800, 480), 200).page.controls


@pytest.mark.parametrize(
    "exhibit",
    [
        "Board",
        "Board-twins",
        "Board-practice",
        "SafeBoard",
        "SafeBoard-noted",
        "SafeBoard-wrong",
        "ShowHow",
        "Review-lesson",
        "Review-more",
    ],
)
def test_the_rows_do_not_shrink(launch, monkeypatch, exhibit):
    plain, large = at_both_sizes(launch, exhibit, largest_piece(monkeypatch, rows))
    assert large >= plain > 0


@pytest.mark.parametrize(
    "exhibit",
    [
        "Board",
        "Board-digits",
        "SafeBoard",
        "SafeBoard-liar",
        "SafeBoard-wrong",
        "Board-practice",
        "Rush",
        "HeistDoor",
        "ShowHow",
    ],
)
def test_the_key_to_the_clues_stays(launch, exhibit):
    assert shows(staged(launch, exhibit, (800, 480), 200), "right place", "wrong place")


@pytest.mark.parametrize("exhibit", ["SafeBoard-digits", "Rush", "ShowHow", "ShowHow-cases"])
def test_a_safe_still_says_whether_symbols_repeat(launch, exhibit):
    assert shows(staged(launch, exhibit, (800, 480), 200), "repeat")


@pytest.mark.parametrize("exhibit", ["Review-more", "LockStory-rust"])
def test_the_columns_of_figures_stay(launch, exhibit):
    def figures(driver):
        return sorted(placed.text for placed in driver.page.texts if placed.text.isdigit())

    plain, large = at_both_sizes(launch, exhibit, figures)
    assert large == plain != []


@pytest.mark.parametrize("exhibit", ["SecretEntry-dealt", "Sheet-look"])
def test_the_window_of_the_envelope_is_whole(launch, exhibit):
    assert WINDOW in [
        rect.size for rect in staged(launch, exhibit, (800, 480), 200).page.keep_clear
    ]


@pytest.mark.parametrize(
    ("exhibit", "display"), [("Board-hint-reason", "time"), ("SafeBoard-hint", "safe")]
)
def test_a_hint_leaves_pause_and_the_first_display(launch, exhibit, display):
    driver = staged(launch, exhibit, (800, 480), 200)
    assert shows(driver, display)
    press(driver, "pause")
    assert on(driver, routes.Pause)


@pytest.mark.parametrize("exhibit", ["Board", "Board-hard", "Board-digits"])
@pytest.mark.parametrize("size", [(800, 480), (1280, 720)], ids=str)
def test_the_symbol_keys_do_not_shrink(launch, exhibit, size):
    plain, large = (
        staged(launch, exhibit, size, text_size).page.controls["key-1"].rect.w
        for text_size in (100, 200)
    )
    assert large >= plain


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (720, 1280)], ids=str)
@pytest.mark.parametrize("exhibit", ["Board-fresh", "SafeBoard", "Rush"])
def test_a_note_that_comes_or_goes_moves_no_button(launch, exhibit, size):
    def places():
        driver.step(1)
        return [driver.page.controls[name].rect for name in ("key-1", "delete", "check", "pause")]

    driver = staged(launch, exhibit, size, 200)
    first = places()
    for name in ("check", "key-1"):
        driver.tap(name)
        assert places() == first


@pytest.mark.parametrize("exhibit", ["SecretEntry-dealt", "Sheet-look"])
def test_an_open_window_stays_under_the_hand_while_the_tools_scroll(launch, exhibit):
    def window():
        return next(rect for rect in driver.page.keep_clear if rect.w == WINDOW[0])

    driver = staged(launch, exhibit, (800, 480), 200)
    before, (tools,) = window(), driver.page.viewports
    assert driver.page.interaction.scroll(tools, tools.hidden)
    driver.app.nav.top.stale = True
    assert window() == before


@pytest.mark.parametrize("text_size", [100, 200])
def test_the_notes_leave_the_clock_in_view(launch, text_size):
    driver = staged(launch, "Board-notes", (800, 480), text_size)
    assert shows(driver, formats.clock(game(driver).seconds))


def test_the_notes_key_works_while_a_hint_hides_its_button(launch):
    driver = staged(launch, "Board-hint", (800, 480), 200)
    driver.key(pygame.K_n, pygame.KSCAN_N)
    assert "note-code-1" in driver.page.controls


def test_an_arrow_shows_that_there_is_more_and_a_tap_on_it_scrolls(launch):
    driver = staged(launch, "Menu", (800, 480), 200)
    assert list(arrows(driver.page, driver.page.viewports[0])) == [1]
    for _ in range(3):
        if tab := arrows(driver.page, driver.page.viewports[0]).get(1):
            for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
                driver.post_finger(kind, (tab.centerx / 800, tab.centery / 480))
            driver.step()
    assert on(driver, routes.Menu)
    assert list(arrows(driver.page, driver.page.viewports[0])) == [-1]


def test_the_whole_menu_shows_at_720p(launch):
    assert not staged(launch, "Menu", (1280, 720), 200).page.viewports
