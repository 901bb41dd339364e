import random
from itertools import combinations, pairwise, product

import pytest

from game.rules.ids import ID_ALPHABET, ID_LENGTH, find_id
from game.rules.locks import LOCKS
from game.rules.puzzle import LOCK_SEEDS, puzzle_id, read_puzzle_id
from game.rules.refusal import RefusalError
from game.rules.variant import (
    CLASSIC,
    CUSTOM_GUESSES,
    CUSTOM_LENGTHS,
    CUSTOM_SYMBOLS,
    DIGITS,
    HARD,
    custom,
)

CLASSIC_CODES = ["".join(code) for code in product("123456", repeat=4)]


def bare(variant, secret):
    return puzzle_id(variant, secret).replace("-", "")


def test_ids_that_players_hold_never_change():
    assert read_puzzle_id("DP7A-MDDX") == (HARD, "12345", 0)
    twins = custom(4, 6, repeats=True, limit=10, lock="twins")
    assert read_puzzle_id("E4GM-KNG8") == (twins, "1614", 3)
    assert read_puzzle_id("CGY2-P4VG") == (DIGITS, "0395", 0)
    assert read_puzzle_id("XBYY-CB8Z") == (custom(6, 8, repeats=False, limit=15), "876543", 0)


def test_every_variant_comes_back_with_its_code():
    rng = random.Random(1)
    choices = product(CUSTOM_LENGTHS, CUSTOM_SYMBOLS, (True, False), CUSTOM_GUESSES)
    customs = [custom(n, s, repeats=r, limit=g) for n, s, r, g in choices if r or s >= n]
    for variant in (CLASSIC, HARD, DIGITS, *customs):
        last = variant.alphabet[-1] * variant.length if variant.repeats else variant.draw(rng)
        for secret in (variant.draw(rng), last):
            assert read_puzzle_id(puzzle_id(variant, secret)) == (variant, secret, 0)


def test_ids_hide_their_codes_and_neighbours_look_unrelated():
    ids = [bare(CLASSIC, code) for code in CLASSIC_CODES]
    assert not any(code in text for code, text in zip(CLASSIC_CODES, ids, strict=True))
    alike = sum(sum(map(str.__eq__, one, other)) for one, other in pairwise(ids))
    assert alike / (len(ids) * ID_LENGTH) < 1.5 / len(ID_ALPHABET)


@pytest.mark.parametrize("secret", CLASSIC_CODES[::100])
def test_any_wrong_character_and_any_swap_is_refused(secret):
    text = bare(CLASSIC, secret)
    slips = {text[:at] + c + text[at + 1 :] for at in range(ID_LENGTH) for c in ID_ALPHABET}
    for i, j in combinations(range(ID_LENGTH), 2):
        slips.add(text[:i] + text[j] + text[i + 1 : j] + text[i] + text[j + 1 :])
    for slip in slips - {text}:
        with pytest.raises(RefusalError):
            read_puzzle_id(slip)


@pytest.mark.parametrize("one", "IiLl")
def test_case_spaces_dashes_and_look_alikes_do_not_matter(one):
    secret = next(code for code in CLASSIC_CODES if {"0", "1"} < set(bare(CLASSIC, code)))
    typed = " ".join(bare(CLASSIC, secret).lower()).replace("0", "o").replace("1", one)
    assert read_puzzle_id(f" {typed}–\n") == (CLASSIC, secret, 0)


@pytest.mark.parametrize("text", ["", "DP7A-MDD", "DP7A-MDDXX", "UUUU-UUUU", "ÉÉÉÉ²²²²", "0" * 8])
def test_anything_else_is_refused(text):
    with pytest.raises(RefusalError):
        read_puzzle_id(text)


@pytest.mark.parametrize(
    "text",
    ["{}", " {}\r\n", "Codebreaker Hard 3/12\n●○···\nPlay {}!", "パズル{}です", "\u2066{}\u2069"],
)
def test_an_id_is_found_in_the_text_around_it(text):
    shared = puzzle_id(HARD, "11228")
    for written in (shared, shared.lower().replace("-", ""), shared.replace("-", " – ")):
        assert read_puzzle_id(find_id(read_puzzle_id, text.format(written))) == (HARD, "11228", 0)


@pytest.mark.parametrize("text", ["", "Codebreaker Daily 2026-12-25 4/10", "ABCD-EFGH"])
def test_a_text_without_an_id_is_refused(text):
    with pytest.raises(RefusalError):
        find_id(read_puzzle_id, text)


@pytest.mark.parametrize("lock", [lock for lock in LOCKS if lock != "plain"])
def test_a_lock_and_its_seed_come_back_and_never_as_an_honest_game(lock):
    rng = random.Random(lock)
    shapes = [(3, 2, True, 4), (4, 6, True, 10), (5, 7, False, 9), (6, 8, False, 15)]
    for (length, symbols, repeats, limit), seed in product(shapes, (0, LOCK_SEEDS - 1)):
        variant = custom(length, symbols, repeats=repeats, limit=limit, lock=lock)
        last = variant.alphabet[-1] * length if repeats else variant.alphabet[::-1][:length]
        for secret in (variant.draw(rng), last):
            assert read_puzzle_id(puzzle_id(variant, secret, seed)) == (variant, secret, seed)


def test_the_eleventh_lock_still_fits(monkeypatch):
    monkeypatch.setattr(LOCKS["shifty"], "number", 11)
    last = custom(6, 8, repeats=False, limit=15, lock="shifty"), "876543", LOCK_SEEDS - 1
    assert read_puzzle_id(puzzle_id(*last)) == last
