from game.play.safes.campaign import campaign
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.scenes import routes
from tests.support import on, press


def test_many_saved_games_are_paged_and_each_can_be_taken_up(driver):
    profile = driver.app.profile
    for door, safe in list(campaign().items())[:8]:
        draft = Draft.empty(safe.variant)
        profile.save(Attempt(profile.new_id(), safe, profile.today(), draft, door, hints=("",)))
    driver.open(routes.SavedGames())
    assert not driver.page.viewports
    press(driver, "page-more")
    assert [name for name in driver.page.controls if "saved" in name] == ["saved-0", "saved-1"]
    press(driver, "saved-1")
    assert not on(driver, routes.SavedGames)
