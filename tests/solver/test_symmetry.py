from hypothesis import given

from game.rules.space import space
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.codes import narrowing
from game.solver.search import run
from game.solver.symmetry import Relabelling, unlike_guesses
from tests.solver import naive
from tests.solver.naive import examples, games, small


def unlike(variant, rows):
    book, played = space(variant), [row.guess for row in rows]
    guesses = run(unlike_guesses(book, book, narrowing(variant, rows)[-1], played))
    return list(book.members(guesses))


def test_there_are_few_kinds_of_opener():
    assert {"1111", "1112", "1122", "1123", "1234"} <= set(unlike(CLASSIC, ()))
    assert len(unlike(CLASSIC, ())) < 10
    assert unlike(DIGITS, ()) == ["0123"]


@examples(60)
@given(games([small(3, 5), small(4, 4), small(5, 3), small(3, 7, repeats=False)], most_rows=3))
def test_no_way_of_splitting_the_codes_is_lost(game):
    variant, _, rows = game
    codes = naive.fitting(variant, rows)

    def splits(guesses):
        by_guess = (naive.groups(codes, guess).items() for guess in guesses)
        return {frozenset((clue, len(group)) for clue, group in split) for split in by_guess}

    assert splits(unlike(variant, rows)) == splits(naive.every_code(variant))


@examples(60)
@given(games([CLASSIC, HARD, DIGITS]))
def test_relabelling_keeps_clues_and_can_be_undone(game):
    variant, secret, rows = game
    labels = Relabelling(variant.alphabet, rows[0].guess)
    assert labels.plain(rows[0].guess) in unlike(variant, ())
    for guess, clue in ((row.guess, row.clue) for row in rows):
        assert naive.score(labels.plain(secret), labels.plain(guess)) == clue
        assert labels.actual(labels.plain(guess)) == guess
