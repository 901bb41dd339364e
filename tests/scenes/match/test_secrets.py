"""Whoever watches, listens or counts presses learns nothing of a secret or a PIN."""

from itertools import groupby, permutations

import pygame
import pytest

from game.play.match.dial import Dial
from game.rules.feedback import Clue, feedback
from game.rules.variant import DIGITS
from game.scenes import routes
from game.ui.desk.envelope import WINDOW
from tests.hands import Finger, Keyboard, Mouse
from tests.matches import (
    count,
    enter_covered,
    give_clue,
    hold_envelope,
    match,
    set_secret,
    sit_down,
    start_match,
    window,
)
from tests.support import on, press, spoken


class Onlooker:
    """Keeps every frame, and all that could be heard."""

    def __init__(self, driver):
        self.driver, self.frames, frame = driver, [], driver.app.frame

        def watched():
            frame()
            self.frames.append((driver.route.__class__, driver.app.window.canvas.copy()))

        driver.app.frame = watched
        driver.said.clear()
        driver.heard.clear()

    def leave(self):
        del self.driver.app.frame

    def notes(self):
        return self.frames, (list(self.driver.said), sorted(self.driver.heard))


def changed(one, other):
    same = pygame.mask.from_threshold(one, (0, 0, 0), (1, 1, 1, 255), other)
    same.invert()
    return same.get_bounding_rects()


def assert_only_the_window_differs(first, second):
    (frames, heard), (other_frames, other_heard) = first, second
    assert heard == other_heard
    boxes = [
        (route, box)
        for (route, one), (_, other) in zip(frames, other_frames, strict=True)
        for box in changed(one, other)
    ]
    assert boxes, "the two secrets should look different somewhere"
    for _, on_screen in groupby(boxes, key=lambda found: found[0]):
        first_box, *rest = (box for _, box in on_screen)
        around = first_box.unionall(rest)
        assert around.w <= WINDOW[0]
        assert around.h <= WINDOW[1]


def start_dials_at(monkeypatch, starts):
    starts = iter(starts)
    monkeypatch.setattr("secrets.choice", lambda choices: next(starts))


def same_presses(hands, digits, turns):
    """Keys are pressed for the digits. A dial is turned alike each time."""
    if isinstance(hands, Finger | Keyboard):
        hands.enter(digits)
        return
    for _ in digits:
        if isinstance(hands, Mouse):
            hands.press(*["dial-more"] * turns, "dial-keep")
        else:
            hands.push(*["RIGHT"] * turns, "SELECT")


def test_from_the_first_digit_on_only_the_window_depends_on_the_secret(pick_up, monkeypatch):
    def watch(secret, starts):
        hands = pick_up()
        driver = hands.driver
        driver.app.profile.change(match_clues="coder")
        for old in driver.app.profile.store.unfinished():
            driver.app.profile.abandon(old)
        start_dials_at(monkeypatch, starts)
        start_match(hands)
        driver.settle()
        onlooker = Onlooker(driver)
        same_presses(hands, secret, 1)
        hands.use("CHECK", "check")
        assert match(driver).game.tables[0].secret == secret
        driver.step(1)
        hands.guess("1234")
        driver.step(0.5)
        hold_envelope(hands, True)
        assert window(driver).secret == secret
        driver.step(0.5)
        hold_envelope(hands, False)
        count(hands, 1)
        if hasattr(hands, "pad"):
            hands.pad.unplug()
        return onlooker.notes()

    assert_only_the_window_differs(watch("5246", "4133"), watch("8093", "7972"))


def test_a_coders_turn_is_the_same_for_secrets_that_give_one_clue(pick_up):
    def watch(secret):
        hands = pick_up()
        driver = hands.driver
        hands.press("digits")
        sit_down(driver, f"secret:{secret} guess:1234")
        driver.settle()
        onlooker = Onlooker(driver)
        give_clue(hands)
        driver.wait(0.6)
        played = match(driver)
        assert played.game.tables[0].rows[0].clue == Clue(1, 1)
        driver.app.profile.abandon(played)
        if hasattr(hands, "pad"):
            hands.pad.unplug()
        return onlooker.frames, (list(driver.said), list(driver.heard))

    assert_only_the_window_differs(watch("5246"), watch("2574"))


def test_whichever_digits_earned_a_clue_nothing_outside_the_window_shows_it(driver):
    """The 720 secrets that give this clue put its square and diamond under 12 pairs of digits."""

    def earners(secret):
        return tuple(
            (digit == own, digit in secret) for digit, own in zip("1234", secret, strict=True)
        )

    codes = map("".join, permutations(DIGITS.alphabet, 4))
    secrets = {earners(code): code for code in codes if feedback(code, "1234") == Clue(1, 1)}
    assert len(secrets) == 12

    def watch(secret):
        driver.app.nav.home()
        sit_down(driver, f"secret:{secret} guess:1234")
        driver.settle()
        onlooker = Onlooker(driver)
        give_clue(Keyboard(driver))
        driver.wait(0.5)
        onlooker.leave()
        driver.app.profile.abandon(match(driver))
        return onlooker.frames, (list(driver.said), list(driver.heard))

    first, *others = secrets.values()
    seen = watch(first)
    for secret in others:
        assert_only_the_window_differs(seen, watch(secret))


def test_the_pin_cannot_be_read_from_a_cursor_either(pick_up, monkeypatch):
    def watch(pin, starts):
        hands, tried = pick_up(), []
        hands.press("digits")
        hands.driver.open(routes.Pin(tried.append, lambda: None))
        hands.driver.settle()
        onlooker = Onlooker(hands.driver)
        start_dials_at(monkeypatch, starts)
        same_presses(hands, pin, 2)
        frames, heard = onlooker.notes()
        frames = frames.copy()
        hands.use("CHECK", "done")
        assert tried == [pin]
        if hasattr(hands, "pad"):
            hands.pad.unplug()
        return frames, heard

    first, second = watch("1100", "0099"), watch("8093", "7982")
    if any(changed(one, other) for (_, one), (_, other) in zip(first[0], second[0], strict=True)):
        assert_only_the_window_differs(first, second)
    assert first[1] == second[1]


def test_a_dial_starts_anywhere_so_counting_its_turns_tells_nothing():
    assert {Dial().turned(1, "0137").digit for _ in range(200)} == set("0137")
    assert [Dial("7").turned(by, "0137").digit for by in (1, -1)] == ["0", "3"]


def test_whoever_must_use_the_dial_finds_a_digit_on_it(hands):
    start_match(hands)
    hands.driver.settle()
    has_keys = isinstance(hands, Finger | Keyboard)
    assert window(hands.driver).secret[0].isdigit() != has_keys


def test_a_dealt_number_is_shown_to_its_owner_before_play(driver):
    sit_down(driver, "")
    press(driver, "deal")
    dealt = window(driver).secret
    assert on(driver, routes.SecretEntry)
    press(driver, "check")
    assert match(driver).game.tables[0].secret == dealt


def test_sealing_keeps_the_digit_that_the_dial_stands_at(driver):
    sit_down(driver, "")
    driver.type_code("524")
    Keyboard(driver).push("RIGHT")
    shown = window(driver).secret
    Keyboard(driver).push("CHECK")
    assert match(driver).game.tables[0].secret == shown


def test_a_repeated_digit_is_refused_without_being_named(driver):
    sit_down(driver, "")
    enter_covered(Keyboard(driver), "7")
    spoken(driver)
    driver.type_code("7")
    assert "7" not in spoken(driver)
    assert window(driver).secret == "7..."


def test_against_the_computer_a_pad_picks_from_plain_keys(driver, plug):
    hands = plug(driver)
    hands.press("digits", "alone")
    hands.guess("1234")
    hands.guess(match(driver).game.tables[0].secret)
    hands.use("CHECK", "next")
    assert "dial-keep" not in driver.page.controls
    set_secret(hands, "0395")
    assert match(driver).game.tables[0].secret == "0395"


@pytest.mark.parametrize("leave", ["pause", "focus"])
def test_a_pause_hides_a_secret_that_is_being_chosen(driver, leave):
    sit_down(driver, "")
    press(driver, "deal")
    if leave == "focus":
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        driver.step()
    else:
        press(driver, "pause")
    assert window(driver) is None
    press(driver, "resume")
    assert window(driver).secret == "...."
