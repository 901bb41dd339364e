import pytest

from game.rules.round import Round
from game.scenes import routes
from scripts.harness import samples
from tests.support import game, on, press


@pytest.fixture
def history(driver):
    samples.fill_records(driver.app)
    press(driver, "records", "tab-History")
    return driver


def test_the_pages_list_every_game_once_and_newest_first(history):
    records, labels = history.app.profile.store.games(Round).page(0, 100), []
    while len(labels) < len(records):
        controls = history.page.controls
        press(history, "entry-0")
        assert game(history) == records[len(labels)].game
        labels += [name for name in controls if name.startswith("entry-")]
        press(history, "back", "page-more")
    assert len(labels) == len(records)


def test_a_filter_keeps_one_mode_and_an_entry_opens_its_review(history):
    press(history, "filter-more")
    for mode in ("classic", "hard", "daily"):
        press(history, "filter-more", "review-0")
        assert on(history, routes.Review)
        assert history.route.round.mode == mode
        press(history, "back")
    press(history, "filter-more")
    assert "entry-0" not in history.page.controls
