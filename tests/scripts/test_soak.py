import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.app.kiosk import KioskControl
from game.kiosk.config import KioskConfig
from game.rules import rush
from game.scenes import routes
from game.scenes.framework import Navigator
from scripts.harness.memory import resident_megabytes
from scripts.soak import VENUES, SoakError, watch_memory
from scripts.soaking.hands import Hands
from scripts.soaking.way_out import StuckError, reach_attract, reach_menu
from tests.support import press

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="memory is read from /proc")


def test_a_short_seeded_run_finds_no_fault_on_a_desktop_or_a_kiosk():
    command = [sys.executable, "-m", "scripts.soak", "--inputs", "12000", "--hours", "0.05"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    for venue in VENUES:
        assert f"{venue}, seed" in run.stdout
    for device in ("keyboard", "cabinet", "text", "mouse", "wheel", "touch", "pad", "stick"):
        assert re.search(rf"inputs:.* {device} \d", run.stdout), device
    for screen in ("Menu", "Board", "Attract"):
        assert re.search(rf"\| {screen} \| [1-9]", run.stdout), screen


def test_a_screen_whose_back_button_is_dead_is_found(launch, monkeypatch):
    driver = launch()
    driver.open(routes.Dialog("Stuck", "There is no way out."))
    monkeypatch.setattr(Navigator, "back", lambda self: None)
    hands = Hands(driver)
    with pytest.raises(StuckError, match="from Dialog to the menu"):
        reach_menu(driver, hands, random.Random(1))
    for pad in list(hands.pads):
        hands.unplug(pad)


def test_a_kiosk_that_never_resets_is_found(launch, monkeypatch):
    driver = launch(kiosk=KioskConfig())
    driver.open(routes.Settings())
    monkeypatch.setattr(KioskControl, "tick", lambda self: None)
    with pytest.raises(StuckError, match="from Settings to attract mode"):
        reach_attract(driver, KioskConfig())


def test_a_rush_that_runs_out_unattended_shows_its_result_in_full_and_is_not_stuck(launch):
    config = KioskConfig(idle_game=rush.SECONDS + 10)
    driver = launch(kiosk=config)
    press(driver, "wake", "rush")
    driver.until(lambda: driver.route.session.view.started)
    start = driver.seconds
    reach_attract(driver, config)
    assert driver.seconds - start >= rush.SECONDS + config.idle_other + config.countdown


@on_linux
def test_a_leak_is_found(launch):
    driver, leaked = launch(), []
    leak = round(resident_megabytes(os.getpid()) * 1e6 / 40)
    with pytest.raises(SoakError, match="memory grew"):
        watch_memory(driver, lambda until: leaked.append(b"x" * leak), warm_up=1, end=2)
