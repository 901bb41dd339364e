"""The live locks, played through the real loop."""

import json
from dataclasses import replace

import pytest

from game.cli import main
from game.play.rounds.games import Games
from game.rules.ids import find_id
from game.rules.locks import LOCKS
from game.rules.puzzle import read_puzzle_id
from game.rules.round import Kind, Round
from game.rules.variant import custom
from game.scenes import routes
from game.solver.advice import Advice
from game.solver.search import run
from game.text.games import share_text
from game.text.locks import lock_rule

TRICKS = [lock for lock in LOCKS if lock != "plain"]


def begin(driver, lock, kind=Kind.NORMAL):
    games = Games(driver.app.profile)
    game = games.deal(custom(4, 6, repeats=True, limit=15, lock=lock), kind, "1614")
    session = games.session(replace(game, seed=1))
    driver.open(routes.Board(session))
    driver.step(0.6)
    return session


def guess(driver, *codes):
    for code in codes:
        driver.tap(*(f"key-{symbol}" for symbol in code), "check")


@pytest.mark.parametrize("lock", TRICKS)
def test_a_lock_is_cracked_from_its_counter_and_then_owns_up(driver, lock):
    session = begin(driver, lock)
    assert "NEW LOCK" in driver.text
    assert lock_rule(lock) in " ".join(driver.said)
    while not session.result:
        guess(driver, session.view.reading.few(2000)[0])
        reading = session.view.reading
        for count, cracked in zip(reading.counts[-1], reading.cracked, strict=True):
            assert cracked or f"{count:,} code" in driver.said[-1]
    driver.settle()
    assert session.result.game.cracked
    assert "medal" not in driver.text.lower()
    assert driver.app.profile.store.games(Round).record(session.round.id).skill is None
    driver.tap("review")
    assert isinstance(driver.route, routes.LockStory)
    begin(driver, lock)
    assert "NEW LOCK" not in driver.text


def test_late_pins_are_spoken_when_they_arrive_and_not_before(driver):
    begin(driver, "late")
    guess(driver, "1122")
    assert not any("solid" in line for line in driver.said)
    guess(driver, "3345")
    assert "Row 1: circle, circle, square, square. 1 solid pin, 1 hollow pin." in driver.said


def test_each_twin_has_its_own_notes_which_are_saved(driver):
    session = begin(driver, "twins")
    guess(driver, "1122")
    session.edit(session.view.draft.cycle_note("3"))
    driver.tap("twin-1")
    assert not session.view.draft.notes
    session.edit(session.view.draft.cycle_note("4"))
    driver.tap("twin-0")
    assert session.view.draft.notes.crossed == "3"
    guess(driver, "1614")
    session.save()
    saved = driver.app.profile.store.games(Round).saved("custom")
    assert (saved.draft.twin, saved.draft.notes.crossed) == (True, "4")
    assert saved.codes == session.round.codes


def test_the_liar_is_stamped_and_unmasked(driver):
    session = begin(driver, "liar")
    guess(driver, "1122", "3345", "1462")
    driver.tap("liar", "liar")
    assert session.view.draft.notes.suspect == 1
    (lie,) = (n for n, row in enumerate(session.view.rows, 1) if not row.fits("1614"))
    guess(driver, "1614")
    driver.settle()
    assert f"Row {lie} was the liar." in driver.text


@pytest.mark.parametrize("lock", ["liar", "twins"])
def test_hints_say_that_they_cannot_serve_and_cost_nothing(driver, lock):
    session = begin(driver, lock)
    guess(driver, "1122")
    driver.tap("hint")
    assert driver.said[-1] == "Hints do not work on this lock."
    assert not session.round.hinted


@pytest.mark.parametrize("lock", TRICKS)
def test_a_warning_comes_for_just_the_guesses_that_cannot_win(driver, lock):
    session = begin(driver, lock, Kind.PRACTICE)
    guess(driver, "1122", "3345")
    winners = session.view.reading.few(2000)
    for code in (winners[0], winners[-1], "1122", "2222", "6543"):
        driver.tap(*(f"key-{symbol}" for symbol in code))
        assert ("be the code" in driver.text or "were the code" in driver.text) != (code in winners)
        driver.tap("clear")


@pytest.mark.parametrize("lock", ["rust", "plaque", "late", "shifty"])
def test_a_hint_s_guess_fits_and_claims_no_more(driver, lock):
    session = begin(driver, lock)
    guess(driver, "1122", "3345")
    while not isinstance(hint := run(session.hint()), Advice):
        session.take(hint)
    assert hint.guess in session.view.reading.few(2000)
    assert (hint.optimal, hint.most_left) == (False, None)


@pytest.mark.parametrize("lock", ["twins", "liar", "shifty", "plaque"])
def test_a_friend_s_id_gives_the_very_same_lock(driver, lock):
    games = Games(driver.app.profile)
    dealt = (games.deal(custom(4, 6, repeats=True, limit=4, lock=lock)) for _ in range(9))
    game = replace(next(game for game in dealt if game.seed), guesses=("1122", "3345", "1462"))
    again = games.puzzle(find_id(read_puzzle_id, share_text("", game))).round
    assert replace(again, guesses=game.guesses).positions == game.positions


@pytest.mark.parametrize(("lock", "codes"), [("shifty", 1), ("twins", 2)])
def test_history_prints_the_codes_that_opened_the_door(driver, tmp_path, capsys, lock, codes):
    session = begin(driver, lock)
    while not session.result:
        guess(driver, session.view.reading.few(2000)[-1])
    assert main(["history", "--data-dir", str(tmp_path)]) == 0
    (game,) = json.loads(capsys.readouterr().out)
    assert game["lock"] == lock
    assert len(set(game["secret"].split()) & set(game["guesses"])) == codes
