"""The campaign, played through the real loop."""

from game.play.safes.campaign import campaign, chapters, doors
from game.play.safes.wall import Safes
from game.scenes import routes
from game.system.audio import Sound
from game.text.story import story
from scripts.harness.exhibits.safes import lesson_presses
from tests.hands import Finger
from tests.support import on, press, shows, spoken


def stars(driver):
    return driver.app.supply(Safes).progress().stars


def test_each_device_alone_takes_a_lesson_cracks_a_safe_and_sees_how(hands):
    driver = hands.driver
    hands.press("safes", "next", *lesson_presses(0), "next")
    hands.guess(campaign()[1].answer)
    assert stars(driver) == {1: 3}
    hands.press("how", "next", "previous", "back", "back")
    assert on(driver, routes.SafeWall)


def test_a_whole_chapter_wins_its_treasure_and_leads_to_the_next_room(launch):
    driver = launch(mode="safes")
    hands, said = Finger(driver), ""
    assert shows(driver, story("cellar").greeting)
    hands.press("next", "skip")
    for door in doors(0):
        assert driver.route.session.view.door == door
        spoken(driver)
        hands.guess(campaign()[door].answer)
        said += spoken(driver)
        hands.press("next")
    for once in ("Now open: Chapter 2", "Chapter complete", "piggy bank", story("cellar").cheer):
        assert said.count(once) == 1
    assert shows(driver, story("tower").greeting)
    hands.press("next")
    assert driver.route == routes.SafeLesson(doors(1)[0])
    assert stars(launch()) == dict.fromkeys(doors(0), 3)


def test_a_locked_door_is_refused_but_its_lesson_and_the_last_safe_are_open(launch):
    driver = launch(mode="safes")
    press(driver, "chapter-2", f"door-{doors(1)[0]}")
    assert on(driver, routes.SafeWall) and driver.app.output.toast.refusal
    press(driver, "lesson", "skip")
    assert driver.route.session.view.door == doors(1)[-1]


def test_the_last_treasure_leads_to_the_ending_which_the_treasure_room_keeps(hands):
    driver = hands.driver
    safes = driver.app.supply(Safes)
    for chapter in range(8):
        session = safes.open_door(door := doors(chapter)[-1])
        session.edit(session.view.draft.copy_of(campaign()[door].answer))
        session.check()
    driver.open(routes.SafeResult(session.result.game))
    driver.settle()
    hands.press("next", "next", "next")
    assert shows(driver, "Master safecracker", "24 of 360")
    hands.press("next")
    assert on(driver, routes.SafeWall)
    if not driver.app.profile.offer.visits:
        hands.press("treasures", "treasure-8")
        assert shows(driver, "Royal crown", "Treasures: 8 of 14")
        hands.press("ending-1")
        assert on(driver, routes.Ending)


def test_every_lesson_can_be_played_to_its_safe_on_a_kiosk(kiosk):
    driver = kiosk()
    press(driver, "wake", "safes")
    for chapter in range(len(chapters())):
        first = doors(chapter)[0]
        press(driver, f"chapter-{chapter + 1}", f"door-{first}", *lesson_presses(chapter), "next")
        assert driver.route.session.view.door == first
        press(driver, "pause", "lobby")


def test_a_wrong_pick_in_a_lesson_is_refused_and_the_question_stays(launch):
    driver = launch(mode="safes")
    press(driver, "next", "next")
    spoken(driver)
    press(driver, f"key-{chapters()[0].lesson.answer[0]}")
    assert Sound.REFUSE in driver.heard and spoken(driver)
    assert "next" not in driver.page.controls


def test_a_kiosk_that_lists_its_modes_gains_no_safes(kiosk):
    driver = kiosk(modes=("classic", "hard"))
    press(driver, "wake")
    assert "safes" not in driver.page.controls
