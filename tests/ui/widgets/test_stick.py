"""The presses that a guess takes on a stick, over every code. The player's guide quotes them."""

from itertools import pairwise, permutations, product
from statistics import mean

import pytest

from game.rules.variant import CLASSIC, DIGITS, HARD
from tests.matches import sit_down


def pushes_between_keys(hands, variant):
    """From where each key leaves the focus to each other key, walked in the real loop."""
    driver, push, pushes = hands.driver, hands.push, []
    hands.push = lambda *names: (pushes.extend(names), push(*names))
    left_on, distances = {}, {}
    for symbol in variant.alphabet:
        hands.enter(symbol)
        left_on[symbol] = driver.page.view.focus
        hands.push("DELETE")
    for start, goal in product(set(left_on.values()), variant.alphabet):
        driver.page.view.focus = start
        pushes.clear()
        hands.walk_to(f"key-{goal}")
        distances[start, goal] = len(pushes)
    return lambda last, goal: distances[left_on[last], goal]


@pytest.mark.parametrize(
    ("game", "variant", "average", "worst"),
    [
        ("match", DIGITS, 10.6, 13),
        ("digits", DIGITS, 10.6, 13),
        ("classic", CLASSIC, 11.0, 17),
        ("hard", HARD, 13.5, 21),
    ],
)
def test_the_mean_and_the_worst_case_of_a_guess(launch, plug, game, variant, average, worst):
    if game == "match":
        sit_down(driver := launch(), "secret:5246")
    else:
        driver = launch(mode=game, secret=variant.alphabet[: variant.length])
    hands = plug(driver, bare=True)
    hands.push("RIGHT")
    distance, alphabet = pushes_between_keys(hands, variant), variant.alphabet
    codes = (
        product(alphabet, repeat=variant.length)
        if variant.repeats
        else permutations(alphabet, variant.length)
    )
    # The focus starts where the last guess left it. Each symbol and the check take a press.
    presses = [
        sum(distance(*pair) for pair in pairwise((last, *code))) + variant.length + 1
        for code in codes
        for last in alphabet
    ]
    assert (round(mean(presses), 1), max(presses)) == (average, worst)
