from contextlib import closing

import pytest

from game.kiosk.config import KioskConfig
from game.kiosk.overrides import Overrides
from tests.store.helpers import in_memory

FILE = KioskConfig(volume=55, idle_game=100)


@pytest.fixture
def settings():
    with closing(in_memory()) as store:
        yield store.settings


def test_a_change_outlasts_a_restart_and_can_be_taken_back(settings):
    Overrides(FILE, settings).step("volume", -1)
    again = Overrides(FILE, settings)
    assert again.config.volume == 50
    again.clear()
    assert Overrides(FILE, settings).config == FILE


def test_stepping_passes_through_the_files_value_and_stops_at_the_end(settings):
    overrides, seen = Overrides(FILE, settings), []
    overrides.step("volume", -1)
    while overrides.step("volume", 1):
        seen.append(overrides.config.volume)
    assert seen == [55, 60, 70, 80, 90, 100]


def test_editing_a_value_in_the_file_ends_that_change_alone(settings):
    overrides = Overrides(FILE, settings)
    overrides.step("volume", 1)
    overrides.step("idle_game", 1)
    config = Overrides(KioskConfig(volume=20, idle_game=100), settings).config
    assert (config.volume, config.idle_game) == (20, 120)
    assert Overrides(FILE, settings).config.volume == 55


@pytest.mark.parametrize("stored", [7, {"volume": 3}, {"volume": [55, 900]}, {"pin": [None, "1"]}])
def test_a_stored_value_that_the_panel_could_not_have_set_is_ignored(settings, stored):
    settings.put("kiosk", stored)
    assert Overrides(FILE, settings).config == FILE
