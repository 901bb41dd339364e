"""The presses that a guess takes on a stick, over every code. The player's guide quotes them."""

from itertools import pairwise, permutations, product
from statistics import mean

import pygame
import pytest

from game.play.settings import THEME_NAMES
from game.rules.variant import CLASSIC, DIGITS, HARD
from tests.matches import sit_down


def pushes_between_keys(hands, variant):
    """From where each key leaves the focus to each other key, walked in the real loop."""
    driver, push, pushes = hands.driver, hands.push, []
    hands.push = lambda *names: (pushes.extend(names), push(*names))
    left_on, distances = {}, {}
    for symbol in variant.alphabet:
        hands.enter(symbol)
        left_on[symbol] = driver.page.interaction.focus
        hands.push("DELETE")
    for start, goal in product(set(left_on.values()), variant.alphabet):
        driver.page.interaction.focus = start
        pushes.clear()
        hands.walk_to(f"key-{goal}")
        distances[start, goal] = len(pushes)
    return lambda last, goal: distances[left_on[last], goal]


@pytest.mark.parametrize(
    ("game", "variant", "average", "worst"),
    [
        ("match", DIGITS, 10.6, 13),
        ("digits", DIGITS, 10.6, 13),
        ("classic", CLASSIC, 10.9, 17),
        ("hard", HARD, 15.5, 26),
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


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_a_sticks_focus_is_a_broad_ring_of_a_colour_that_nothing_else_has(launch, plug, theme):
    driver = launch(mode="classic", size=(1920, 1080))
    driver.app.profile.change(theme=theme)
    plug(driver, bare=True).push("RIGHT")
    driver.settle()
    lit = pygame.mask.from_threshold(driver.app.window.canvas, (0, 240, 255), (30, 30, 30, 255))
    (ring,) = lit.get_bounding_rects()
    assert ring.contains(driver.page.controls["key-2"].rect)
    # On a 32-inch screen 12 pixels are 4.4 mm: from three metres, five times what an eye resolves.
    across = [lit.get_at((x, ring.centery)) for x in range(ring.left, ring.centerx)]
    assert sum(across) >= 12
