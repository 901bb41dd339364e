import sys

import pytest

from game.kiosk.faults import Problem
from game.kiosk.last_good import settings_to_run


@pytest.fixture
def start(tmp_path):
    def start(text):
        (tmp_path / "kiosk.toml").write_text(text, "utf-8")
        return settings_to_run(tmp_path / "kiosk.toml", tmp_path / "data")

    return start


def test_an_error_runs_the_last_good_settings_whole(start, tmp_path):
    start("volume = 1")
    good, _ = start('pin = 0042\nlogo = "art/é.png"\nopening_hours = "Mon 9-17"\ntitle = "Музей"')
    config, reading = start("volume = 5\nvolme = 6")
    assert config == good
    assert (config.pin, config.logo) == ("0042", tmp_path / "art" / "é.png")
    assert [fault.problem for fault in reading.errors] == [Problem.UNKNOWN_KEY]
    assert settings_to_run(tmp_path / "gone.toml", tmp_path / "data")[0] == good


def test_with_no_good_settings_there_are_none_to_run(start):
    assert start("volme = 6")[0] is None


def test_a_data_folder_that_takes_no_copy_stops_nothing(start, tmp_path):
    (tmp_path / "data").write_text("a file")
    assert start("volume = 5")[0].volume == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_its_owner_can_read_the_copy_of_the_pin(start, tmp_path):
    start("pin = 2468")
    assert [path.stat().st_mode & 0o777 for path in (tmp_path / "data").iterdir()] == [0o600]
