from dataclasses import replace

from game.input.actions import Action, Device, Press, Signal
from game.input.holds import Holds


def test_a_claimed_press_is_followed_until_it_is_let_go_and_resets_nothing():
    holds = Holds()
    is_down = holds.claim(holds.down((0, 3), Press(Device.PAD, Action.NOTES), 0))
    assert is_down()
    assert not list(holds.due(10))
    holds.up((0, 3))
    holds.down((0, 3), Press(Device.PAD, Action.NOTES), 11)
    assert not is_down()
    assert list(holds.due(20)) == [Signal.RESET_BUTTONS]


def test_a_claimed_direction_does_not_repeat():
    holds = Holds()
    holds.claim(holds.down((0, 1), Press(Device.PAD, Action.LEFT), 0))
    other = holds.down((1, 1), Press(Device.PAD, Action.LEFT, player=1), 0)
    assert list(holds.due(1)) == [replace(other, repeated=True)]
