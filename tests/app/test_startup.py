"""A second start, and long work on the store."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.app import bulletin, stage
from game.cli import main
from game.scenes import routes
from game.store.engine.files import database_path
from game.ui.paint import baked, cache
from tests.store.helpers import contents, spoil
from tests.support import finished, on, run, win

VERSION_2 = Path(__file__).parents[1] / "store" / "version-2.db"


@pytest.fixture
def drawn(monkeypatch):
    """The words of each message that is drawn outside the loop."""
    texts, paint = [], bulletin.Page.sprites

    def sprites(page, now):
        if now == 0:
            texts.append(" ".join(text.text for text in page.texts))
        return paint(page, now)

    monkeypatch.setattr(bulletin.Page, "sprites", sprites)
    monkeypatch.setattr(bulletin, "QUIET_SECONDS", 0)
    monkeypatch.setattr(bulletin, "SHOWN_SECONDS", 0.2)
    return texts


def test_a_second_start_says_so_changes_nothing_and_exits_with_1(board, tmp_path, drawn, capsys):
    win(board)
    board.app.profile.disk._database._backups.close()
    (config := tmp_path / "kiosk.toml").write_text("volume = 3")
    before = contents(tmp_path)
    pygame.event.clear()
    assert main(["--data-dir", str(tmp_path), "--kiosk", "--config", str(config)]) == 1
    assert "already running" in drawn[0]
    assert "already running" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_with_no_display_it_says_so_in_one_line(driver, tmp_path):
    status, out, err = run("-m", "game", "--data-dir", tmp_path, SDL_VIDEODRIVER="none")
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert "already running" in err


def test_an_upgrade_shows_its_progress(launch, tmp_path, drawn):
    shutil.copy(VERSION_2, database_path(tmp_path))
    assert on(launch(), routes.Menu)
    assert "saved games ready" in drawn[0]


def test_closing_that_window_leaves_the_database_as_it_was(launch, tmp_path, drawn, monkeypatch):
    shutil.copy(VERSION_2, database_path(tmp_path))
    with monkeypatch.context() as closed, pytest.raises(SystemExit):
        closed.setattr(pygame.event, "get", lambda kinds: [pygame.Event(pygame.QUIT)])
        launch()
    assert database_path(tmp_path).read_bytes() == VERSION_2.read_bytes()
    assert launch().app.profile.disk.saving


def test_a_repair_in_mid_run_shows_on_the_games_window_and_leaves_no_mark(board, tmp_path, drawn):
    win(board)
    board.app.nav.reset(routes.Settings())
    board.settle()
    before, disk = board.pixels(), board.app.profile.disk
    disk.backup()
    spoil(tmp_path, "rounds", (record := finished(tmp_path)[0]).game.id)
    assert disk.records(type(record.game)) == [record]
    assert drawn and board.pixels() != before
    disk.take_notices()
    board.settle()
    assert board.pixels() == before


def test_the_logo_is_shown_before_any_screen_is_imported(tmp_path):
    script = f"""
import pathlib, random, sys
from game.app.startup import Startup
from game.app.options import Options
from game.system.clock import Clock
options = Options(pathlib.Path({str(tmp_path)!r}), (800, 480))
canvas = Startup(options, Clock(), random.Random()).window.canvas
colours = {{tuple(canvas.get_at((x, 240))) for x in range(800)}}
print(len(colours) > 10, "game.scenes" in sys.modules)
"""
    assert run("-c", script, SDL_VIDEODRIVER="dummy")[1].split()[-2:] == ["True", "False"]


def test_the_menu_waits_for_no_art_that_was_not_begun_behind_the_logo(launch, monkeypatch):
    begun, needed = set(), set()
    monkeypatch.setattr(cache, "_CACHE", cache._Cache())
    monkeypatch.setattr(stage, "load_ahead", lambda theme: None)
    monkeypatch.setattr(baked._DECODER, "submit", lambda _, name: begun.add(name))
    monkeypatch.setattr(baked, "original", lambda name: needed.add(name) or baked.decoded(name))
    assert on(launch(size=(1280, 720)), routes.Menu)
    assert len(needed) > 15
    assert needed <= begun
