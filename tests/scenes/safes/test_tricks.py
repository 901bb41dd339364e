"""Safes under trick locks, and every lesson, played on the screen."""

import pygame
import pytest

from game.play.safes.campaign import chapters, doors, safe_at
from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.locks import last_try
from game.rules.safe import SAFE_LOCKS
from game.scenes import routes
from game.system.audio import lock_sound
from game.text.locks import plaque_text, safe_rule
from game.text.symbols import plain
from scripts.harness.exhibits.safes import lesson_presses
from scripts.harness.gallery import EXHIBITS
from tests.hands import Finger
from tests.inspection import faults_of_layout
from tests.support import on, press, shows, spoken

FIRST = {chapter.name: doors(index)[0] for index, chapter in enumerate(chapters())}


def at_door(driver, door):
    safe, profile = safe_at(door), driver.app.profile
    attempt = Attempt(profile.new_id(), safe, profile.today(), Draft.empty(safe.variant), door)
    driver.app.nav.go(routes.SafeBoard(SafeSession(profile, attempt)))
    assert driver.page.controls
    driver.step()
    return safe


def view(driver):
    return driver.route.session.view


@pytest.mark.parametrize("lock", SAFE_LOCKS)
def test_a_lock_is_heard_and_its_rule_stays_on_screen_at_any_text_size(driver, lock):
    at_door(driver, FIRST[lock])
    driver.wait(2)
    assert lock_sound(lock) in driver.heard
    assert safe_rule(lock) in spoken(driver)
    for text_size in (100, 200):
        driver.app.profile.change(text_size=text_size)
        driver.app.stage.expose()
        for control in ("key-1", "notes", "notes", "hint"):
            press(driver, control)
            driver.settle()
            assert shows(driver, safe_rule(lock)), (text_size, control)
        driver.key(pygame.K_n)
        driver.key(pygame.K_n)


@pytest.mark.parametrize("lock", [*SAFE_LOCKS, "mixed"])
def test_hints_alone_open_a_trick_safe(driver, lock):
    at_door(driver, FIRST[lock] + 2)
    for _ in range(60):
        if not on(driver, routes.SafeBoard):
            break
        draft = view(driver).draft
        ticks = [draft.notes.ticked(slot) for slot in range(draft.variant.length)]
        if "." not in draft.slots:
            driver.key(pygame.K_RETURN)
        elif all(ticks):
            driver.guess("".join(ticks))
        else:
            press(driver, "hint-next" if "hint-next" in driver.page.controls else "hint")
            driver.settle()
    assert (driver.route.attempt.cracked, driver.route.attempt.slips) == (True, 0)


def test_the_plaque_is_read_out(driver):
    safe = at_door(driver, FIRST["plaque"])
    assert plain(plaque_text(safe.variant, safe.plaque)) in spoken(driver)


def test_every_device_can_stamp_a_suspect_for_nothing(hands):
    at_door(hands.driver, FIRST["liar"])
    hands.press("liar", "liar")
    assert (view(hands.driver).draft.notes.suspect, view(hands.driver).worth) == (1, 3)


def test_a_tap_on_a_row_stamps_it_and_another_takes_the_stamp_off(driver):
    at_door(driver, FIRST["liar"])
    x, y = driver.page.find("stamp-2").rect.center
    for suspect in (2, None):
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            driver.post_finger(kind, (x / 800, y / 480))
        driver.step(0.5)
        assert view(driver).draft.notes.suspect == suspect


def test_a_bad_last_try_shows_the_codes_it_leaves_and_a_good_one_adds_a_row(driver):
    safe, hands = at_door(driver, FIRST["last-try"]), Finger(driver)
    evidence, good = safe.evidence, last_try.good_try(safe.evidence)
    alike = (symbol * safe.variant.length for symbol in safe.variant.alphabet)
    bad = next(guess for guess in alike if len(last_try.left_after(evidence, guess)) > 1)
    hands.guess(bad)
    shown = [case.slots for case in driver.app.nav.top.coach.showing.beat.cases]
    assert (shown, view(driver).worth) == (list(last_try.left_after(evidence, bad)), 2)
    hands.press("hint-next", "clear")
    hands.guess(good)
    assert view(driver).rows[-1].guess == good
    hands.guess(last_try.left_after(evidence, good)[0])
    assert driver.route.attempt.stars == 2


def test_a_safe_of_digits_speaks_of_pins(driver):
    at_door(driver, 50)
    said = spoken(driver)
    assert "pin" in said
    assert not any(shape in said for shape in ("square", "diamond", "circle"))


@pytest.mark.parametrize("chapter", range(len(chapters())))
def test_a_lesson_asks_something_fits_the_smallest_screen_and_leads_on(driver, chapter):
    driver.open(routes.SafeLesson(doors(chapter)[0]))
    presses = lesson_presses(chapter)
    assert any(control.startswith("key-") for control in presses)
    for control in presses:
        assert not list(faults_of_layout(driver.page, may_scroll=False))
        press(driver, control)
    assert shows(driver, "cracked")
    press(driver, "next")
    assert on(driver, routes.Menu if chapter else routes.SafeBoard)


def test_a_wrong_case_in_a_lesson_is_told_why_it_fails(driver):
    EXHIBITS["SafeLesson-cases"](driver)
    right = lesson_presses(6)
    press(driver, next(c for c in driver.page.controls if c.startswith("key-") and c not in right))
    assert shows(driver, "would")
    assert "next" not in driver.page.controls
