import sqlite3
from contextlib import closing

import pygame
import pytest

from game.scenes import routes
from game.scenes.common.menu import MenuScene
from game.scenes.solo.board import BoardScene
from game.store.engine.health import Notice
from game.text.notices import notice_text
from tests.hands import post_key
from tests.store.helpers import database, full_disk
from tests.support import finished, game, miss, on, post, press, saved, shows, win


def _broken(*arguments):
    raise RuntimeError("a broken screen")


@pytest.mark.parametrize("frame", [1 / 240, 1 / 60, 1 / 7, 1.0, 7.0])
def test_the_score_does_not_depend_on_the_frame_rate(board, frame):
    miss(board)
    board.wait(7, frame)
    board.guess(game(board).secret)
    assert (game(board).seconds, game(board).score.total) == (7, 900 + 293)


def test_the_loop_rests_while_a_player_thinks_and_wakes_at_a_press(board):
    miss(board)
    board.wait(1.9)
    assert board.app.frame_rate == 60
    board.wait(1)
    assert board.app.frame_rate == 30
    board.type_code("1")
    assert board.app.frame_rate == 60


def test_attract_mode_gets_half_the_frames_until_somebody_comes(kiosk):
    driver, rates = kiosk(), set()
    driver.wait(2.1)
    for _ in range(40):
        driver.step(0.1)
        rates.add(driver.app.frame_rate)
    assert rates == {15, 30}
    driver.key(pygame.K_SPACE)
    assert driver.app.frame_rate == 60


def test_a_check_is_charged_the_slow_frame_that_it_arrives_in(board):
    board.type_code(game(board).secret)
    board.post_key(pygame.K_RETURN)
    board.step(5)
    assert game(board).seconds == 5


def test_a_suspend_is_charged_ten_seconds_and_pauses(board):
    board.type_code("1")
    board.step(8 * 3600)
    assert on(board, routes.Pause)
    assert game(board).seconds == 10


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_the_window_pauses_until_the_player_resumes(board, event):
    board.type_code("1")
    post(board, event, event, pygame.WINDOWFOCUSGAINED)
    assert on(board, routes.Pause)
    board.key(pygame.K_p)
    assert on(board, routes.Board)


@pytest.mark.parametrize("events", [[pygame.WINDOWCLOSE, pygame.QUIT], [pygame.QUIT]])
def test_closing_the_window_saves_and_ends_the_loop(launch, tmp_path, events):
    driver = launch(mode="classic")
    driver.type_code("12")
    post(driver, *events)
    assert driver.app.quitting
    launch()
    assert saved(tmp_path).draft.slots == "12.."


def test_f11_toggles_full_screen_and_the_choice_is_remembered(launch):
    launch(size=None).key(pygame.K_F11)
    assert not launch(size=(800, 480)).app.window.fullscreen
    driver = launch(size=None)
    assert driver.app.window.fullscreen
    driver.key(pygame.K_F11)
    assert not launch(size=None).app.window.fullscreen


def test_a_resize_keeps_the_game_and_the_focus_and_taps_still_land(board):
    board.type_code("1")
    board.key(pygame.K_RIGHT)
    focus = board.page.interaction.focus
    board.resize((600, 1000))
    assert (board.page.style.size, board.page.interaction.focus) == ((600, 1000), focus)
    board.tap("key-5")
    board.click("key-6")
    assert game(board).draft.slots == "156."


@pytest.mark.parametrize(("audio", "sounding"), [("dummy", True), ("no-such-driver", False)])
def test_a_game_is_played_with_an_audio_device_or_in_silence(launch, monkeypatch, audio, sounding):
    monkeypatch.setenv("SDL_AUDIODRIVER", audio)
    driver = launch(mode="classic")
    win(driver, after=1)
    assert game(driver).cracked
    assert driver.heard
    assert bool(pygame.mixer.get_init()) is sounding


def test_a_damaged_store_is_announced_once_and_the_game_goes_on(launch, tmp_path):
    database(tmp_path).write_bytes(b"not a database" * 100)
    driver = launch()
    assert shows(driver, notice_text(Notice.PARTLY_MENDED))
    press(driver, "back", "classic")
    win(driver)
    assert on(launch(), routes.Menu)
    assert len(finished(tmp_path)) == 1


def test_a_game_restored_from_a_backup_is_announced_and_unranked(launch, tmp_path):
    driver = launch(mode="classic")
    miss(driver)
    driver.app.profile.disk.backup()
    launch(tmp_path / "elsewhere")
    database(tmp_path).write_bytes(b"")
    driver = launch()
    assert shows(driver, notice_text(Notice.PARTLY_MENDED))
    press(driver, "back", "continue", "resume")
    win(driver)
    assert game(driver).cracked
    assert not game(driver).ranked


def test_a_newer_versions_store_is_announced_and_left_untouched(launch, tmp_path):
    with closing(sqlite3.connect(database(tmp_path))) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = database(tmp_path).read_bytes()
    driver = launch()
    assert shows(driver, notice_text(Notice.NEWER))
    press(driver, "back", "classic")
    win(driver)
    launch(tmp_path / "elsewhere")
    assert database(tmp_path).read_bytes() == before


def test_a_data_folder_that_cannot_be_made_is_announced_and_games_are_played(launch, tmp_path):
    (tmp_path / "file").touch()
    driver = launch(tmp_path / "file" / "folder")
    assert shows(driver, notice_text(Notice.NOT_A_FOLDER))
    press(driver, "back")
    assert shows(driver, "not being saved")
    press(driver, "classic")
    win(driver)
    assert game(driver).cracked


def test_a_disk_that_fills_during_a_game_is_announced_over_the_board(board):
    board.step(2)
    with full_disk():
        miss(board)
    assert on(board, routes.Board)
    assert shows(board, notice_text(Notice.DISK_FAILED))
    win(board)
    assert len(game(board).guesses) == 2


def test_an_unexpected_error_is_logged_and_shown_and_the_game_kept(board, tmp_path, monkeypatch):
    miss(board)
    board.type_code("56")
    before = game(board)
    with monkeypatch.context() as patch:
        patch.setattr(BoardScene, "tick", _broken)
        board.app.guarded_frame()
    board.step()

    log = tmp_path / "codebreaker.log"
    assert "RuntimeError: a broken screen" in log.read_text()
    assert str(log).replace(" ", "") in "".join(board.text.split())
    press(board, "back", "continue")
    assert game(board) == before


def test_an_error_loses_none_of_the_events_that_came_after_it(board, monkeypatch):
    monkeypatch.setattr(BoardScene, "enter", _broken)
    post_key(pygame.KEYDOWN, "1")
    pygame.event.post(pygame.Event(pygame.QUIT))
    board.app.guarded_frame()
    board.app.guarded_frame()
    assert board.app.quitting


def test_nothing_but_errors_stops_the_program_and_names_the_log(driver, monkeypatch):
    monkeypatch.setattr(type(driver.app.stage), "draw", _broken)
    with pytest.raises(SystemExit, match=r"codebreaker\.log"):
        for _ in range(100):
            driver.app.guarded_frame()


def test_an_error_on_a_kiosk_is_logged_and_returns_to_attract(kiosk, tmp_path, monkeypatch):
    driver = kiosk()
    press(driver, "wake")
    driver.app.profile.change(text_size=150)
    monkeypatch.setattr(MenuScene, "tick", _broken)
    driver.app.guarded_frame()
    driver.step()
    assert on(driver, routes.Attract)
    assert driver.app.profile.settings.text_size == 100
    assert "a broken screen" in (tmp_path / "codebreaker.log").read_text()


def test_vanished_files_stop_the_game_with_a_message_a_log_and_the_game_saved(
    launch, tmp_path, monkeypatch
):
    board = launch(mode="classic")
    board.type_code("12")
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"(?s)removed.*\.log"):
        patch.setattr("game.assets.ICON", tmp_path / "gone.png")
        patch.setattr(BoardScene, "tick", _broken)
        board.app.guarded_frame()
    launch()
    assert "RuntimeError" in (tmp_path / "codebreaker.log").read_text()
    assert saved(tmp_path).draft.slots == "12.."


@pytest.mark.parametrize("stored", [[1, 2, 3], [0, 0, 0, 0], [0, 0, "9", 9], [0, 0, 9, 2**40], "x"])
def test_an_odd_stored_window_place_gives_way_to_the_first_size(launch, stored):
    first = launch(size=None).app.window.canvas.size
    launch().app.profile.disk.settings.put("window", stored)
    assert launch(size=None).app.window.canvas.size == first
