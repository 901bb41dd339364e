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


def run(capsys, line):
    return main(line.split()), *capsys.readouterr()


def test_a_three_digit_lock_puzzle_is_explained(capsys):
    shape = "--length 3 --symbols 0123456789 --no-repeats"
    rows = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
    assert run(capsys, f"explain {shape} {rows} --proof")[1].endswith("The code is 042.\n")
    assert json.loads(run(capsys, f"analyze {shape} {rows} --json")[1])["possible"] == ["042"]


def test_a_proof_lists_its_cases_and_says_each_word_once(capsys):
    line = "explain --length 4 --symbols 12345 2512=2,0 4342=0,1 2353=2,0 --proof --json"
    report = json.loads(run(capsys, line)[1])
    (step,) = (step for step in report["steps"] if step["rule"] == "cases")
    assert (step["rows"], report["code"]) == ([1, 2, 3], "2555")
    assert {"slot": 3, "symbols": "5"} in step["facts"]
    cases = [(case["holds"], case["chain"], "would" in case["text"]) for case in step["cases"]]
    assert cases == [(False, [], True), (False, [], True), (True, [], False)]


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("6635=1s 2351=2S 4132=2s 6146=1s", {"code": "2131"}),
        ("6165=1,1 5131=1t 6511=1t 2431=2,0", {"code": "6436"}),
        ("4652=2,1 5616=1,2 --plaque left:26", {"code": "2651"}),
        ("3665=2,0 3534=2,1 6433=1,2 2615=0,1 1411=0,1 --liar", {"code": "3364", "liar": 3}),
        ("1234=1,0 --liar", {"code": None, "liar": None}),
    ],
)
def test_trick_locks_are_explained(explain, words, ending):
    assert json.loads(explain("classic", *words.split(), "--json")[1]).items() >= ending.items()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("explain 123=1,0", "--variant, or both"),
        ("explain --length 3", "--variant, or both"),
        ("explain --variant hard --no-repeats", "not both"),
        ("explain --length 7 --symbols 12", "from 3 to 6"),
        ("analyze --length 3 --symbols abc", "different digits"),
        ("analyze --length 3 --symbols 112", "different digits"),
        ("explain --length 4 --symbols 123 --no-repeats", "cannot fill"),
        ("analyze --length 6 --symbols 0123456789", "262,144"),
        ("explain --length 3 --symbols 137 112=1,0", "symbols are 137"),
        ("explain --variant classic --plaque left:19", "--plaque"),
        ("explain --variant classic --liar", "needs rows"),
        ("explain --variant classic 1234=5s", "4 at most"),
        ("analyze --variant classic 1234=1s", "Only explain"),
        ("explain --variant hard " + "12345=1,1 " * 1200, "at most 40 rows"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_or_oversized_puzzle_is_refused_with_its_cause(capsys, line, cause):
    status, out, err = run(capsys, line)
    assert (status, out, len(err.splitlines())) == (2, "", 1) and cause in err


def test_a_plaque_or_a_lie_that_no_code_fits_is_named(capsys):
    assert "plaque" in run(capsys, "explain --variant digits --plaque ends")[2]
    status, _, err = run(capsys, "explain --variant classic --liar 1111=4,0 2222=4,0 3333=4,0")
    assert status == 1 and "exactly one" in err
