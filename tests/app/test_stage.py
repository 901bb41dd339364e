from game.input.actions import Action
from game.scenes import routes


def test_an_input_shows_in_the_next_frame(board):
    board.settle()
    before = board.pixels()
    board.type_code("1")
    assert board.pixels() != before


def test_a_mouse_has_key_captions_at_a_desk_and_none_at_a_kiosk(launch, kiosk):
    def captions(driver):
        driver.open(routes.Menu())
        driver.click("classic")
        return {driver.page.prompt(action) for action in Action} - {""}

    assert captions(launch())
    assert not captions(kiosk())
