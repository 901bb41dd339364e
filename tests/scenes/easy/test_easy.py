import pytest

from game.kiosk.config import KioskConfig
from game.scenes import routes
from game.scenes.easy.routes import EasyResult
from scripts.harness.exhibits.easy import SECRET, STUCK
from tests.solver import naive
from tests.support import finished, game, miss, on, press, shows, spoken, win


def test_easy_is_three_of_four_with_no_clock_score_par_or_skill(launch, tmp_path):
    driver = launch(mode="easy")
    variant = game(driver).variant
    assert (variant.length, variant.size, variant.limit) == (3, 64, 8)
    miss(driver)
    seen = driver.text
    press(driver, "hint")
    assert on(driver, routes.Board)
    win(driver)
    driver.settle()
    seen += driver.text
    seen += spoken(driver)
    press(driver, "back", "records", "tab-History")
    spoken(driver)
    assert "review-0" not in driver.page.controls
    press(driver, "tab-Statistics")
    driver.settle()
    assert shows(driver, "easy", "played 1")
    seen = f"{seen} {driver.text} {spoken(driver)}".lower().replace(".", " ").split()
    assert not {"time", "time:", "score", "worth", "par", "skill", "perfect"} & set(seen)
    (record,) = finished(tmp_path)
    assert (record.game.variant, record.game.score.total, record.skill) == (variant, 0, None)


def test_the_third_win_leads_on_to_classic_and_a_loss_takes_no_star_away(launch):
    driver = launch(mode="easy")
    for cracked in (True, False, True):
        win(driver) if cracked else miss(driver, 8)
        driver.step(0.6)
        assert on(driver, EasyResult)
        press(driver, "next")
        assert game(driver).mode == "easy"
    win(driver)
    assert "again" in driver.page.controls
    press(driver, "next")
    assert game(driver).mode == "classic"


def test_a_kiosk_with_easy_alone_leads_nowhere_else(launch):
    press(driver := launch(kiosk=KioskConfig(modes=("easy",))), "wake", "easy")
    for _ in range(3):
        win(driver)
        press(driver, "next")
    assert game(driver).mode == "easy"


@pytest.mark.parametrize("rows", [3, 4])
def test_help_is_offered_after_two_misses_with_one_code_left(launch, rows):
    driver = launch(mode="easy", secret=SECRET)
    assert naive.fitting(game(driver).variant, naive.against(SECRET, STUCK[:2])) == (SECRET,)
    for guess in STUCK[:rows]:
        driver.guess(guess)
    offered = "help-me" in driver.page.controls
    assert offered == ("together" in spoken(driver)) == (rows == 4)
    if offered:
        press(driver, "help-me")
        driver.settle()
        assert game(driver).hinted


def test_the_offer_can_be_declined_and_returns_after_another_miss(launch):
    driver = launch(mode="easy", secret=SECRET)
    driver.app.profile.change(text_size=200)
    for guess in STUCK:
        driver.guess(guess)
    press(driver, "no-help", "key-3", "key-3", "key-3", "check")
    assert "help-me" in driver.page.controls and not game(driver).hinted
