import pytest

from game.scenes import routes
from tests.support import finished, on, press, shows, spoken


@pytest.mark.parametrize(("steps", "code"), [((), "3632"), (("variant-more",), "88371")])
def test_the_computer_cracks_the_players_code_and_nothing_is_stored(driver, tmp_path, steps, code):
    press(driver, "more", "stump", *steps)
    driver.guess(code)
    assert driver.route.round.secret == code
    driver.until(lambda: shows(driver, "cracked in"), 1)
    assert "still possible" in spoken(driver)
    press(driver, "again")
    assert on(driver, routes.SetCode)
    assert not finished(tmp_path)
    assert not driver.app.profile.store.saves.unfinished()
