import json

import pytest

from game.cli import main


@pytest.fixture
def explain(capsys):
    return lambda *words: (main(["explain", "--variant", *words]), *capsys.readouterr())


def test_json_gives_each_step_with_its_rows_and_facts(explain):
    status, out, _ = explain("classic", "3333=0,0", "--json")
    (step,) = json.loads(out)["steps"]
    assert (status, step["rule"], step["rows"]) == (0, "no-pins", [1])
    slots = [{"slot": slot, "symbols": "12456"} for slot in (1, 2, 3, 4)]
    assert step["facts"] == [{"symbol": "3", "least": 0, "most": 0}, *slots]
    assert step["text"].isascii()


def test_a_supposition_cites_the_rows_of_its_chain(explain):
    report = json.loads(explain("classic", "1234=2,0", "1464=1,1", "1536=1,1", "--json")[1])
    step = next(step for step in report["steps"] if step["rule"] == "suppose")
    assert step["rows"] == sorted({row for link in step["chain"] for row in link["rows"]})
    facts = [fact for step in report["steps"] for fact in step["facts"]]
    assert {"slot": 3, "symbols": "3"} in facts
    assert (report["remaining"], report["code"]) == (3, None)


def test_text_ends_with_the_code(explain):
    out = explain("classic", "6111=0,2", "5163=0,2", "5522=0,1")[1]
    assert out.splitlines()[-1] == "The code is 1246."


def test_rows_that_no_code_fits_are_named(explain):
    status, out, err = explain("classic", "1122=0,0", "1111=1,0", "--json")
    assert (status, json.loads(out)["row"]) == (1, 2)
    assert "row 2" in err


def test_a_bad_row_is_refused_in_one_line(explain):
    status, out, err = explain("digits", "1123=1,0")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
