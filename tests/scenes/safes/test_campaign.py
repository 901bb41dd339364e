"""The campaign, played through the real loop."""

from game.play.safes.campaign import campaign, chapters, doors
from game.play.safes.wall import Safes
from game.scenes import routes
from game.system.audio import Sound
from scripts.harness.exhibits.safes import lesson_presses
from tests.hands import Finger
from tests.support import on, press, spoken


def stars(driver):
    return driver.app.supply(Safes).progress().stars


def test_each_device_alone_takes_a_lesson_cracks_a_safe_and_sees_how(hands):
    driver = hands.driver
    hands.press("safes", "next", *lesson_presses(0), "next")
    hands.guess(campaign()[1].answer)
    assert stars(driver) == {1: 3}
    hands.press("how", "next", "previous", "back", "back")
    assert on(driver, routes.SafeWall)


def test_a_whole_chapter_leads_to_the_next_lesson(launch):
    driver = launch(mode="safes")
    hands = Finger(driver)
    hands.press("next", "skip")
    for door in doors(0):
        assert driver.route.session.view.door == door
        hands.guess(campaign()[door].answer)
        hands.press("next")
    assert driver.route == routes.SafeLesson(doors(1)[0])
    assert stars(launch()) == dict.fromkeys(doors(0), 3)


def test_a_locked_door_and_its_lesson_are_refused(launch):
    driver = launch(mode="safes")
    for control in (f"door-{doors(1)[0]}", "lesson"):
        press(driver, "chapter-2", control)
        assert on(driver, routes.SafeWall) and driver.app.output.toast.refusal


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
