"""Each lock's answers and counter, against a scorer that shares no code with the game."""

import random
from collections import Counter
from itertools import product

import pytest

from game.rules.evidence import Evidence
from game.rules.feedback import Veil, read_row, row_text
from game.rules.locks import LOCKS
from game.rules.plaque import Claim, Plaque, plaques, read_plaque
from game.rules.space import space
from game.rules.variant import CLASSIC, custom

SHAPES = [(3, 5, True), (4, 4, True), (4, 5, False), (3, 2, True), (3, 3, False)]


def pins(code, guess):
    rest = [(a, b) for a, b in zip(code, guess, strict=True) if a != b]
    spare, hollow = [a for a, _ in rest], 0
    for _, symbol in rest:
        if symbol in spare:
            spare.remove(symbol)
            hollow += 1
    return len(code) - len(rest), hollow


def all_codes(variant):
    codes = map("".join, product(variant.alphabet, repeat=variant.length))
    return [code for code in codes if variant.repeats or len(set(code)) == len(code)]


def true_of(text, code):
    claim, _, about = text.partition(":")
    return {
        "distinct": lambda: max(Counter(code).values()) == 1,
        "ends": lambda: code.endswith(code[0]),
        "apart": lambda: not any(symbol * 2 in code for symbol in code),
        "left": lambda: about[1] in code.partition(about[0])[2],
        "count": lambda: Counter(code)[about[0]] == int(about[1]),
        "slot": lambda: code[int(about[1]) - 1] == about[0],
    }[claim]()


def shown(clue):
    return clue.exact, clue.misplaced


def possible(name, evidence, code, twin=False):
    """Whether a lock with this code could have shown the evidence."""
    rows = evidence.rows
    if not all(true_of(str(each), code) for each in evidence.plaques if each.twin == twin):
        return False
    seen = [shown(row.twin if twin else row.clue) for row in rows]
    true = [pins(code, row.guess) for row in rows]
    won = (len(code), 0)
    if [clue == won for clue in seen] != [clue == won for clue in true]:
        return False
    wrong = [index for index in range(len(rows)) if seen[index] != true[index]]
    if won in seen and name != "twins":
        return True
    if name == "rust":
        return [solid for solid, _ in seen] == [solid for solid, _ in true]
    if name == "late":
        return wrong in ([], [len(rows) - 1])
    if name == "liar":
        return wrong in ([0], [1], [2]) or (not wrong and len(rows) < 3)
    return not wrong


def games(name, count=6):
    """Every position of some games, played with a mix of wild guesses and fitting ones."""
    lock, rng = LOCKS[name], random.Random(name)
    for (length, symbols, repeats), seed in product(SHAPES, range(count)):
        variant = custom(length, symbols, repeats=repeats, limit=15, lock=name)
        positions = [lock.set(variant, variant.draw(rng), str(seed))]
        while (now := positions[-1]).shut:
            left = [c for s in lock.fitting(now.evidence) for c in space(variant).members(s)]
            guess = variant.draw(rng) if rng.random() < 0.3 else rng.choice(left)
            positions.append(lock.answer(now, guess))
        yield variant, positions


@pytest.mark.parametrize("name", LOCKS)
def test_the_counter_holds_just_the_codes_that_could_have_shown_the_evidence(name):
    for variant, positions in games(name):
        for now in positions:
            sets = LOCKS[name].fitting(now.evidence)
            assert len(sets) == len(set(now.codes)) == LOCKS[name].codes
            for twin, (codes, secret) in enumerate(zip(sets, now.codes, strict=True)):
                fit = [c for c in all_codes(variant) if possible(name, now.evidence, c, twin)]
                assert list(space(variant).members(codes)) == fit
                assert secret in fit


@pytest.mark.parametrize("name", LOCKS)
def test_a_win_is_never_hidden(name):
    for variant, (*_, end) in games(name):
        last = end.evidence.rows[-1]
        assert (variant.length, 0) in [shown(clue) for clue in (last.clue, last.twin) if clue]
        assert not last.clue.veil


@pytest.mark.parametrize(("name", "veil"), [("rust", Veil.RUST), ("late", Veil.LATE)])
def test_what_is_kept_back_is_not_in_the_evidence(name, veil):
    for _, (_, *positions, _) in games(name):
        for now in positions:
            clue = now.evidence.rows[-1].clue
            assert (clue.veil, clue.misplaced) == (veil, 0)
            assert veil is Veil.RUST or clue.exact == 0


def test_the_liar_lies_in_any_of_the_first_three_rows_with_a_clue_that_could_occur():
    lying = Counter()
    for variant, (*_, end) in games("liar", 20):
        rows = end.evidence.rows
        lies = [i for i, r in enumerate(rows) if shown(r.clue) != pins(end.codes[0], r.guess)]
        assert lies in ([0], [1], [2]) or (not lies and len(rows) <= 3)
        for lie in lies:
            assert shown(rows[lie].clue) in {pins(c, rows[lie].guess) for c in all_codes(variant)}
        lying.update(lies)
    assert set(lying) == {0, 1, 2}


def test_a_lie_told_to_a_careful_player_leaves_some_code_fitting_every_row():
    liar, rng = LOCKS["liar"], random.Random(1)
    for seed in range(100):
        now = liar.set(CLASSIC, CLASSIC.draw(rng), str(seed))
        while now.shut and all(row.fits(now.codes[0]) for row in now.evidence.rows):
            believed = list(space(CLASSIC).members(now.evidence.fitting()))
            now = liar.answer(now, rng.choice(believed))
        assert now.evidence.fitting()


def test_shifty_leaves_most_and_is_cracked_only_when_cornered():
    for variant, (*_, end) in games("shifty"):
        left = all_codes(variant)
        for row in end.evidence.rows:
            groups = Counter(pins(code, row.guess) for code in left)
            assert (row.clue.exact == variant.length) == (left == [row.guess])
            assert groups[shown(row.clue)] == max(groups.values())
            left = [code for code in left if pins(code, row.guess) == shown(row.clue)]
        assert left == list(end.codes)


@pytest.mark.parametrize("name", LOCKS)
def test_what_a_tool_reads_stays_true(name):
    lock = LOCKS[name]
    for variant, (start, *_) in games(name, 2):
        now = lock.disclose(start, lambda code: Plaque(Claim.SLOT, code[1], 2))
        told = now.evidence.plaques[-1]
        for guess in all_codes(variant)[:3]:
            now = lock.answer(now, guess) if now.shut else now
        assert now.codes[0][1] == told.symbols
        left = space(variant).members(lock.fitting(now.evidence)[0])
        assert {code[1] for code in left} == {told.symbols}


def test_a_door_s_plaque_says_something_but_not_everything():
    claims = set()
    for variant, (start, *_) in games("plaque"):
        (plaque,) = start.evidence.plaques
        assert 1 < sum(true_of(str(plaque), code) for code in all_codes(variant)) < variant.size
        claims.add(plaque.claim)
    assert claims == set(Claim) - {Claim.SLOT}


def test_every_plaque_holds_of_the_right_codes_and_is_read_back():
    variant = custom(4, 3, repeats=True, limit=8)
    for plaque in plaques(variant):
        true = [code for code in all_codes(variant) if true_of(str(plaque), code)]
        assert list(filter(plaque.holds, all_codes(variant))) == true
        assert list(space(variant).members(plaque.fitting(space(variant)))) == true
        assert read_plaque(variant, str(plaque)) == plaque


@pytest.mark.parametrize("text", ["", "left:5", "left:19", "count:15", "ends:1", "slot:11"])
def test_anything_else_is_no_plaque(text):
    with pytest.raises(ValueError, match=text or None):
        read_plaque(CLASSIC, text)


@pytest.mark.parametrize(
    ("rows", "plaque", "lie", "answer"),
    [
        ("6635=1s 2351=2s 4132=2s 6146=1s", "", False, "2131"),
        ("6165=1,1 5131=1t 6511=1t 2431=2,0", "", False, "6436"),
        ("4652=2,1 5616=1,2", "left:26", False, "2651"),
        ("3665=2,0 3534=2,1 6433=1,2 2615=0,1 1411=0,1", "", True, "3364"),
    ],
)
def test_known_trick_safes_have_their_one_answer(rows, plaque, lie, answer):
    stated = (read_plaque(CLASSIC, plaque),) if plaque else ()
    evidence = Evidence(CLASSIC, tuple(map(read_row, rows.split())), stated)
    codes = evidence.fitting_with_one_lie() if lie else evidence.fitting()
    assert list(space(CLASSIC).members(codes)) == [answer]
    assert " ".join(map(row_text, evidence.rows)) == rows
