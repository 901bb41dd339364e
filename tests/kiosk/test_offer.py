"""Every screen that a visitor can reach keeps to what the kiosk offers."""

import re
from collections import Counter

import pytest

from game.app.screens import PRESENTATIONS
from game.play.modes import menu_modes
from game.play.settings import NO_NAME
from game.rules.puzzle import puzzle_id
from game.rules.variant import CLASSIC, HARD
from game.scenes import routes
from game.scenes.kiosk.attract import Act
from game.text.symbols import plain
from tests.inspection import audible
from tests.support import on, press, win

# Changed settings make no new screens, and in German no title would be found.
_ONLY_LOOKED_AT = (routes.Settings, routes.Language, routes.TextEntry)
_TURNS = 12


def walk(driver, pressed=None):
    """Press every control of every kind of screen, depth first, giving each screen that is met."""
    nav, kind = driver.app.nav, type(driver.route)
    pressed = Counter() if pressed is None else pressed
    stack = list(nav.stack)
    yield kind
    while kind not in _ONLY_LOOKED_AT:
        nav.stack = list(stack)
        driver.step(0.7)
        if type(driver.route) is not kind:
            return
        for name in driver.page.controls:
            turns = _TURNS if name == "next" or name.endswith("-more") else 1
            if name not in ("finish", "back") and pressed[kind, name] < turns:
                break
        else:
            return
        pressed[kind, name] += 1
        press(driver, name)
        driver.step(0.7)
        if type(driver.route) is kind:
            stack = list(nav.stack)
            yield kind
        else:
            yield from walk(driver, pressed)


def words(driver):
    return plain(" ".join([driver.text, *audible(driver)]))


@pytest.mark.parametrize("extras", [True, False])
def test_a_kiosk_of_digits_shows_no_other_game(kiosk, extras):
    driver = kiosk(modes=("digits",), extra_games=extras)
    others = [PRESENTATIONS[name].title for name in menu_modes() if name != "digits"]
    foreign = re.compile(rf"\b({'|'.join(others)}|pins?|pegs?|symbols?)\b(?!-)", re.IGNORECASE)
    seen, faults = set(), set()
    for kind in walk(driver):
        seen.add(kind)
        faults |= {(kind.__name__, word.lower()) for word in foreign.findall(words(driver))}
    assert not faults
    assert {routes.Attract, routes.Help, routes.MatchLesson, routes.MatchSetup} <= seen
    assert routes.Tutorial not in seen


def test_hidden_extra_games_cannot_be_reached(kiosk):
    press(driver := kiosk(modes=("classic",), extra_games=False), "wake", "classic")
    win(driver)
    extras = {routes.FreePlay, routes.SetCode, routes.Watch}
    seen = set(walk(driver))
    driver.app.nav.home()
    seen |= set(walk(driver))
    assert not seen & extras
    assert {routes.Results, routes.Review, routes.Help, routes.Rankings} <= seen


@pytest.mark.parametrize(("modes", "listed"), [(("safes", "rush"), False), (("daily",), True)])
def test_free_play_is_listed_only_where_it_has_a_game(kiosk, modes, listed):
    press(driver := kiosk(modes=modes), "wake")
    assert ("free" in driver.page.controls) == listed


def test_with_no_names_no_score_is_listed_as_unsigned(kiosk):
    press(driver := kiosk(modes=("classic",), names=False), "wake", "classic")
    win(driver)
    press(driver, "back")
    assert {kind.__name__ for kind in walk(driver) if NO_NAME in words(driver)} == set()
    driver.app.end_visit()
    driver.until(lambda: driver.app.nav.top.act is Act.SCORES, 5)
    driver.step(1)
    assert ("1,300" in driver.text, NO_NAME in words(driver)) == (True, False)


@pytest.mark.parametrize(("variant", "opens"), [(CLASSIC, True), (HARD, False)])
def test_a_friends_puzzle_opens_only_a_game_on_offer(kiosk, variant, opens):
    press(driver := kiosk(modes=("classic",)), "wake", "free", "puzzle")
    driver.write(puzzle_id(variant, "1" * variant.length))
    press(driver, "done")
    assert on(driver, routes.Board) == opens
