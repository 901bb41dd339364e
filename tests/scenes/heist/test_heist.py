"""Heist, played through the real loop."""

import json
import random
import re

from game.cli import main
from game.play.heist.heists import Heists
from game.rules.heist.doors import Plan, plan_id
from game.rules.heist.heist import Heist
from game.rules.heist.progress import Act
from game.rules.heist.waste import guesses_saved
from game.rules.puzzle import puzzle_id
from game.rules.variant import CLASSIC
from game.scenes import routes
from game.scenes.heist.routes import HeistChoice, HeistDoor, HeistOpened, HeistResult
from game.store.games.owners import FIRST_PLAYER
from game.system.audio import Music, Sound
from game.text.heist import job_words
from game.ui.paint import Metal
from scripts.harness.driver import NOON
from scripts.harness.exhibits.heist import played
from tests.hands import Finger, Keyboard
from tests.support import on, press, shows, spoken, stored


def run_of(driver):
    return driver.route.session.heist.progress


def play_on(hands, until=HeistResult):
    """With a look at each code, and using no tool."""
    driver = hands.driver
    while not on(driver, until):
        if on(driver, HeistChoice):
            hands.press("pick-0")
        elif on(driver, HeistOpened):
            hands.press("next")
        else:
            hands.guess(run_of(driver).at.positions[-1].shut[0])


def waste(driver):
    break_in = run_of(driver).at
    tried = [row.guess for row in break_in.positions[-1].evidence.rows]
    rng = random.Random(len(tried))
    while (code := break_in.variant.draw(rng)) in (*tried, *break_in.positions[-1].codes):
        pass
    driver.guess(code)


def resume(launch, stop, plan=Plan(1, 4)):  # noqa: B008
    driver = launch()
    driver.app.profile.save(played(driver.app, plan, stop))
    return launch(mode="heist")


def test_a_door_a_tool_and_the_next_door_with_one_device(hands):
    driver = hands.driver
    hands.press("heist", *["start"][: not driver.app.kiosk])
    play_on(hands, HeistOpened)
    hands.press("next", "pick-0", "pick-1")
    hands.press("hint")
    hands.press(next(name for name in ("listen-2", "torch-2") if name in driver.page.controls))
    assert on(driver, HeistDoor)
    assert run_of(driver).at.positions[-1].evidence.plaques
    assert not run_of(driver).tools


def test_a_win_ranks_opens_the_next_level_and_is_printed(driver, tmp_path, capsys):
    press(driver, "heist", "level-2")
    assert "Win at alarm level 1 first." in spoken(driver)
    press(driver, "start")
    play_on(Finger(driver))
    driver.settle()
    game = driver.route.record.game
    assert shows(driver, "clean getaway", f"{game.progress.score:,}", "level 2 is open")
    press(driver, "next")
    assert driver.route.session.view.level == 2
    press(driver, "pause", "menu", "records", "mode-less", *["mode-less"] * 4)
    driver.settle()
    assert shows(driver, "heist, level 1", f"{game.progress.score:,}")
    press(driver, "mode-more")
    assert shows(driver, "heist, level 2", "be the first")
    assert main(["history", "--of", "heists", "--data-dir", str(tmp_path)]) == 0
    (printed,) = json.loads(capsys.readouterr().out)
    assert (printed["id"], printed["won"], printed["ranked"]) == (plan_id(game.plan), True, True)
    assert (
        printed["score"] == sum(d["loot"] for d in printed["doors"]) + 100 * printed["guesses_left"]
    )


def test_light_and_music_follow_the_purse_until_the_player_is_caught(launch):
    driver = resume(launch, lambda run: run.at and len(run.break_ins) == 4)
    moods = []
    while on(driver, HeistDoor):
        moods.append((driver.app.nav.top.metal, driver.app.nav.top.music))
        waste(driver)
    assert list(dict.fromkeys(moods)) == [
        (Metal.MIDNIGHT, Music.HEIST_CALM),
        (Metal.AMBER, Music.HEIST_UNEASY),
        (Metal.COPPER, Music.HEIST_ALARM),
    ]
    driver.settle()
    assert shows(driver, "caught!", "door 4 cost you most")
    assert Sound.SIREN in driver.heard
    press(driver, "door-3")
    assert on(driver, routes.LockStory)
    press(driver, "back", "next")
    assert (driver.route.session.view.level, driver.route.session.view.purse) == (1, 17)


def test_a_kill_gives_back_no_guess_and_deals_no_other_door(launch, tmp_path):
    def saved():
        with stored(tmp_path) as store:
            return store.player(FIRST_PLAYER).games(Heist).saved("heist")

    driver = launch(mode="heist")
    driver.step()
    plan = driver.route.session.heist.plan
    assert saved().plan == plan
    driver = launch()
    press(driver, "heist", "start")
    assert driver.route.session.heist.plan == plan
    press(driver, "pick-1")
    assert saved().moves == ((Act.ENTER, "1"),)
    waste(driver)
    assert saved().progress.purse == 16
    before = run_of(driver)
    driver = launch(mode="heist")
    assert on(driver, HeistDoor)
    assert run_of(driver) == before


def test_a_friend_s_id_gives_the_same_doors_unranked_and_opens_nothing(driver):
    press(driver, "heist", "friend")
    driver.write(puzzle_id(CLASSIC, "1234").replace("-", ""))
    press(driver, "done")
    assert "ID of a puzzle" in spoken(driver)
    press(driver, "back", "friend")
    driver.write(plan_id(Plan(1, 77)).replace("-", ""))
    press(driver, "done")
    assert driver.route.session.heist.plan == Plan(1, 77)
    play_on(Finger(driver))
    driver.settle()
    assert shows(driver, "clean getaway", "not ranked")
    assert Heists(driver.app.profile).highest == 1
    press(driver, "share")
    assert shows(driver, plan_id(Plan(1, 77)))


def test_a_new_run_asks_before_it_ends_the_old_one(launch):
    resume(launch, lambda run: run.cracked == 1)
    press(driver := launch(), "heist", "start")
    assert on(driver, routes.Dialog)
    press(driver, "choice-0")
    (record,) = driver.app.profile.disk.records(Heist)
    assert (record.game.gave_up, record.game.ranked) == (True, False)


def test_a_kiosk_s_heist_has_three_doors_and_its_own_table(kiosk):
    press(driver := kiosk(modes=("heist",)), "wake", "heist")
    assert driver.route.session.view.doors == 3
    play_on(Finger(driver))
    score = driver.route.record.game.progress.score
    driver.settle()
    press(driver, "back", "records")
    driver.settle()
    assert shows(driver, f"{score:,}")
    assert not shows(driver, "level")


def test_a_view_holds_no_code_of_the_door_in_hand(launch):
    driver = resume(launch, lambda run: run.at and len(run.break_ins) == 5)
    view = repr(driver.route.session.view.door)
    assert all(repr(code) not in view for code in run_of(driver).at.positions[-1].codes)


def test_the_door_under_the_focus_is_read_out_once_a_tool_is_picked(launch):
    driver = resume(launch, lambda run: run.tools_offered)
    Keyboard(driver).press("pick-0")
    driver.step()
    assert job_words(run_of(driver).doors_offered[0]) in spoken(driver)


def with_sack(launch, purse):
    driver = resume(launch, lambda run: run.tools_offered, Plan(1, 1))
    press(driver, "pick-1", "pick-0")
    while run_of(driver).purse > purse:
        waste(driver)
    return driver


def test_the_sack_takes_two_rows_keeps_the_draft_and_is_in_the_ledger(launch):
    driver = with_sack(launch, 4)
    press(driver, "key-2")
    slots = driver.route.session.view.door.draft.slots
    press(driver, "hint")
    assert shows(driver, "costs 2 guesses")
    press(driver, "sack")
    assert "2 guesses in your purse." in spoken(driver)
    driver = launch(mode="heist")
    draft = driver.route.session.view.door.draft
    assert (draft.slots, draft.variant.limit) == (slots, run_of(driver).at.spent + 2)
    press(driver, "clear")
    waste(driver)
    waste(driver)
    driver.settle()
    assert shows(driver, "caught", "The big sack cost 2 guesses.")


def test_a_sack_that_would_empty_the_purse_is_refused(launch):
    driver = with_sack(launch, 2)
    press(driver, "hint", "sack")
    assert "You would have none left." in spoken(driver)
    assert (run_of(driver).purse, "sack" in run_of(driver).tools) == (2, True)


def test_a_cracked_twin_is_not_said_to_have_codes_left(launch):
    plan = next(
        plan
        for plan in (Plan(1, seed) for seed in range(99))
        if Heist("", NOON.date(), plan).progress.doors_offered[0].lock == "twins"
    )
    hands = Finger(driver := resume(launch, lambda run: True, plan))
    hands.press("pick-0")
    spoken(driver)
    hands.guess(run_of(driver).at.positions[-1].codes[0])
    assert re.findall(r"Code (.): \d+ codes? still", spoken(driver)) == ["B"]


def test_no_guess_is_saved_at_a_door_that_stayed_shut(launch):
    driver = resume(launch, lambda run: run.at)
    break_in = run_of(driver).at
    assert guesses_saved(break_in) == 0
    for code in break_in.positions[-1].codes:
        break_in = break_in.guess(code)
    assert guesses_saved(break_in) == break_in.usual - break_in.spent > 0
