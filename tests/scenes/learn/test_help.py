"""The pages' figures against the rules. The solver's tests hold the advice on strategy."""

import pygame
import pytest

from game.kiosk.config import KioskConfig
from game.rules.score import score
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.scenes import routes
from game.solver import strategies
from game.solver.review import Medal
from scripts.harness.exhibits.learn import PAGES
from tests.hands import Finger
from tests.solver import naive
from tests.support import press, shows, spoken


def _title(driver):
    return driver.app.nav.top.announcement().split(".")[0]


def _turn_to(hands, title):
    hands.press("help")
    for _ in PAGES:
        if _title(hands.driver) == title:
            return
        spoken(hands.driver)
        hands.press("page-more")
    raise AssertionError(f"no page is called {title}")


def _most_left(variant, opener):
    return f"{max(map(len, naive.groups(naive.every_code(variant), opener).values())):,}"


def _closing_in():
    rows = naive.against("1546", ("1123", "1445", "1464"))
    left = " ".join(str(len(naive.fitting(CLASSIC, rows[:count]))) for count in (1, 2, 3))
    return [left, f"{len(strategies.shortest(CLASSIC).lengths)} guesses"]


def _scoring():
    example = score(CLASSIC, 4, 72)
    a_guess = score(CLASSIC, 1, 0).total - score(CLASSIC, 2, 0).total
    a_second = score(CLASSIC, 1, 0).total - score(CLASSIC, 1, 1).total
    assert score(HARD, 1, 0).total - score(HARD, 2, 0).total == 2 * a_guess
    return [
        f"{score(CLASSIC, CLASSIC.limit, CLASSIC.time_cap).total} points",
        f"{a_guess // a_second} seconds",
        f"under {CLASSIC.time_cap // 60} minutes",
        f"{HARD.time_cap // 60} minutes",
        f"4 of {CLASSIC.limit}",
        str(example.total),
    ]


def _medals():
    return [f"{Medal.GOLD.value} or", f"{Medal.SILVER.value} or"]


_FIGURES = {
    "Crack the code": lambda: [
        f"{variant.length} symbols from {len(variant.alphabet)}. You have {variant.limit} guesses"
        for variant in (CLASSIC, HARD)
    ],
    "Scoring": _scoring,
    "Starting well": lambda: [_most_left(CLASSIC, opener) for opener in ("1122", "1234", "1111")],
    "Closing in": _closing_in,
    "Par and medals": _medals,
    "Circle Diamond Square": lambda: [f"{DIGITS.limit} guesses"],
    "About": lambda: ["Bulls and Cows", "Joseph Flanigan", "2016"],
}


@pytest.mark.parametrize("title", _FIGURES)
def test_a_pages_figures_are_true(driver, title):
    _turn_to(Finger(driver), title)
    assert [figure for figure in _FIGURES[title]() if not shows(driver, figure)] == []


def test_the_controls_page_shows_and_speaks_the_device_in_hand(hands):
    driver = hands.driver
    _turn_to(hands, "Controls")
    words = {"touch": "Tap", "pad": "LB", "stick": "Button 5", "cabinet": "Button 4"}
    key, said = words.get(driver.page.device, "Backspace"), spoken(driver)
    assert shows(driver, key)
    assert key in said
    assert key != "Backspace" or "Hear it again: R." in said


def test_left_and_right_turn_the_pages(driver):
    press(driver, "help")
    for key, title in ((pygame.K_LEFT, "About"), (pygame.K_RIGHT, "Crack the code")):
        driver.key(key)
        assert _title(driver) == title


@pytest.mark.parametrize(("mode", "title"), [("hard", "Crack"), ("digits", "Circle")])
def test_pause_opens_the_page_of_the_game_in_play(launch, mode, title):
    press(driver := launch(mode=mode), "pause", "help")
    assert _title(driver).startswith(title)


@pytest.mark.parametrize(
    ("mode", "taught", "left_out"),
    [
        ("digits", ["Coder"], ["Classic", "Hard", "Daily", "solid pin"]),
        (
            "hard",
            [_most_left(HARD, "11234"), "10 minutes"],
            ["Coder", "Daily", "5 minutes", "Classic"],
        ),
    ],
)
def test_a_kiosk_teaches_only_the_games_that_it_offers(launch, mode, taught, left_out):
    driver = launch(kiosk=KioskConfig(modes=(mode,)))
    driver.open(routes.Help())
    driver.step(0.6)
    press(driver, *["page-more"] * len(PAGES))
    said = spoken(driver)
    assert [words for words in taught + left_out if words in said] == taught
