from itertools import product

from game.play.rounds.lesson import OPEN_VARIANT, Earned, earnings
from game.rules.feedback import Clue
from tests.solver import naive


def test_the_reasons_add_up_to_the_true_pins_for_every_guess_at_every_code():
    for secret, guess in product(naive.every_code(OPEN_VARIANT), repeat=2):
        pins = earnings(secret, guess)
        assert Clue(pins.count(Earned.SOLID), pins.count(Earned.HOLLOW)) == naive.score(
            secret, guess
        )
