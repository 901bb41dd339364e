from functools import partial

import pytest

from game.scenes import routes
from tests.hands import Keyboard
from tests.support import finished, on, press, shows, spoken


@pytest.mark.parametrize(("steps", "code"), [((), "3632"), (("variant-more",), "88371")])
def test_the_computer_cracks_the_players_code_and_nothing_is_stored(driver, tmp_path, steps, code):
    press(driver, "free", "stump", *steps)
    driver.guess(code)
    assert driver.route.round.secret == code
    driver.until(lambda: shows(driver, "cracked in"), 1)
    assert "still possible" in spoken(driver)
    press(driver, "again")
    assert on(driver, routes.SetCode)
    assert not finished(tmp_path)
    assert not driver.app.profile.store.unfinished()


@pytest.mark.parametrize(("code", "stars", "as_hard"), [("1123", 0, 1296), ("3632", 1, 1196)])
def test_a_code_always_gets_the_same_game_and_is_told_how_rare_it_is(launch, code, stars, as_hard):
    heard = []
    for seed in (1, 2):
        driver = launch(seed=seed)
        driver.open(routes.SetCode())
        driver.guess(code)
        driver.until(partial(shows, driver, "cracked in"), 1)
        heard.append(spoken(driver))
    assert heard[0] == heard[1]
    assert f"{stars} star" in heard[0]
    assert f"{as_hard:,} of the 1,296" in heard[0]


def test_enter_hurries_the_robot_and_never_skips_its_verdict(driver):
    driver.open(routes.SetCode())
    driver.guess("3632")
    began = driver.app.clock.now
    while not shows(driver, "cracked in"):
        Keyboard(driver).push("CHECK")
        driver.step(0.2)
        assert on(driver, routes.Watch)
    assert driver.app.clock.now - began < 8
    Keyboard(driver).push("CHECK")
    assert on(driver, routes.Watch)
    driver.step(1)
    Keyboard(driver).push("CHECK")
    assert on(driver, routes.SetCode)
