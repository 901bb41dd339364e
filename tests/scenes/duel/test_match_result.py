import pygame

from game.scenes import routes
from scripts.harness import samples
from tests.support import match, on, press


def test_a_doubled_enter_skips_no_result_and_a_rematch_swaps_who_starts(driver):
    last_guess = samples.WHOLE_MATCH.rpartition(" ")[0]
    driver.open(routes.Sheet(samples.match_session(driver.app, last_guess)))
    first = match(driver).setup.first
    driver.type_code("0395")
    for route in (routes.Verdict, routes.MatchResult):
        driver.key(pygame.K_RETURN)
        driver.key(pygame.K_RETURN)
        assert on(driver, route)
        driver.step(0.6)
    driver.key(pygame.K_RETURN)
    assert on(driver, routes.LookAway)
    assert match(driver).setup.first == 1 - first


def test_a_stored_match_reopens_with_each_sheet_and_its_review(launch):
    app = launch().app
    app.profile.save_match(played := samples.match(app, samples.WHOLE_MATCH))
    press(driver := launch(), "records", "tab-History", "entry-0")
    assert match(driver) == played
    for secret in ("5246", "0395"):
        press(driver, "review")
        assert driver.route.round.secret == secret
        press(driver, "back", "sheet-more")
