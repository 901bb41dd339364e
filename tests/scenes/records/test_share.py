import re
from dataclasses import replace
from datetime import timedelta

import pygame
import pytest

from game.rules.puzzle import puzzle_id
from game.rules.variant import CLASSIC
from game.scenes import routes
from game.scenes.records import share
from game.text import formats
from game.text.games import clue_words, share_text
from scripts.harness.driver import NOON
from scripts.harness.gallery import EXHIBITS
from tests.support import game, on, press, shows, win


def _enter_puzzle(driver, text):
    press(driver, "free", "puzzle")
    driver.write(text)
    driver.key(pygame.K_RETURN)


def test_the_clipboard_and_the_qr_code_get_the_same_text(board, monkeypatch):
    copied, drawn, draw = [], set(), share.qr_picture
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    monkeypatch.setattr(share, "qr_picture", lambda text, px: drawn.add(text) or draw(text, px))
    win(board, after=1)
    text = share_text("Classic", game(board))
    press(board, "share")
    board.settle()
    press(board, "copy")
    assert copied == [*drawn] == [f"{text}\n{board.route.prizes[0]}"]


def test_a_share_carries_the_medal_and_the_streak(launch):
    win(launch(mode="daily", start=NOON - timedelta(1)))
    win(driver := launch(mode="daily"))
    assert shows(driver, "2 days in a row")
    press(driver, "share")
    driver.settle()
    assert driver.app.nav.top.text.endswith("Bronze medal, Streak: 2")


def test_a_rush_is_shared_as_its_score_and_a_mark_for_each_safe(driver):
    EXHIBITS["RushResult"](driver)
    driver.wait(1)
    press(driver, "share")
    assert driver.app.nav.top.text.split("\n")[1:] == [
        "1,000 points",
        "●●●●●×●●●",
        "Most in a row: 5",
    ]


@pytest.mark.parametrize(
    ("result", "flag", "mark"),
    [
        ("HeistResult", "shared", "Friend’s Heist"),
        ("HeistResult", "restored", "From a backup"),
        ("RushResult", "restored", "From a backup"),
        ("Results", "restored", "From a backup"),
    ],
)
def test_a_share_says_when_its_codes_may_have_been_known(driver, result, flag, mark):
    EXHIBITS[result](driver)
    played = driver.route.record.game
    for known in (False, True):
        driver.open(routes.Share(replace(played, **{flag: known})))
        driver.settle()
        assert (mark in driver.app.nav.top.text) is known
        assert shows(driver, mark) is known


def test_it_speaks_the_pins_and_spells_the_id(board):
    win(board, after=1)
    played = game(board)
    press(board, "share")
    said = board.app.nav.top.announcement()
    assert all(clue_words(CLASSIC, row.clue) in said for row in played.rows)
    assert formats.sequence([*puzzle_id(CLASSIC, played.secret).replace("-", "")]) in said


def test_a_clipboard_that_cannot_be_reached_is_explained(board, monkeypatch):
    def refuse(text):
        raise pygame.error

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    win(board)
    press(board, "share", "copy")
    assert shows(board, "clipboard", "cannot")


@pytest.mark.parametrize("mode", ["hard", "digits"])
def test_a_friend_plays_the_same_code_unranked_from_its_id(launch, tmp_path, mode):
    win(driver := launch(mode=mode))
    first = game(driver)
    press(driver, "share")
    shown = re.search(r"\w{4}-\w{4}", driver.text)[0]

    driver = launch(tmp_path / "friend")
    _enter_puzzle(driver, f" {shown.lower().replace('-', ' ')} ")
    assert (game(driver).variant, game(driver).secret) == (first.variant, first.secret)
    win(driver)
    assert not game(driver).ranked


def test_a_mistyped_id_is_refused(driver):
    right = puzzle_id(CLASSIC, "3632")
    _enter_puzzle(driver, right[:-1] + ("A" if right[-1] != "A" else "B"))
    assert on(driver, routes.TextEntry)
    assert shows(driver, "not right")
