"""The pages' figures against the rules. The solver's tests hold the advice on strategy."""

import pytest

from game.rules.score import score
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.scenes.learn.manual import PAGES
from game.solver import strategies
from tests.hands import Finger
from tests.solver import naive
from tests.support import press, shows


def _turn_to(hands, title):
    hands.press("help")
    for _ in PAGES:
        if hands.driver.app.nav.top.announcement().startswith(title):
            return
        hands.press("page-more")
    raise AssertionError(f"no page is called {title}")


def _most_left(variant, opener):
    return f"{max(map(len, naive.groups(naive.every_code(variant), opener).values())):,}"


def _openers():
    classic = [f"Classic {_most_left(CLASSIC, opener)}" for opener in ("1122", "1234", "1111")]
    hard = [f"Hard {_most_left(HARD, opener)}" for opener in ("11234", "11111")]
    return [" ".join(classic + hard)]


def _closing_in():
    rows = naive.against("1546", ("1122", "3344", "1536"))
    left = " ".join(str(len(naive.fitting(CLASSIC, rows[:count]))) for count in (1, 2, 3))
    strategy = strategies.shortest(CLASSIC)
    most = max(map(len, strategies.lines(strategy.guess, naive.every_code(CLASSIC))))
    assert sum(row.clue.total for row in rows[:2]) == 2
    return [left, f"{most} guesses", "two pins"]


def _scoring():
    example = score(CLASSIC, 4, 72)
    a_guess = score(CLASSIC, 1, 0).total - score(CLASSIC, 2, 0).total
    a_second = score(CLASSIC, 1, 0).total - score(CLASSIC, 1, 1).total
    assert score(HARD, 1, 0).total - score(HARD, 2, 0).total == 2 * a_guess
    return [
        f"{score(CLASSIC, CLASSIC.limit, CLASSIC.time_cap).total} points",
        f"{a_guess // a_second} seconds",
        f"under {CLASSIC.time_cap // 60} minutes",
        f"{HARD.time_cap // 60} minutes on Hard",
        f"4 of {CLASSIC.limit}",
        "{}:{:02} to spare".format(*divmod(example.time_bonus, 60)),
        str(example.total),
    ]


_FIGURES = {
    "Crack the code": lambda: [
        f"{CLASSIC.length} symbols from {len(CLASSIC.alphabet)}",
        f"{CLASSIC.limit} guesses",
        f"{HARD.length} from {len(HARD.alphabet)}",
        f"you {HARD.limit}",
    ],
    "Scoring": _scoring,
    "Opening well": _openers,
    "Closing in": _closing_in,
    "Circle Diamond Square": lambda: [f"{DIGITS.limit} guesses"],
    "About": lambda: ["Bulls and Cows", "Joseph Flanigan", "2016"],
}


@pytest.mark.parametrize("title", _FIGURES)
def test_a_pages_figures_are_true(driver, title):
    _turn_to(Finger(driver), title)
    assert [figure for figure in _FIGURES[title]() if not shows(driver, figure)] == []


def test_the_controls_page_is_for_the_device_in_hand(hands):
    driver = hands.driver
    _turn_to(hands, "Controls")
    words = {"touch": "tap", "pad": "LB", "stick": "B5", "cabinet": "B4"}
    assert shows(driver, words.get(driver.page.device, "Backspace"))


@pytest.mark.parametrize(("mode", "title"), [("hard", "Crack"), ("digits", "Circle")])
def test_pause_opens_the_page_of_the_game_in_play(launch, mode, title):
    press(driver := launch(mode=mode), "pause", "help")
    assert driver.app.nav.top.announcement().startswith(title)
