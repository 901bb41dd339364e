"""Steps drawn on the board, through Show me how."""

from itertools import pairwise

import pygame
import pytest

from game.play.safes.campaign import campaign, safe_at
from game.play.safes.lessons import proof
from game.rules.notes import MANY
from game.scenes import routes
from game.scenes.parts.beats import step_marks
from game.solver import Rule
from game.solver.search import run
from game.text.symbols import code_words, plain
from game.ui.board.marks import WIRES_RUN
from scripts.harness.gallery import EXHIBITS
from tests.inspection import faults_of_layout
from tests.support import on, press, shows, spoken


def showing(driver):
    return driver.app.nav.top.showing


def opened(driver, door):
    driver.open(routes.ShowHow(campaign()[door]))
    driver.settle()
    return driver


def test_pins_light_then_wires_run_then_the_marks_land(driver):
    opened(driver, 1).page.controls["next"].command()
    driver.app.nav.top.stale = True
    marks, frames = showing(driver).marks, []
    for moment in (marks.start, marks.wires - 0.05, marks.lands - 0.05, marks.lands + 0.5):
        driver.step(max(0.001, moment - driver.app.clock.now))
        frames.append(driver.page.sprites(driver.app.clock.now))
    assert marks.pegs
    assert all(before != after for before, after in pairwise(frames))
    assert showing(driver).beat.notes.crossed


@pytest.mark.parametrize("door", [30, 72, 97, 120])
def test_a_proof_fits_the_smallest_screen_and_marks_only_what_is_true(driver, door):
    code, notes = campaign()[door].answer, None
    opened(driver, door)
    while not showing(driver).ended:
        press(driver, "next")
        assert not list(faults_of_layout(driver.page, may_scroll=False))
        notes = showing(driver).beat.notes
        assert all(notes.allows(slot, symbol) for slot, symbol in enumerate(code))
        assert all(least <= code.count(s) <= min(most, MANY) for s, (least, most) in notes.counts)
    assert "".join(map(notes.ticked, range(len(code)))) == code
    assert code_words(campaign()[door].variant, code) in plain(spoken(driver))


def test_a_case_opens_step_by_step_in_amber_and_leaves_no_mark(driver):
    EXHIBITS["ShowHow-cases"](driver)
    weighing = showing(driver).beat
    assert len(weighing.cases) > 1
    press(driver, "case-0")
    assert shows(driver, "what if")
    for _ in weighing.cases[0].chain:
        press(driver, "next")
        assert showing(driver).pads().marks.ink == "accent"
        assert showing(driver).pads().settled == weighing.before
        assert shows(driver, "would")
    assert shows(driver, "cannot be")
    press(driver, "next")
    assert showing(driver).beat is weighing
    assert driver.page.interaction.focus == "case-0"


def test_back_leaves_an_open_case_before_it_leaves_the_proof(driver):
    EXHIBITS["ShowHow-case"](driver)
    driver.key(pygame.K_ESCAPE)
    assert "case-0" in driver.page.controls
    driver.key(pygame.K_ESCAPE)
    assert not on(driver, routes.ShowHow)


def test_a_press_while_the_proof_is_being_found_is_not_lost(driver):
    driver.app.nav.go(routes.ShowHow(campaign()[120]))
    driver.page.controls["next"].command()
    driver.settle()
    assert showing(driver).beat.step == run(proof(campaign()[120]))[0][0]


def test_every_device_can_open_a_case(hands):
    EXHIBITS["ShowHow-cases"](hands.driver)
    hands.press("case-1", "next")
    assert showing(hands.driver).in_case


def test_a_peg_that_is_out_of_its_slot_is_marked_when_a_step_passes_over_it():
    step = next(s for s in run(proof(campaign()[99]))[0] if s.rule is Rule.SOLIDS_FORCED)
    (seen,) = step.evidence
    others = {(seen.row, slot) for slot in range(len(seen.played.guess)) if slot not in seen.pegs}
    assert step_marks(step).spent == others
    assert any(step.before.bounds(seen.played.guess[slot])[1] for _, slot in others)


def test_wires_run_from_a_plaque(driver):
    driver.open(routes.ShowHow(safe_at(150)))
    driver.settle()
    press(driver, "next")
    marks = showing(driver).marks
    assert marks.plaque and not marks.rows
    early, late = (driver.page.sprites(marks.wires + WIRES_RUN * t) for t in (0.3, 0.6))
    assert early != late


def test_rows_that_are_only_supposed_true_are_not_ticked_and_clear_nobody(driver):
    driver.open(routes.ShowHow(safe_at(160)))
    driver.settle()
    press(driver, "next", "case-0")
    while showing(driver).in_case:
        marks = showing(driver).marks
        assert marks.doubted == set(range(len(safe_at(160).rows))) and marks.suspect is None
        press(driver, "next")
