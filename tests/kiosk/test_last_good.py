import sys
from dataclasses import replace

import pytest

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Problem
from game.kiosk.hours import OpeningHours
from game.kiosk.last_good import settings_to_run


@pytest.fixture
def start(tmp_path):
    def start(text):
        (tmp_path / "kiosk.toml").write_text(text, "utf-8")
        return settings_to_run(tmp_path / "kiosk.toml", tmp_path / "data")

    return start


GOOD = 'pin = 1111\nlogo = "art/é.png"\nopening_hours = "Mon 9-17"\ntitle = "Музей"\nvolume = 5'


def test_valid_lines_apply_and_the_last_good_settings_fill_the_gaps(start, tmp_path):
    good, _ = start(GOOD)
    config, reading = start("pin = 2222\nvolum = 3\ntitle = 'open\nopening_hours = []")
    assert config == replace(good, pin="2222", opening_hours=OpeningHours())
    assert [fault.problem for fault in reading.errors] == [Problem.UNKNOWN_KEY, Problem.SYNTAX]
    # The old PIN does not come back.
    assert settings_to_run(tmp_path / "gone.toml", tmp_path / "data")[0] == config


@pytest.mark.parametrize("left", ["", "\ufeff\r\n", "\0" * 80])
def test_a_failed_save_costs_no_setting_however_often_the_kiosk_starts(start, left):
    good, _ = start(GOOD)
    for _ in range(2):
        config, reading = start(left)
        assert (config, len(reading.faults)) == (good, 1)


def test_a_setting_that_is_taken_out_of_a_sound_file_is_gone(start):
    start(GOOD)
    assert start("# pin = 1111")[0] == KioskConfig()


def test_an_empty_file_on_a_new_kiosk_gives_the_defaults(start):
    assert start("")[0] == KioskConfig()


def test_with_no_good_settings_there_are_none_to_run(start):
    assert start("volme = 6")[0] is None


def test_a_data_folder_that_takes_no_copy_stops_nothing(start, tmp_path):
    (tmp_path / "data").write_text("a file")
    assert start("volume = 5")[0].volume == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_only_its_owner_can_read_the_copy_of_the_pin(start, tmp_path):
    start("pin = 2468")
    assert [path.stat().st_mode & 0o777 for path in tmp_path.glob("data/kiosk*")] == [0o600]
