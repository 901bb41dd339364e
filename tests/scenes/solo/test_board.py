import pygame
import pytest

from game.rules.feedback import feedback
from game.scenes import routes
from game.system.audio import Sound
from game.text import formats
from game.text.board import draft_words
from game.text.symbols import symbol_name
from tests.hands import Keyboard, post_key
from tests.solver import naive
from tests.support import finished, game, miss, misses, on, press, shows, spoken, win


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("6 1", "61.."),
        ("KP_6 KP_1", "61.."),
        ("1 2 3 BACKSPACE", "12.."),
        ("1 2 3 ESCAPE", "...."),
        ("1 2 3 DELETE", "...."),
        ("ESCAPE ESCAPE BACKSPACE", "...."),
        ("1 P 2 P 3", "13.."),
    ],
)
def test_the_editing_keys(board, keys, row):
    for key in keys.split():
        post_key(pygame.KEYDOWN, key)
        board.step()
    assert on(board, routes.Board)
    assert game(board).draft.slots == row


def test_an_emptied_slot_leaves_the_others_and_is_filled_next(board):
    board.type_code("1234")
    board.click("slot-0", "slot-2")
    assert game(board).draft.slots == ".2.4"
    board.key(pygame.K_BACKSPACE)
    board.click("key-5", "key-6")
    assert game(board).draft.slots == "526."


@pytest.mark.parametrize("enter", ["RETURN", "KP_ENTER"])
def test_either_enter_checks_wherever_the_focus_is(board, enter):
    Keyboard(board).push(*misses(board)[0], "RIGHT", enter)
    assert len(game(board).guesses) == 1


@pytest.mark.parametrize(
    ("row", "key", "why"),
    [("1", "7", "1 to 6"), ("1", "8", "1 to 6"), ("1234", "5", "full"), ("123", "RETURN", "fill")],
)
def test_a_refusal_changes_nothing_and_says_why(board, row, key, why):
    board.type_code(row)
    Keyboard(board).push(key)
    assert (game(board).draft.symbols, game(board).guesses) == (row, ())
    assert shows(board, why)
    assert why in board.said[-1].lower()
    assert board.heard[-1] is Sound.REFUSE


def test_hard_takes_all_eight_symbols_and_doubles_the_score(launch):
    driver = launch(mode="hard")
    driver.guess("78781")
    driver.guess(game(driver).secret)
    assert game(driver).score.total == 2 * (1100 + 600)


@pytest.mark.parametrize(("mode", "size"), [("classic", "1,296"), ("hard", "32,768")])
def test_the_counter_shows_how_many_codes_fit(launch, mode, size):
    driver = launch(mode=mode)
    assert size in driver.app.nav.top.announcement()
    for _ in range(2):
        miss(driver)
        left = len(naive.fitting(game(driver).variant, game(driver).rows))
        assert f" {left:,} code" in spoken(driver)


def test_the_clock_runs_from_the_first_symbol_to_the_winning_check(board, tmp_path):
    board.wait(30, 5)
    board.type_code("1")
    board.key(pygame.K_ESCAPE)
    board.wait(65, 5)
    assert shows(board, "1:05")
    board.guess(game(board).secret)
    board.wait(20, 5)
    assert finished(tmp_path)[0].game.seconds == 65


def test_passing_the_cap_ends_the_bonus_and_not_the_game(board):
    miss(board)
    board.wait(400, 10)
    board.guess(game(board).secret)
    assert game(board).score.total == 900


def test_keys_in_one_frame_and_during_animations_all_count(board):
    guesses = (*misses(board, 3), game(board).secret)
    for guess in guesses:
        for key in ("6", "BACKSPACE", *guess, "RETURN"):
            post_key(pygame.KEYDOWN, key)
            post_key(pygame.KEYUP, key)
    board.step()
    assert game(board).guesses == guesses


def test_the_last_miss_ends_the_game_with_no_score_and_shows_the_code(board):
    miss(board, 10)
    assert on(board, routes.Results)
    assert (game(board).cracked, game(board).score.total) == (False, 0)
    names = (symbol_name(game(board).variant, symbol) for symbol in game(board).secret)
    assert ", ".join(names) in spoken(board).rpartition("code was")[2]


def test_pins_give_no_position_away_by_picture_motion_or_sound(launch):
    assert feedback("1553", "1234") == feedback("5354", "1234")
    seen = []
    for secret in ("1553", "5354"):
        driver, frames = launch(mode="classic", secret=secret), []
        driver.guess("1234")
        for _ in range(15):
            driver.step(0.08)
            frames.append(hash(driver.pixels()))
        seen.append((frames, list(driver.heard), list(driver.said)))
    assert seen[0] == seen[1]


def test_notes_and_copying_a_row_keep_a_game_ranked(board):
    miss(board, 2)
    press(board, "notes", "note-code-5", "pen-tick")
    board.type_code("6")
    press(board, "row-less", "copy")
    draft = game(board).draft
    assert (draft.notes.crossed, draft.notes.ringed, draft.slots) == (
        "5",
        "6",
        game(board).guesses[0],
    )
    press(board, "clear")
    board.guess(game(board).secret)
    assert game(board).ranked


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_ESCAPE])
def test_the_editing_keys_are_not_dead_while_notes_are_open(board, key):
    miss(board)
    board.type_code("1")
    press(board, "notes")
    board.key(key)
    assert not game(board).draft.symbols or "copy" not in board.page.controls


def test_only_practice_has_undo(board):
    miss(board)
    board.key(pygame.K_u)
    assert len(game(board).guesses) == 1
    press(board, "pause", "menu", "free", "start")
    miss(board)
    board.key(pygame.K_u)
    assert (game(board).guesses, game(board).draft.slots) == ((), misses(board)[0])


def test_practice_has_no_score_and_no_rank(driver):
    press(driver, "free", "start", "key-1", "clear")
    driver.wait(65, 5)
    assert not shows(driver, "1:05")
    driver.guess(game(driver).secret)
    assert (game(driver).score.total, game(driver).ranked) == (0, False)


def test_a_set_secret_is_a_new_unranked_game_that_costs_no_other(launch):
    miss(driver := launch(mode="classic"))
    unfinished = game(driver).id
    driver = launch(mode="classic", secret="3632")
    driver.guess("3632")
    assert (game(driver).cracked, game(driver).ranked) == (True, False)
    assert game(launch(mode="classic")).id == unfinished


def test_mode_digits_decodes_the_computers_number(launch):
    driver = launch(mode="digits")
    driver.type_code("00")
    assert game(driver).draft.symbols == "0"
    assert shows(driver, "once")
    driver.guess("123")
    assert all(shape in driver.said[-2] for shape in ("square", "diamond", "circle"))
    driver.guess(game(driver).secret)
    assert (game(driver).cracked, game(driver).score.total) == (True, 0)


def test_declining_the_warning_keeps_the_game_ranked(board):
    press(board, "hint")
    assert shows(board, "unranked")
    board.key(pygame.K_RETURN)
    win(board)
    assert game(board).ranked


def test_the_time_the_score_and_a_half_built_row_are_heard_on_resuming(board):
    miss(board)
    board.type_code("35")
    board.wait(65, 5)
    press(board, "pause")
    spoken(board)
    board.key(pygame.K_p)
    heard, now = spoken(board), game(board)
    for words in (draft_words(now.draft), formats.duration(65), formats.number(now.worth)):
        assert words in heard


@pytest.mark.parametrize(("secret", "sound"), [("1122", Sound.BIG_CUT), ("3456", Sound.SWEEP)])
def test_a_big_cut_sounds_big(launch, secret, sound):
    driver = launch(mode="classic", secret=secret)
    driver.guess("2211")
    driver.wait(2)
    assert {Sound.BIG_CUT, Sound.SWEEP} & set(driver.heard) == {sound}


def test_a_row_that_the_notes_have_started_says_so(board):
    press(board, "notes", "pen-tick", "note-1-1", "notes")
    board.type_code("2345"[: game(board).draft.slots.count(".")])
    press(board, "check")
    assert game(board).draft.symbols == "1"
    assert shows(board, "Your notes filled in part of this row")
    assert (
        draft_words(game(board).draft) in spoken(board).partition("filled in part of this row")[2]
    )
    board.type_code("2")
    assert not shows(board, "Your notes")


def test_the_clock_stays_in_view_with_the_largest_text(board):
    board.app.profile.change(text_size=200)
    miss(board, 9)
    board.type_code("7")
    board.settle()
    clock = next(
        text for text in board.page.texts if text.text == formats.clock(game(board).seconds)
    )
    assert not any(view.rect.colliderect(clock.rect) for view in board.page.viewports)
    assert board.app.window.canvas.get_rect().contains(clock.rect)
