import shutil

import pytest

from game.play.safes.campaign import campaign
from game.scenes import routes
from game.solver.reasoning.misfit import misfit
from game.text.games import rows_words
from game.text.reasoning import misfit_text
from game.text.symbols import code_words, plain
from tests.hands import Finger
from tests.support import on, press, shows, spoken

SAFE = campaign()[1]


@pytest.fixture
def driver(launch):
    driver = launch(mode="safes")
    press(driver, "next", "skip")
    return driver


def test_every_row_is_read_out_and_the_answer_is_not(driver):
    said = spoken(driver)
    assert all(plain(row) in said for row in rows_words(SAFE.variant, SAFE.rows))
    assert code_words(SAFE.variant, SAFE.answer) not in said


def test_a_wrong_answer_shows_the_first_row_it_contradicts_and_play_goes_on(driver):
    hands = Finger(driver)
    hands.guess("222")
    assert shows(driver, "wrong answer")
    assert shows(driver, misfit_text(SAFE.variant, misfit(SAFE.evidence, "222")))
    hands.press("clear")
    hands.guess(SAFE.answer)
    assert driver.route.attempt.stars == 2


def test_a_half_done_safe_and_its_notes_survive_a_kill(driver, launch, tmp_path, tmp_path_factory):
    Finger(driver).guess("222")
    press(driver, "clear", "notes", "note-code-3", "note-1-2", "notes", "key-1")
    before = driver.route.session.view
    # What is on disk while the game still runs is all that a kill would leave.
    left = shutil.copytree(tmp_path, tmp_path_factory.mktemp("killed"), dirs_exist_ok=True)
    driver = launch(left, mode="safes")
    press(driver, "next")
    assert driver.route.session.view == before
    assert (before.draft.notes.crossed, before.draft.notes.barred, before.worth) == (
        "3",
        {(1, "2")},
        2,
    )


def test_tidying_up_is_free_and_each_hint_names_its_price_first(driver):
    def go_on(control="hint-next"):
        press(driver, control)
        driver.settle()
        return driver.route.session.view

    assert not go_on("hint").draft.notes
    assert shows(driver, "free")
    assert (go_on().draft.notes.crossed, go_on().worth) == ("3", 3)
    assert shows(driver, "costs one star")
    assert go_on().worth == 2
    for _ in range(8):
        notes = go_on("hint-next" if "hint-next" in driver.page.controls else "hint").draft.notes
    assert "".join(map(notes.ticked, range(SAFE.variant.length))) == SAFE.answer


def test_a_hint_brings_back_the_wiped_marks_that_it_rests_on(driver):
    for control in ("hint", "hint-next", "notes", "note-wipe", "notes", "hint", "hint-next"):
        press(driver, control)
        driver.settle()
    assert "3" in driver.route.session.view.draft.notes.crossed


def test_giving_up_earns_nothing_and_show_me_how_ends_on_the_code(driver):
    press(driver, "pause", "give-up", "choice-0")
    assert driver.route.attempt.stars == 0
    press(driver, "how")
    for _ in range(10):
        if on(driver, routes.ShowHow):
            said = spoken(driver)
            press(driver, "next")
    assert on(driver, routes.SafeResult)
    assert code_words(SAFE.variant, SAFE.answer) in said


def test_an_endless_safe_leads_to_one_a_level_up(launch):
    driver = launch(mode="safes")
    for level, control in ((1, "endless"), (2, "next")):
        press(driver, control)
        driver.until(lambda: on(driver, routes.SafeBoard))
        assert driver.route.session.view.level == level
        Finger(driver).guess(driver.app.profile.store.unfinished()[0].safe.answer)


def test_going_back_from_an_empty_row_puts_the_hint_away(driver):
    press(driver, "hint")
    driver.settle()
    assert "hint-close" in driver.page.controls
    press(driver, "delete")
    assert "hint-close" not in driver.page.controls
