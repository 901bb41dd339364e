"""Before and after a match: options, the lesson, the demonstration and the result."""

import random

import pytest
from pygame import Rect

from game.input.actions import Device
from game.play.match import lesson
from game.rules.match import Level, Seat, Setup
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.match.demonstration import DeskDemonstration
from game.solver.codes import possible
from game.ui.core import Interaction, Page
from scripts.harness.samples import WHOLE_MATCH
from tests.hands import Finger, Keyboard
from tests.inspection import faults_of_layout
from tests.matches import count, match, set_secret, sit_down
from tests.support import on, press, shows

PLAYERS = (Seat("PLAYER 1"), Seat("PLAYER 2"))


def begun(driver):
    press(driver, "start")
    return driver.route.session.view.setup


def test_one_press_begins_two_rounds_in_which_player_1_guesses_first(driver):
    press(driver, "digits")
    assert begun(driver) == Setup(PLAYERS, own_pads=True, first=0)
    set_secret(Keyboard(driver), "5246")
    assert driver.route.session.view.actor == 0


def test_a_kiosk_defaults_to_automatic_clues(kiosk):
    driver = kiosk()
    driver.app.nav.reset(routes.Menu(), routes.MatchSetup())
    driver.wait(0.6)
    setup = begun(driver)
    assert (setup.automatic, setup.counter) == (True, True)


def test_options_are_remembered(launch):
    driver = launch()
    press(driver, "digits", "options", "format-less", "counter", "player-1-less", "name-0")
    driver.write("Ana")
    press(driver, "done")
    press(driver := launch(), "digits")
    seats = (Seat("Ana"), Seat("COMPUTER", Level.PERFECT))
    assert begun(driver) == Setup(seats, race=True, counter=True, own_pads=True)


def test_two_players_of_one_name_are_refused(driver):
    driver.app.profile.change(first_seat="Ana", second_seat="ANA")
    press(driver, "digits", "start")
    assert on(driver, routes.MatchSetup)


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(driver):
    sit_down(driver, "secret:5246")
    driver.app.nav.home(routes.MatchSetup())
    driver.wait(0.6)
    press(driver, "start")
    assert match(driver).moves
    press(driver, "choice-0")
    assert not driver.app.profile.store.unfinished()


def test_the_lesson_teaches_two_counts_on_any_device_and_stores_nothing(hands):
    driver = hands.driver
    hands.press("digits", "lesson")
    count(hands, 2)
    assert shows(driver, "Only the 2 is in the right place. That makes 1 square.")
    count(hands, 1, 1)
    assert shows(driver, "Never say which digit earned what")
    hands.use("CHECK", "check")
    hands.guess(lesson.DECODER_SECRET)
    hands.use("CHECK", "done")
    assert on(driver, routes.MatchSetup)
    assert not driver.app.profile.store.unfinished()


def test_only_one_number_fits_the_lessons_clues():
    assert possible(DIGITS, lesson.GIVEN_ROWS, 2) == [lesson.DECODER_SECRET]


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)])
def test_the_demonstration_fits_at_every_step_and_has_no_controls(launch, size):
    style = launch(size=size).page.style
    demonstration = DeskDemonstration(random.Random(1))
    assert 15 < demonstration.seconds < 30
    for tenth in range(0, int(demonstration.seconds * 10), 3):
        page = Page(style, Interaction(), tenth / 10, Device.TOUCH, str)
        demonstration.build(style, 0, page.now).place(page, page_box(style))
        assert page.sprites(page.now)
        assert list(faults_of_layout(page, may_scroll=False)) == ["it has no control"]


def page_box(style):
    return Rect((0, 0), style.size).inflate(-16, -16)


def test_the_result_gives_the_head_to_head_and_a_review_for_each_decoder(driver):
    for _ in range(2):
        sit_down(driver, WHOLE_MATCH)
    press(driver, "next")
    assert shows(driver, "Bob wins the match", "Bob has won 2 of 2 matches")
    for seat, secret in enumerate(("5246", "0395")):
        press(driver, f"review-{seat}")
        assert driver.route.round.secret == secret
        press(driver, "back")


def test_a_doubled_press_skips_no_result_and_a_rematch_swaps_who_starts(driver):
    sit_down(driver, WHOLE_MATCH)
    Keyboard(driver).push("CHECK", "CHECK")
    assert on(driver, routes.MatchResult)
    Finger(driver).press("rematch")
    assert driver.route.session.view.setup.first == 1


def test_a_game_won_on_a_wrong_clue_is_named_not_counted(driver):
    misses = "guess:1234 clue:01 " * 7
    sit_down(driver, f"secret:5246 guess:5246 next secret:0395 {misses}guess:1234 clue:00 accept")
    press(driver, "next")
    assert shows(driver, "Game 2 was won on a wrong clue that was not challenged.")
