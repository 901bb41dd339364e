"""Whole matches through the real loop: on every device with the presses counted, and by ear."""

import re
from itertools import permutations

import pygame
import pytest

from game.app.dispatch import Dispatcher
from game.input.actions import Pointer, Press, Stroke
from game.rules.feedback import Clue
from game.scenes import routes
from tests.hands import Cabinet, Finger, Keyboard, Mouse
from tests.matches import give_clue, match, set_secret, sit_down
from tests.solver.naive import score
from tests.support import on, spoken

GAMES = (("5246", ("1234", "7890", "5264", "5246")), ("0395", ("3059", "0395")))


@pytest.fixture
def presses(monkeypatch):
    """Do something, and give the number of keys, buttons, pushes and taps that it took."""
    downs, handle = [], Dispatcher.handle

    def counted(dispatcher, item):
        if isinstance(item, Press) or (isinstance(item, Pointer) and item.stroke is Stroke.DOWN):
            downs.append(item)
        handle(dispatcher, item)

    def count(act, *arguments):
        downs.clear()
        act(*arguments)
        return len(downs)

    monkeypatch.setattr(Dispatcher, "handle", counted)
    return count


@pytest.fixture
def seat_two(launch, kiosk, plug):
    def seat(device):
        if device == "cabinet":
            driver = kiosk(input_profile="cabinet")
            Cabinet(driver).push("SELECT")
            driver.app.profile.change(match_clues="coder")
            return Cabinet(driver, 0), Cabinet(driver, 1)
        driver = launch()
        if device in ("pads", "sticks"):
            return [plug(driver, bare=device == "sticks") for _ in range(2)]
        return [{"touch": Finger, "mouse": Mouse, "keyboard": Keyboard}[device](driver)] * 2

    return seat


@pytest.mark.parametrize(
    ("device", "longest_guess"),
    [("touch", 5), ("mouse", 5), ("keyboard", 5), ("pads", 12), ("sticks", 12), ("cabinet", 12)],
)
def test_a_whole_match_takes_few_presses(seat_two, presses, device, longest_guess):
    seats = seat_two(device)
    driver, guesses, clues = seats[0].driver, [], []
    seats[0].press("digits")
    assert presses(seats[0].use, "CHECK", "start") == 1
    for number, (secret, tries) in enumerate(GAMES):
        decoder, coder = seats[number], seats[1 - number]
        set_secret(coder, secret)
        for guess in tries:
            guesses.append(presses(decoder.guess, guess))
            if guess != secret:
                clues.append(presses(give_clue, coder))
        assert on(driver, routes.Verdict)
        decoder.use("CHECK", "next")

    assert on(driver, routes.MatchResult)
    assert max(guesses) == longest_guess
    assert max(clues) == (4 if longest_guess == 5 else 7)
    played = match(driver)
    assert (played.winner, played.guesses_used(0), played.guesses_used(1)) == (1, 4, 2)
    assert [(game.tables[0].wrong_rows, game.tables[0].looks) for game in played.games] == [
        ((), 3),
        ((), 1),
    ]


def test_no_clue_takes_more_than_seven_presses_on_a_stick(driver, plug, presses):
    stick, taken = plug(driver, bare=True), {}
    for clue in (Clue(exact, misplaced) for exact in range(4) for misplaced in range(5 - exact)):
        sit_down(driver, "secret:5246 guess:1234")
        taken[clue] = presses(give_clue, stick, clue)
        assert match(driver).game.tables[0].rows[0].clue == clue
        driver.app.profile.abandon(match(driver))
    assert (min(taken.values()), max(taken.values())) == (5, 7)
    assert all(taken[clue] <= 6 for clue in taken if max(clue.exact, clue.misplaced) <= 2)


def _tab_to(driver, words):
    """Tab until a control is named, and press it."""
    spoken(driver)
    for _ in range(30):
        driver.key(pygame.K_TAB)
        if words in spoken(driver):
            driver.key(pygame.K_SPACE)
            return
    raise AssertionError(f"nothing is called {words}")


def _digits(said, lead):
    return re.search(rf"{lead} ((?:\d, ){{3}}\d)", said)[1].replace(", ", "")


def _count(said, shape):
    return int((re.search(rf"Clue: [^.]*?(\d) {shape}", said) or (0, 0))[1])


def test_a_match_is_played_from_the_narration_alone(launch):
    driver = launch(narrate=True)
    _tab_to(driver, "Circle Diamond Square")
    assert "Start match" in spoken(driver)
    driver.key(pygame.K_RETURN)
    codes = []
    for _ in range(60):
        driver.wait(0.6)
        said = spoken(driver)
        if "wins the match" in said or "The match is a draw" in said:
            break
        if row := re.search(r"Row \d: .*?Clue: [^.]*\.", said):
            clue = Clue(_count(row[0], "square"), _count(row[0], "diamond"))
            codes = [code for code in codes if score(code, _digits(row[0], ":")) == clue]
        if "choose a secret" in said:
            codes = ["".join(code) for code in permutations("0123456789", 4)]
            _tab_to(driver, "Pick for me")
            _tab_to(driver, "Seal it")
        elif "make a guess" in said:
            driver.guess(codes[len(codes) // 3])
        elif "give the clue" in said:
            assert "Your secret" not in said
            _tab_to(driver, "Say it aloud")
            told = spoken(driver)
            clue = score(_digits(told, "Your secret:"), _digits(told, "The guess:"))
            driver.guess(f"{clue.exact}{clue.misplaced}")
        else:
            assert "cracked the number" in said
            driver.key(pygame.K_RETURN)

    played = match(driver)
    assert played.over
    assert all(game.tables[0].cracked and not game.tables[0].wrong_rows for game in played.games)
