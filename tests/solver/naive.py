"""Slow, plain answers to check the solver against. Nothing here uses game.solver."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import permutations, product

from hypothesis import settings
from hypothesis import strategies as st

from game.rules.feedback import Clue, Row
from game.rules.variant import custom


@lru_cache(maxsize=10_000)
def score(secret, guess):
    unmatched = secret
    for symbol in guess:
        unmatched = unmatched.replace(symbol, "", 1)
    exact = len([slot for slot in range(len(guess)) if secret[slot] == guess[slot]])
    return Clue(exact, len(secret) - len(unmatched) - exact)


@cache
def every_code(variant):
    if variant.repeats:
        return tuple(map("".join, product(variant.alphabet, repeat=variant.length)))
    return tuple(map("".join, permutations(variant.alphabet, variant.length)))


@cache
def _fitting(variant, rows):
    if not rows:
        return every_code(variant)
    guess, clue = rows[-1].guess, rows[-1].clue
    return tuple(code for code in _fitting(variant, rows[:-1]) if score(code, guess) == clue)


def fitting(variant, rows):
    return _fitting(variant, tuple(rows))


def groups(codes, guess):
    """The codes that give each clue."""
    by_clue = defaultdict(list)
    for code in codes:
        by_clue[score(code, guess)].append(code)
    return {clue: tuple(group) for clue, group in by_clue.items()}


@cache
def fewest(variant, codes):
    """The fewest guesses summed over the codes, by trying every guess at every position."""
    if len(codes) <= 2:
        return 2 * len(codes) - 1
    # One code is hit at once and the rest next time: nothing can beat that.
    if any(len(groups(codes, code)) == len(codes) for code in codes):
        return 2 * len(codes) - 1
    useful = (guess for guess in every_code(variant) if len(groups(codes, guess)) > 1)
    return min(fewest_with(variant, codes, guess) for guess in useful)


def fewest_with(variant, codes, guess):
    left = (group for group in groups(codes, guess).values() if group != (guess,))
    return len(codes) + sum(fewest(variant, group) for group in left)


@cache
def in_time(variant, codes, rows):
    """The fewest codes missed with so many rows left, and then the fewest guesses played."""
    if not rows:
        return len(codes), 0
    if len(codes) == 1:
        return 0, 1
    return min(in_time_with(variant, codes, rows, guess) for guess in every_code(variant))


def in_time_with(variant, codes, rows, guess):
    left = (group for group in groups(codes, guess).values() if group != (guess,))
    outcomes = [in_time(variant, group, rows - 1) for group in left]
    return sum(lost for lost, _ in outcomes), len(codes) + sum(played for _, played in outcomes)


def written(text):
    """Rows from "1122=1,0 1344=0,1"."""
    pairs = (word.split("=") for word in text.split())
    return tuple(Row(guess, Clue(*map(int, clue.split(",")))) for guess, clue in pairs)


def against(secret, guesses):
    return tuple(Row(guess, score(secret, guess)) for guess in guesses)


def small(length, symbols, *, repeats=True):
    return custom(length, symbols, repeats=repeats, limit=15)


TINY = (small(3, 2), small(3, 3), small(4, 2), small(5, 2), small(3, 4, repeats=False))


@st.composite
def games(draw, variants, most_rows=4):
    """A variant, a secret, and rows of any guesses at it, repeated ones too."""
    variant = draw(st.sampled_from(variants))
    rng = draw(st.randoms(use_true_random=True))
    secret, guesses = variant.draw(rng), []
    for _ in range(draw(st.integers(1, most_rows))):
        if secret not in guesses:
            again = guesses and rng.random() < 0.1
            guesses.append(rng.choice(guesses) if again else variant.draw(rng))
    return variant, secret, against(secret, guesses)


def examples(count):
    return settings(max_examples=count, derandomize=True, deadline=None, database=None)


def shows(code, row):
    """Whether the code would give the row what can be seen of its clue."""
    true, seen = score(code, row.guess), row.clue
    if seen.veil == "rust":
        return true.exact == seen.exact
    return true.total == seen.total if seen.veil == "fog" else true == seen


def plaque_holds(text, code):
    claim, _, about = text.partition(":")
    if claim == "left":
        return about[1] in code.partition(about[0])[2]
    if claim == "count":
        return code.count(about[0]) == int(about[1])
    return {
        "distinct": len(set(code)) == len(code),
        "ends": code[0] == code[-1],
        "apart": all(symbol * 2 not in code for symbol in code),
    }[claim]
