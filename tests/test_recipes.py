"""The recipes in docs/architecture.md, followed to the letter on a copy of the game."""

import re
import shutil
from textwrap import dedent

import pytest

from game.app.screens import all_screens
from tests.support import ROOT, run

_START = """
import json, pygame
from pathlib import Path
from game.cli import main
from game.kiosk.config import KioskConfig
from game.play.rounds.games import Games
from game.rules.records import Period
from game.rules.variant import VARIANTS
from game.scenes import routes
from game.scenes.parts.launch import launch
from scripts.harness.driver import Driver
from tests.support import finished, game, miss, on, press, shows, spoken, win

def use_every_help(driver):
    miss(driver)
    while not game(driver).draft.symbols:
        press(driver, "hint-next" if "hint-next" in driver.page.controls else "hint")
        driver.settle()
    press(driver, "clear")
    win(driver)
    driver.settle()
    for screen in ("review", "share"):
        press(driver, screen)
        driver.settle()
        press(driver, "back")
"""


def follow(title, folder, script):
    """Returns the files that the recipe touched."""
    for part in ("game", "assets"):
        shutil.copytree(ROOT / part, folder / part)
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    recipe = re.search(rf"### {title}\n.*?```diff\n(.*?)```", manual, re.DOTALL)[1]
    changes = re.findall(r"--- (.*)\n( .*\n)?((?:\+.*\n)+)", recipe)
    for name, after, added in changes:
        path, anchor = folder / name, after[1:]
        before = path.read_text("utf-8") if anchor else ""
        assert anchor in before
        path.parent.mkdir(exist_ok=True)
        path.write_text(before.replace(anchor, anchor + re.sub(r"(?m)^\+", "", added), 1), "utf-8")
    (folder / "recipe.py").write_text(_START + dedent(script), "utf-8")
    status, _, errors = run("recipe.py", cwd=folder, PYTHONPATH=str(ROOT))
    assert status == 0, errors
    return {name for name, _, _ in changes}


def test_a_new_mode_touches_its_own_files_and_two_lists(tmp_path):
    script = """
        driver = Driver(Path("data"))
        press(driver, "mini")
        win(driver, after=1)
        assert [score.guesses for score in driver.app.profile.disk.leaderboard.top(
            "mini", Period.ALL, driver.app.clock.today())] == [2]
        driver.settle()
        press(driver, "next")
        assert game(driver).mode == "mini"
        use_every_help(driver)
        press(driver, "back", "records", "mode-more", "mode-more")
        assert shows(driver, "mini")
        press(driver, "tab-Statistics")
        assert shows(driver, "mini")
        driver.app.close()

        Path("kiosk.toml").write_text('modes = ["Mini"]')
        assert main(["check-config", "kiosk.toml"]) == 0
        driver = Driver(Path("data"), kiosk=KioskConfig(modes=("mini",)))
        assert shows(driver, "mini")
        driver.app.close()
        assert game(Driver(Path("data"), mode="mini", secret="555")).secret == "555"
    """
    assert len(follow("Adding a mode", tmp_path, script)) == 4


def test_a_new_kind_of_game_touches_its_own_files_and_three_lists(tmp_path):
    script = """
        from game.kiosk.figures import figures_by_day
        from game.rules.cups import Cups

        def miss_a_cup(driver):
            coin = driver.route.session._game.coin
            press(driver, f"cup-{coin % 3 + 1}")
            return coin

        press(driver := Driver(Path("data")), "cups")
        coin = miss_a_cup(driver)
        press(driver, "back")
        assert shows(driver, "paused", "cups", "your game is saved")
        driver.app.close()

        press(driver := Driver(Path("data")), "continue")
        assert len(driver.route.session.view) == 2
        press(driver, f"cup-{coin}", "back", "records", "mode-more", "mode-more")
        driver.settle()
        assert shows(driver, "cups", "200")
        driver.app.close()

        press(driver := Driver(Path("data"), seed=1, mode="cups"), "back", "give-up", "choice-0")
        assert shows(driver, "it was under cup")
        assert [r.game.gave_up for r in driver.app.profile.disk.records(Cups)] == [False, True]
        driver.app.close()

        driver = Driver(Path("venue"), kiosk=KioskConfig(modes=("cups",)))
        driver.wait(20, 1)
        press(driver, "wake", "help", "back", "records", "tab-History", "back", "cups")
        miss_a_cup(driver)
        driver.app.end_visit()
        (day,) = figures_by_day(driver.app.profile.disk).values()
        assert (day.plays_by_mode, day.abandoned_games) == ({"cups": 1}, 1)
    """
    touched = follow("Adding a kind of game", tmp_path, script)
    assert len([name for name in touched if "/cups" not in name]) == 3


def test_a_new_lock_is_one_file_its_words_and_its_picture(tmp_path):
    script = """
        from itertools import product
        from game.rules.puzzle import puzzle_id, read_puzzle_id

        press(driver := Driver(Path("data")), "free", "lock-less", "start")
        assert shows(driver, "new lock", "every second row is in fog")
        secret = game(driver).secret
        for guess in ("1122", "3345"):
            press(driver, *(f"key-{symbol}" for symbol in guess), "check")

        def told(code):
            solid = sum(a == b for a, b in zip(code, "1122"))
            pins = [sum(min(code.count(s), g.count(s)) for s in set(g)) for g in ("1122", "3345")]
            return solid, pins

        codes = map("".join, product("123456", repeat=4))
        left = sum(told(code) == told(secret) for code in codes)
        assert "in fog" in driver.said[-2] and driver.said[-1].startswith(f"{left} code")
        driver.app.close()

        press(driver := Driver(Path("data")), "continue")
        use_every_help(driver)
        (record,) = finished(Path("data"))
        puzzle = record.game.variant, secret, record.game.seed
        assert record.skill is None and read_puzzle_id(puzzle_id(*puzzle)) == puzzle
    """
    assert len(follow("Adding a lock", tmp_path, script)) == 4


def test_a_new_variant_needs_no_stored_strategy(tmp_path):
    script = """
        driver = Driver(Path("data"))
        games = driver.app.supply(Games)
        launch(driver.app.shell, games.start(VARIANTS["wide"]))
        driver.step()
        use_every_help(driver)
        assert finished(Path("data"))[0].game.variant.name == "wide"
        driver.app.close()
        assert main(["analyze", "--variant", "wide", "1277=1,1"]) == 0
        assert main(["self-test"]) == 0
    """
    assert len(follow("Adding a variant", tmp_path, script)) == 1


def test_a_new_screen_is_read_aloud_and_joins_the_gallery(tmp_path):
    script = """
        from scripts.harness.gallery import EXHIBITS
        EXHIBITS["Credits"](driver := Driver(Path("data")))
        assert "Thank you" in spoken(driver)
    """
    assert len(follow("Adding a screen", tmp_path, script)) == 3


def test_a_screen_is_imported_only_by_its_folders_list():
    grimp = pytest.importorskip("grimp", reason="It does not load under Wine.")
    graph = grimp.build_graph("game", cache_dir=None)
    for module in {screen.__module__ for screen in all_screens().values()}:
        assert graph.find_modules_that_directly_import(module) == {
            f"{module.rpartition('.')[0]}.screens"
        }
