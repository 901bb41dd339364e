"""A day at a kiosk, as the panel, its export, `report` and `history` tell it."""

import csv
import json
import random
from collections import Counter

import pytest

from game.cli import main
from game.kiosk.figures import Figures
from game.kiosk.operations import Operations
from game.scenes import routes
from scripts.harness import samples
from tests.support import miss, on, press, shows, win


def printed(capsys, folder, *words):
    assert main([*words, "--data-dir", str(folder)]) == 0
    return capsys.readouterr().out


@pytest.fixture
def day(kiosk, tmp_path):
    """Two visits: a win and a game left behind; an hour on, a whole match and half of one."""
    press(driver := kiosk(export_folder=tmp_path / "stick"), "wake", "classic")
    win(driver)
    press(driver, "back", "hard")
    driver.wait(60, 10)
    miss(driver)
    driver.wait(150, 10)
    driver.wall += 3600
    press(driver, "wake")
    driver.app.profile.change(language="de")
    for moves in (samples.WHOLE_MATCH, samples.FIRST_GAME):
        driver.app.profile.save(samples.match(driver.app, moves))
    press(driver, "finish")
    return driver


def test_report_counts_what_happened(day, tmp_path, capsys):
    (report,) = json.loads(printed(capsys, tmp_path, "report", "--format", "json"))
    assert 60 <= report.pop("visit_seconds") < 80
    assert report == {
        "date": "2026-12-25",
        "visits": 2,
        "plays": 3,
        "completions": 2,
        "abandoned_games": 1,
        "abandoned_matches": 1,
        "plays_by_mode": {"classic": 1, "hard": 1, "match": 1},
        "completions_by_mode": {"classic": 1, "match": 1},
        "visits_by_hour": [0] * 12 + [1, 1] + [0] * 10,
        "visits_by_language": {"de": 1, "en": 1},
    }


def test_the_panel_its_export_the_report_and_the_history_agree(day, tmp_path, capsys):
    (tmp_path / "stick").mkdir()
    report = printed(capsys, tmp_path, "report")
    (line,) = csv.DictReader(report.splitlines())
    games, matches = (
        json.loads(printed(capsys, tmp_path, "history", "--of", kind))
        for kind in ("games", "matches")
    )
    listed = Counter(game["mode"] for game in games) | Counter(match=len(matches))
    assert {mode: int(line[f"plays_{mode}"]) for mode in listed} == listed
    charted = Figures.total(day.app.supply(Operations).recent_figures().values())
    assert (charted.plays_by_mode, charted.visits) == (listed, int(line["visits"]))

    day.app.nav.reset(routes.Attract(), routes.Operator())
    press(day, "export")
    (exported,) = (tmp_path / "stick").iterdir()
    assert exported.name in day.route.text.replace("\u200b", "")
    assert exported.read_bytes().decode() == printed(capsys, tmp_path, "report")


def test_an_export_with_no_stick_says_why_and_makes_no_folder(day, tmp_path):
    press(day, "wake")
    day.open(routes.Operator())
    press(day, "export")
    assert on(day, routes.Dialog)
    assert shows(day, "stick", "no such file")
    assert not (tmp_path / "stick").exists()


def test_an_export_with_no_folder_names_the_key(kiosk):
    press(driver := kiosk(), "wake")
    driver.open(routes.Operator())
    press(driver, "export")
    assert shows(driver, "export_folder")


def test_a_kiosk_that_counted_nothing_reports_a_heading_alone(tmp_path, capsys):
    assert printed(capsys, tmp_path, "report").startswith("date,visits,visit_seconds,plays,")
    assert printed(capsys, tmp_path, "report", "--format", "json") == "[]\n"


@pytest.mark.parametrize("mode", ["safes", "rush"])
def test_safes_and_rush_are_counted_as_their_histories_list_them(kiosk, tmp_path, capsys, mode):
    driver, rng = kiosk(modes=(mode,), extra_games=False), random.Random(1)
    for _ in range(2):
        press(driver, "wake", mode)
        driver.wait(8, 2)
        for _ in range(40):
            controls = driver.page.controls
            keys = [name for name in controls if name.startswith("key-")]
            other = "skip" if "skip" in controls else driver.page.interaction.focus
            press(driver, rng.choice([*keys, "check"]) if keys else other)
            driver.step(0.5)
        driver.app.end_visit()
    (report,) = json.loads(printed(capsys, tmp_path, "report", "--format", "json"))
    listed = json.loads(printed(capsys, tmp_path, "history", "--of", mode))
    assert report["plays_by_mode"] == {mode: len(listed)}
    assert len(listed) >= 2
