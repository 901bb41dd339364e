import csv
import io
import json
from datetime import date

import pytest

from game.cli import main
from game.play.safes.campaign import campaign
from game.play.safes.daily import daily_safe
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.locks import last_try
from tests.hands import Keyboard
from tests.support import run


@pytest.fixture
def command(capsys):
    return lambda *words: (main(words), *capsys.readouterr())


def test_the_campaign_is_printed_in_order(command):
    listed = json.loads(command("safes", "--json")[1])
    assert [safe["answer"] for safe in listed] == [safe.answer for safe in campaign().values()]
    assert set(listed[0]) == {"length", "symbols", "repeats", "grade", "rows", "answer"}


def test_a_seed_always_gives_the_same_safes_and_explain_opens_them(command):
    words = ("safes", "--variant", "digits", "--grade", "3", "--count", "3", "--json", "--seed")
    first, again, other = (command(*words, seed)[1] for seed in ("7", "7", "é"))
    assert first == again != other
    for safe in json.loads(first):
        report = json.loads(command("explain", "--variant", "digits", *safe["rows"], "--json")[1])
        assert report["code"] == safe["answer"]
        assert [step["rule"] for step in report["steps"]].count("suppose") == 1


def test_a_worksheet_has_its_answers_last_on_a_page_of_their_own(command):
    words = ("safes", "--variant", "hard", "--grade", "1", "--count", "2", "--seed", "1")
    sheet, answers = command(*words)[1].split("\f")
    for safe in json.loads(command(*words, "--json")[1]):
        assert safe["answer"] in answers and safe["answer"] not in sheet.replace(" ", "")
        assert all(" ".join(row[:5]) in sheet for row in safe["rows"])


@pytest.mark.parametrize(
    "words",
    [
        "--grade 2",
        "--count 3",
        "--variant classic",
        "--variant classic --grade 6",
        "--variant classic --grade 1 --count 0",
        "--variant classic --grade 1 --count many",
    ],
)
def test_bad_arguments_get_one_line_with_an_example(command, words):
    status, out, err = command("safes", *words.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert "codebreaker safes --variant" in err


def test_history_lists_safes_only_when_asked(launch, command, tmp_path):
    hands, answer = Keyboard(launch(mode="safes")), campaign()[1].answer
    hands.press("next", "skip")
    hands.guess(answer)
    history = ("history", "--data-dir", str(tmp_path))
    assert json.loads(command(*history)[1]) == []
    (safe,) = json.loads(command(*history, "--of", "safes")[1])
    assert (safe["number"], safe["answers"], safe["stars"]) == (1, [answer], 3)
    (line,) = csv.DictReader(io.StringIO(command(*history, "--of=safes", "--format=csv")[1]))
    assert list(line) == list(safe) and line["answer"] == f'="{answer}"'


def test_the_second_campaign_has_the_released_keys_and_its_locks(command):
    listed = json.loads(command("safes", "--campaign", "2", "--json")[1])
    assert len(listed) == 72
    for safe in listed[::7]:
        words = ["--length", str(safe["length"]), "--symbols", safe["symbols"], *safe["rows"]]
        for flag, wanted in (("--no-repeats", not safe["repeats"]), ("--liar", safe["liar"])):
            words += [flag] if wanted else []
        words += ["--plaque", safe["plaque"]] if safe["plaque"] else []
        report = json.loads(command("explain", *words, "--proof", "--json")[1])
        assert (report["code"], report.get("liar")) == (safe["answer"], safe["liar"])
        assert (safe["answer"] is None) == ("last-try" in safe["locks"])


def test_a_worksheet_of_trick_safes_numbers_its_doors_and_states_each_lock(command):
    sheet, answers = command("safes", "--campaign", "2")[1].split("\f")
    for shown in (
        "Safe 121",
        "1 right, ? close",
        "3 right or close",
        "is somewhere left of digit 1",
    ):
        assert shown in sheet
    assert "is the liar" in answers and "is the liar" not in sheet


def test_a_date_has_one_safe_with_the_same_keys_on_every_weekday(command):
    monday, saturday = (
        json.loads(command("safes", "--date", day, "--json")[1])
        for day in ("2027-01-04", "2027-01-09")
    )
    assert [safe["locks"] for safe in monday + saturday] == [[], ["liar"]]
    assert monday[0].keys() == saturday[0].keys()


@pytest.mark.parametrize(
    "words",
    [
        "--date 2027-02-30",
        "--date 20270104",
        "--campaign 3",
        "--campaign 2 --date 2027-01-04",
        "--campaign 1 --seed 1",
    ],
)
def test_a_bad_date_or_campaign_is_refused_in_one_line(command, words):
    status, out, err = command("safes", *words.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_a_page_to_print_needs_no_display_and_is_utf_8_anywhere():
    words = ("-m", "game", "safes", "--date", "2027-01-01", "--format", "html", "--language", "ru")
    status, out, err = run(*words, SDL_VIDEODRIVER="none", PYTHONIOENCODING="ascii")
    assert (status, err, out.count('class="safe"')) == (0, "", 1)
    assert out.startswith('<!DOCTYPE html>\n<html lang="ru"')
    assert "#rust" in out


def test_two_formats_at_once_are_refused(command):
    assert command("safes", "--json", "--format", "html")[0] == 2


def test_trick_and_daily_safes_have_a_history_of_their_own(launch, command, tmp_path):
    profile, monday = launch().app.profile, date(2026, 12, 21)

    def crack(safe, **place):
        attempt = Attempt(profile.new_id(), safe, monday, Draft.empty(safe.variant), **place)
        while not attempt.over:
            code = last_try.good_try(safe.evidence) if attempt.trying else attempt.answer
            attempt = attempt.with_draft(attempt.draft.copy_of(code)).check()
        profile.save(attempt)

    crack(campaign()[1], door=1)
    crack(campaign(2)[169], door=169)
    crack(daily_safe(monday), daily=monday)
    history = ("history", "--data-dir", str(tmp_path), "--of")
    assert [safe["number"] for safe in json.loads(command(*history, "safes")[1])] == [1]
    tried, daily = json.loads(command(*history, "locks")[1])
    assert (tried["locks"], tried["answer"], tried["stars"]) == (["last-try"], None, 3)
    assert (daily["locks"], daily["daily"], daily["tries"]) == ([], "2026-12-21", [])
    line, _ = csv.DictReader(io.StringIO(command(*history, "locks", "--format=csv")[1]))
    assert line.keys() == tried.keys() and line["tries"] == f'="{tried["tries"][0]}"'
