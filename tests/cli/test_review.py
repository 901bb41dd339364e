import json

import pytest

from game.cli import main


@pytest.fixture
def review(capsys):
    return lambda words: (main(["review", "--variant", *words.split()]), *capsys.readouterr())


def test_json_has_the_figures_with_rows_counted_from_one(review):
    status, out, err = review("classic --secret 2345 1111 --json bcde")
    report = json.loads(out)
    assert (status, err, report["lesson"]["row"], report["par"]) == (0, "", 1, 5)
    first, last = report["rows"]
    assert first.items() >= {"guess": "1111", "before": 1296, "after": 625, "luck": 24}.items()
    assert (first["better"], last["better"], report["computer"][-1]) == ("1123", None, "2345")
    assert report["skill"] == round((first["skill"] + last["skill"]) / 2)
    plain = review("classic --secret 2345 1111 2345")[1]
    assert all(part["text"] in plain for part in (first, last, report["lesson"]))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("classic 1122", "--secret"),
        ("classic --secret 1122", "GUESS"),
        ("classic --secret 1129 1122", "secret '1129'"),
        ("digits --secret 0123 4567 1123", "guess 2"),
        ("classic --secret 1122 1122 1234", "must be the last"),
        ("classic --secret 1122" + " 1234" * 11, "10 guesses at most"),
    ],
)
def test_bad_arguments_get_one_line_with_the_cause_and_an_example(review, words, cause):
    status, out, err = review(words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert "example" in err.lower()
