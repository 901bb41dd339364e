"""A family on one machine."""

import json

import pygame
import pytest

from game.cli import main
from game.play.players import Players
from game.rules.records import DayState
from game.scenes import routes
from game.text.translation import translate
from tests.store.helpers import full_disk
from tests.support import finished, game, miss, on, press, shows, win


def name(driver, text):
    driver.write(text)
    driver.key(pygame.K_RETURN)


def players(driver):
    return driver.app.supply(Players)


def names(driver):
    return [player.name for player in players(driver).all()]


@pytest.fixture
def family(launch):
    """ANA and BO, with BO the last to play, at the question."""
    driver = launch()
    players(driver).rename(players(driver).current, "ANA")
    launch(player="BO")
    return launch()


def test_one_player_is_asked_nothing_and_a_kiosk_never(launch, kiosk):
    assert on(launch(), routes.Menu)
    launch(player="BO")
    assert on(launch(), routes.WhoIsPlaying)
    press(driver := kiosk(), "wake")
    assert on(driver, routes.Menu) and "players" not in driver.page.controls


@pytest.mark.parametrize("pick_up", ["keyboard", "mouse", "touch", "pad", "stick"], indirect=True)
def test_a_second_player_is_added_and_chosen(hands):
    driver = hands.driver
    hands.press("players", "add", "key-A", "done", "key-B", "done", "player-2")
    assert on(driver, routes.Menu)
    assert (names(driver), players(driver).current.name) == (["A", "B"], "B")


def test_a_name_cannot_be_empty_or_anothers(family):
    press(family, "add")
    name(family, " ")
    assert shows(family, "at least one")
    name(family, "ana")
    assert shows(family, "another player has that name")
    assert names(family) == ["ANA", "BO"]


def test_each_has_their_own_save_and_daily_go(family, launch):
    miss(launch(player="ana", mode="classic"))
    win(launch(player="ANA", mode="daily"))
    driver = launch(mode="daily")
    press(driver, "player-2")
    assert not game(driver).guesses
    driver = launch(player="BO")
    assert "continue" not in driver.page.controls
    assert driver.app.profile.store.dailies.state(driver.app.clock.today()) is DayState.OPEN
    press(driver, "players", "player-1")
    assert "continue" in driver.page.controls


def test_language_and_access_follow_the_player_and_the_volume_stays(family):
    profile = family.app.profile
    profile.change(language="de", text_size=150, music=10)
    press(family, "player-1")
    assert (translate.current().code, family.page.style.text_scale) == ("en", 1)
    assert profile.settings.music == 10
    press(family, "players", "player-2")
    assert (translate.current().code, family.page.style.text_scale) == ("de", 1.5)


def test_the_language_flag_holds_whoever_is_chosen(family, launch):
    family.app.profile.change(language="de")
    press(launch(language="fr"), "player-2")
    assert translate.current().code == "fr"


def test_signing_a_result_for_a_guest_renames_no_player(family, launch, tmp_path):
    win(driver := launch(player="BO", mode="classic"))
    driver.step(3)
    press(driver, "name")
    name(driver, "ANA")
    assert (names(driver), finished(tmp_path)[0].player) == (["ANA", "BO"], "ANA")


def test_a_renamed_player_signs_with_the_new_name(family):
    press(family, "change-2", "choice-0")
    name(family, "Bob")
    assert shows(family, "bob") and family.app.profile.settings.name == "Bob"


def test_removing_is_confirmed_and_backed_up_first(family, launch, tmp_path):
    press(family, "change-2", "choice-1", "back")
    with full_disk():
        press(family, "change-2", "choice-1", "choice-0")
    assert names(family) == ["ANA", "BO"] and shows(family, "not removed")
    press(family, "back", "change-2", "choice-1", "choice-0")
    assert (names(family), players(family).current.name) == (["ANA"], "ANA")
    assert list(tmp_path.glob("backups/*manual*"))
    assert on(launch(), routes.Menu)


def test_history_prints_one_players_games_or_everyones(family, launch, tmp_path, capsys):
    def history(*words):
        assert main(["--data-dir", str(tmp_path), *words]) == 0
        return [entry["player"] for entry in json.loads(capsys.readouterr().out)]

    for player in ("ANA", "BO", "ANA"):
        win(launch(player=player, mode="classic"))
    assert history("history") == ["ANA", "BO", "ANA"]
    assert history("history", "--player", "bo") == history("--player", "BO", "history") == ["BO"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["history", "--player", "CY"], "not one of 'YOU'"),
        (["--player", " "], "1 to 10"),
        (["--player", "a" + "\u0301" * 200_000], "1 to 10"),
        (["--player", "A\x1b"], "printable"),
        (["--player", "ANA", "--kiosk"], "--kiosk"),
    ],
    ids=["unknown", "empty", "long", "control", "kiosk"],
)
def test_a_bad_player_gets_one_line(tmp_path, capsys, words, cause):
    assert main([*words, "--data-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
