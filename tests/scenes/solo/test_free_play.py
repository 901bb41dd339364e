import pytest

from game.rules.round import Kind
from game.rules.variant import CLASSIC, DIGITS, HARD
from tests.support import game, press, shows, spoken, win


@pytest.mark.parametrize(
    ("way", "rules"), [("less", (3, 2, 4)), ("more", (6, 8, 15))], ids=["smallest", "largest"]
)
def test_the_settings_stop_at_their_limits_and_the_game_is_played(driver, way, rules):
    press(driver, "free", "practice")
    press(driver, *[f"length-{way}"] * 3, *[f"symbols-{way}"] * 5, *[f"limit-{way}"] * 7, "start")
    variant = game(driver).variant
    assert (variant.length, len(variant.alphabet), variant.limit) == rules
    win(driver, after=1)
    assert (game(driver).cracked, game(driver).ranked) == (True, False)
    press(driver, "next")
    assert game(driver).variant == variant


def test_without_repeats_there_cannot_be_more_slots_than_symbols(driver):
    press(driver, "free", "practice", "repeats", *["symbols-less"] * 3, "length-more", "start")
    variant = game(driver).variant
    assert (variant.length, len(variant.alphabet), variant.repeats) == (4, 4, False)
    driver.type_code("11")
    assert game(driver).draft.symbols == "1"


@pytest.mark.parametrize(
    ("switches", "variant", "kind", "ranked"),
    [
        ([], CLASSIC, Kind.PRACTICE, False),
        (["preset-hard"], HARD, Kind.PRACTICE, False),
        (["preset-digits", "practice"], DIGITS, Kind.NORMAL, False),
        (["practice", "limit-more", "limit-less"], CLASSIC, Kind.NORMAL, True),
    ],
)
def test_it_starts_the_game_that_its_switches_show(driver, switches, variant, kind, ranked):
    press(driver, "free", *switches)
    assert shows(driver, "scored and ranked") == ranked
    press(driver, "start")
    assert (game(driver).variant, game(driver).kind, game(driver).rankable) == (
        variant,
        kind,
        ranked,
    )


def test_a_lock_is_explained_played_unranked_and_remembered(driver):
    press(driver, "free", "practice", "lock-more")
    assert shows(driver, "only solid pins show") and "Only solid pins" in spoken(driver)
    press(driver, "start")
    win(driver, after=1)
    assert (game(driver).variant.lock, game(driver).ranked) == ("rust", False)
    press(driver, "back", "free", "start")
    assert (game(driver).variant.lock, game(driver).kind) == ("rust", Kind.NORMAL)


def test_the_rules_of_digits_cannot_be_changed(driver):
    press(driver, "free", "preset-digits", "length-more")
    assert shows(driver, "rules are fixed")
    press(driver, "start")
    assert game(driver).variant == DIGITS
