import codecs
import re
from dataclasses import fields
from pathlib import Path

import pytest

from game.app.screens import PRESENTATIONS
from game.kiosk.config import KioskConfig
from game.kiosk.faults import Problem
from game.kiosk.reading import Reading, config_lines, read_config
from game.kiosk.values import READERS
from game.play.modes import menu_modes
from game.play.settings import THEME_NAMES
from game.text.kiosk import fault_words

EXAMPLE = Path(__file__).parents[2] / "docs" / "kiosk.example.toml"
TEXT = """\
# Café
modes = ["classic", "digits"]
idle_game = 90
idle_other = 30
countdown = 10
pin = "0042"
volume = 55
attract_sound = true
theme = "high-contrast"
title = "Musée d’Orsay"
rotation = 90
input_profile = "cabinet"
names = false
blocked_words = ["ABC", "XYZ"]
"""
EXPECTED = KioskConfig(
    modes=("classic", "digits"),
    idle_game=90,
    idle_other=30,
    countdown=10,
    pin="0042",
    volume=55,
    attract_sound=True,
    theme="high-contrast",
    title="Musée d’Orsay",
    rotation=90,
    input_profile="cabinet",
    names=False,
    blocked_words=("ABC", "XYZ"),
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "kiosk.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_config(path)

    return read


@pytest.fixture
def load(read):
    def load(content):
        reading = read(content)
        assert not reading.errors
        return reading.config

    return load


def problems(reading):
    return [(fault.line, fault.problem) for fault in reading.faults]


def test_the_example_shows_every_setting_at_its_default(load):
    assert not read_config(EXAMPLE).faults
    assert read_config(EXAMPLE).config == load("# Nothing") == KioskConfig()
    keys = re.findall(r"^(?:# )?(\w+) = ", EXAMPLE.read_text(), re.MULTILINE)
    assert keys == list(READERS) == [field.name for field in fields(KioskConfig)][:-1]
    assert KioskConfig().pin is None


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_utf_8_reads_the_same_however_it_is_saved(load, mark, newline):
    assert load(mark + TEXT.replace("\n", newline).encode()) == EXPECTED


@pytest.mark.parametrize(
    ("usual", "typed"),
    [
        ("idle_game", "Idle-Game"),
        ("volume = 55", 'VOLUME = " 55"'),
        ("volume = 55", "volume =\xa055.0"),
        ("rotation = 90", 'rotation = "90"'),
        ('"0042"', "0042  # ours"),
        ("true", "True"),
        ("false", '"no"'),
        ('"high-contrast"', '"High Contrast"'),
        ('"cabinet"', "cabinet"),
        ('["classic", "digits"]', '"Classic, digits, classic"'),
        ('["ABC", "XYZ"]', '[\n  "abc",\n  " xyz",\n]'),
        ("# Café", "[Kiosk]"),
        ("volume = 55", "kiosk.volume = 55"),
        ("rotation = 90", "rotation = -270"),
        ("volume = 55", "volume = \uff15\uff15"),
        ('"digits"]', '"Circle Diamond Square"]'),
        ('["classic", "digits"]', '"Classic, Circle, Diamond, Square"'),
        ('["ABC", "XYZ"]', '[  # a = ]\n  "abc",  # it\'s\n  "xyz"\n]  # done'),
    ],
)
def test_any_way_of_typing_reads_the_same(load, usual, typed):
    assert usual in TEXT
    assert load(TEXT.replace(usual, typed)) == EXPECTED


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "utf-16", "utf-16-le", "utf-32"])
def test_any_other_encoding_is_an_error_that_says_how_to_save_the_file(read, encoding):
    reading = read('title = "Музей"'.encode(encoding))
    assert (reading.settings, problems(reading)) == ({}, [(0, Problem.NOT_UTF_8)])
    assert "Save As" in fault_words(*reading.errors)


@pytest.mark.parametrize("mode", tuple(menu_modes()))
def test_a_game_can_be_named_as_it_is_shown(load, mode):
    assert load(f'modes = ["{PRESENTATIONS[mode].title}"]').modes == (mode,)


def test_minus_ninety_degrees_is_270(load):
    assert load("rotation = -90").rotation == 270


VENUE = """
logo = "art/logo.png"
accent = #4FC3F7
sponsor = "With  thanks"
page_text = \"""
Codes are
  everywhere.

E = mc2
[1] A note
\"""
opening_hours = "Mon 9-17; Tue 10-12"
visit_minutes = 15
export_folder = 'figures'
extra_games = no
translations = "my words/cy.po"
page_picture = "art/hall.jpg"
title_de = "Museum"
Title-pt-BR = "Museu"
sponsor.fr = "Merci"
page_title = { de = "Über uns", "é.x" = "?" }
"""


def test_a_venues_own_settings_with_paths_beside_its_file(load, tmp_path):
    config = load(VENUE)
    assert (config.logo, config.export_folder) == (tmp_path / "art/logo.png", tmp_path / "figures")
    assert (config.accent, config.sponsor) == ("#4fc3f7", "With thanks")
    assert config.page_text == "Codes are everywhere.\n\nE = mc2 [1] A note"
    assert [period.days for period in config.opening_hours.periods] == [{0}, {1}]
    assert config.translations == (tmp_path / "my words/cy.po",)
    assert (config.visit_minutes, config.extra_games) == (15, False)


def test_a_venues_words_can_be_given_for_each_language(load):
    config = load('title = "Musée"' + VENUE)
    assert config.wordings("title") == {"": "Musée", "de": "Museum", "pt_br": "Museu"}
    assert config.wordings("sponsor") == {"": "With thanks", "fr": "Merci"}
    assert config.wordings("page_title")["de"] == "Über uns"


def test_settings_written_out_read_back_the_same(load):
    config = load(TEXT + VENUE)
    assert load("\n".join(config_lines(config))) == config


BAD_LINES = [
    ("volme = 3", Problem.UNKNOWN_KEY),
    ("[rotaton]", Problem.UNKNOWN_KEY),
    ("volume = 101", Problem.NOT_WHOLE),
    ("visit_minutes = true", Problem.NOT_WHOLE),
    ("countdown = 0", Problem.NOT_WHOLE),
    ("idle_game = 1.5", Problem.NOT_WHOLE),
    ("rotation = 45", Problem.NOT_A_CHOICE),
    ('theme = "drak"', Problem.MISSPELT_CHOICE),
    ('modes = ["classic", "hard"', Problem.SYNTAX),
    ("modes = []", Problem.EMPTY_LIST),
    ("blocked_words = [[1]]", Problem.NOT_A_LIST),
    ('names = "maybe"', Problem.NOT_TRUTH),
    ("NAMES = false", Problem.SET_TWICE),
    (f'title = "{"x" * 41}"', Problem.TOO_LONG),
    (r'sponsor = "a\u0000"', Problem.CONTROL_CHARACTER),
    ("page_title = [1]", Problem.NOT_A_STRING),
    ("title = “Museum”", Problem.SYNTAX),
    ('title = "open', Problem.SYNTAX),
    ("volume: 5", Problem.SYNTAX),
    (r'export_folder = "E:\"', Problem.BACKSLASH),
    (r'logo = "D:\new.png"', Problem.BACKSLASH),
    ('accent = "teal"', Problem.NOT_A_COLOUR),
    ('opening_hours = "9-5"', Problem.AMBIGUOUS_HOURS),
    ("pin = 12", Problem.NOT_A_PIN),
    ("modes = " + "[" * 5000, Problem.SYNTAX),
]


def test_every_error_is_found_at_once_each_with_its_line(read):
    reading = read("\n".join(line for line, _ in BAD_LINES))
    assert problems(reading) == [(at, problem) for at, (_, problem) in enumerate(BAD_LINES, 1)]
    assert reading.errors == reading.faults
    assert not any("\n" in fault_words(fault) for fault in reading.faults)


def test_every_bad_item_of_a_list_is_found(read):
    reading = read(
        'modes = ["clasic", "rush", "hrad"]\nopening_hours = ["Mon closed", "Tue 25-26"]'
    )
    assert problems(reading) == [(1, Problem.MISSPELT_CHOICE)] * 2 + [(2, Problem.NOT_HOURS)] * 2


@pytest.mark.parametrize(
    ("line", "meant"), [("volme = 3", "volume"), ('modes = ["clasic"]', "classic")]
)
def test_a_typo_is_told_what_it_is_nearest_to(read, line, meant):
    assert read(line).faults[0].details["nearest"] == meant


@pytest.mark.parametrize("pin", ["987", '"9876x"', "9876543210987", "987_654", "+9876", '"9876'])
def test_a_bad_pin_is_refused_and_not_repeated(read, pin):
    (fault,) = read(f"pin = {pin}").errors
    assert "987" not in repr(fault) + fault_words(fault)


def test_a_file_over_one_megabyte_is_refused(read):
    assert read("#" * 1_000_000) == Reading()
    assert problems(read("#" * 1_000_001)) == [(0, Problem.TOO_LARGE)]


def test_what_is_far_beyond_any_use_is_refused_unread(read):
    assert problems(read("x = 1\n" * 1_001)) == [(0, Problem.TOO_LARGE)]
    marks = "\u0301\u0316" * 100_000
    reading = read(f'volume = 5\ntheme = "{marks}"')
    assert (reading.config.volume, problems(reading)) == (5, [(2, Problem.LONG_SETTING)])


def test_a_file_that_is_missing_or_not_text_is_named(read, tmp_path):
    assert problems(read_config(tmp_path / "absent.toml")) == [(0, Problem.UNREADABLE)]
    assert problems(read(b"\x81\x8d\xff")) == [(0, Problem.NOT_UTF_8)]


def test_an_operator_is_offered_the_same_themes_as_a_player(read):
    assert read('theme = "neon"').faults[0].details["choices"] == ", ".join(THEME_NAMES)


def test_printed_settings_never_show_the_pin():
    shown = repr(KioskConfig(pin="2580", volume=33))
    assert ("volume=33" in shown, "2580" in shown) == (True, False)
