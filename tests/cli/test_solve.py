import pytest

from game.cli import main
from game.rules.variant import CLASSIC, HARD, VARIANTS
from game.solver import strategies
from game.solver.advice import advise
from game.solver.search import run
from tests.solver import naive


@pytest.fixture
def solve(capsys):
    return lambda words: (main(["solve", *words.split()]), *capsys.readouterr())


@pytest.mark.parametrize(
    ("name", "strategy", "total", "longest"),
    [
        ("classic", "average", 5625, 6),
        ("classic", "worst-case", 5626, 5),
        ("digits", "average", 26274, 7),
        ("hard", "worst-case", 178500, 7),
    ],
)
def test_all_prints_an_honest_line_for_each_secret(solve, name, strategy, total, longest):
    status, out, err = solve(f"--variant {name} --all --strategy {strategy}")
    lines = [line.split(" ") for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert tuple(line[-1] for line in lines) == naive.every_code(VARIANTS[name])
    assert sum(map(len, lines)) <= total
    assert max(map(len, lines)) <= longest

    # Honest: the same clues always lead to the same next guess.
    after = {}
    for line in lines:
        clues = ()
        for guess in line:
            assert after.setdefault(clues, guess) == guess
            clues += (naive.score(line[-1], guess),)


@pytest.mark.parametrize(
    ("name", "typed", "code"), [("classic", "CFCB", "3632"), ("digits", "0395", "0395")]
)
def test_one_secret_gets_its_line(solve, name, typed, code):
    status, out, _ = solve(f"--variant {name} {typed}")
    assert (status, out.count("\n")) == (0, 1)
    assert out.endswith(f" {code}\n")
    assert out in solve(f"--variant {name} --all")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("1122", "--variant"),
        ("--variant classic", "SECRET or --all"),
        ("--variant classic 1122 --all", "SECRET or --all"),
        ("--variant classic 1129", "1 to 6 only"),
        ("--variant classic 1122 --strategy best", "invalid choice"),
        ("--variant classic 1122 --opener 112", "opener '112'"),
        ("--variant classic 1122 --opener 1234 --strategy worst-case", "its own opener"),
    ],
)
def test_bad_arguments_are_refused(solve, words, cause):
    status, out, err = solve(words)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_all_may_have_an_opener(solve):
    lines = [
        line.split() for line in solve("--variant classic --all --opener 1122")[1].splitlines()
    ]
    assert tuple(line[-1] for line in lines) == naive.every_code(CLASSIC)
    assert ({line[0] for line in lines}, sum(map(len, lines))) == ({"1122"}, 5702)


@pytest.mark.parametrize("opener", ["11234", "12345", "87263", "11112"])
def test_an_opener_is_followed_by_the_advice(solve, opener):
    for secret in naive.every_code(HARD)[77::6000]:
        line = solve(f"--variant hard --opener {opener} {secret}")[1].split()
        rows = naive.against(secret, line)
        advised = [run(advise(HARD, rows[:played])).guess for played in range(1, len(line))]
        assert (line[0], line[1:], line[-1]) == (opener, advised, secret)
        if opener in ("11234", "12345"):
            stored = strategies.load(f"hard-{opener}")
            assert all(stored.guess(rows[:n]) in (None, line[n]) for n in range(len(line)))
