import pygame
import pytest

from game.input.actions import Action
from game.scenes import routes
from game.store.engine import database
from game.system.audio import Sound
from game.ui.widgets.toast import toast_sprites
from scripts.harness.gallery import EXHIBITS
from tests.support import misses


def test_an_input_shows_in_the_next_frame(board):
    board.settle()
    before = board.pixels()
    board.type_code("1")
    assert board.pixels() != before


def test_a_mouse_has_key_captions_at_a_desk_and_none_at_a_kiosk(launch, kiosk):
    def captions(driver):
        driver.open(routes.Menu())
        driver.click("classic")
        return {driver.page.prompt(action) for action in Action} - {""}

    assert captions(launch())
    assert not captions(kiosk())


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)], ids=str)
@pytest.mark.parametrize("exhibit", ["Board", "Rush", "Settings", "Share", "SafeWall"])
def test_a_toast_covers_no_title_and_no_display(launch, size, exhibit):
    driver = launch(size=size)
    EXHIBITS[exhibit](driver)
    page = driver.page
    large = [text.rect for text in page.texts if text.px >= page.style.text_px(24)]
    before = driver.app.window.canvas.copy()
    driver.app.output.show("The controller was disconnected, and this takes a long line to say.")
    driver.step()
    same = pygame.mask.from_threshold(before, (0, 0, 0), (1, 1, 1, 255), driver.app.window.canvas)
    same.invert()
    covered = same.get_bounding_rects()
    assert large
    assert covered
    assert not any(box.collidelistall(large) for box in covered)


@pytest.mark.parametrize("size", [(800, 480), (540, 960)], ids=str)
def test_a_toast_leaves_the_treasure_in_sight(launch, size):
    driver = launch(size=size)
    EXHIBITS["SafeResult-treasure"](driver)
    page = driver.page
    placed = {text.text.lower(): text.rect for text in page.texts}
    title, name = placed["cracked!"], placed["royal crown"]
    treasure = pygame.Rect(name.x, 0, name.w, (name.top - title.bottom) // 2)
    treasure.centery = (name.top + title.bottom) // 2
    toast = toast_sprites("3 new feats are in your treasure room!", page)
    assert not treasure.collidelistall([sprite.box for sprite in toast])


def test_the_shutters_do_not_jump_after_a_slow_first_frame(launch):
    def second_frame(after):
        driver = launch()
        driver.settle()
        driver.open(routes.Settings())
        driver.step(after)
        return driver.pixels()

    assert second_frame(after=0.2) == second_frame(after=1 / 60)


def test_a_dragged_window_is_stretched_and_then_laid_out_once(driver):
    driver.settle()
    native, pages = driver.app.window.native, []
    for width in range(810, 900, 10):
        native.size = (width, 500)
        driver.step()
        pages.append(driver.page)
    assert all(page is pages[1] for page in pages[1:])
    shown, canvas = native.get_surface(), driver.app.window.canvas
    assert shown.get_at((889, 499)) == canvas.get_at((809, 499)) != (0, 0, 0, 255)
    driver.step(0.4)
    settled = driver.pixels()
    driver.app.stage.expose()
    driver.step()
    assert driver.page.style.size == (890, 500)
    assert driver.pixels() == settled


def test_a_check_is_heard_and_seen_at_once_but_its_pins_wait_for_the_disk(board, monkeypatch):
    board.type_code(misses(board)[0])
    board.settle()
    canvas, commit, seen = board.app.window.canvas, database.commit, []
    before, key = canvas.copy(), board.page.controls["check"].rect

    def slow_commit(connection, work, *, flush):
        if flush:
            moved = pygame.mask.from_threshold(before, (0, 0, 0), (1, 1, 1, 255), canvas)
            moved.invert()
            seen.append((list(board.heard), moved.get_bounding_rects()))
        return commit(connection, work, flush=flush)

    monkeypatch.setattr(database, "commit", slow_commit)
    board.heard.clear()
    board.key(pygame.K_RETURN)
    heard, moved = seen[-1]
    assert heard == [Sound.PRESS]
    assert moved
    assert all(key.inflate(30, 30).contains(box) for box in moved)
    assert Sound.CHECK in board.heard
