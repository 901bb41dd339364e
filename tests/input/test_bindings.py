import pygame
import pytest

from game.input.actions import Action, Device
from game.input.bindings import CABINET, REMAPPABLE, Bindings
from game.input.labels import Make, Numbered

_KEYS = {action.value: code for action, code in Bindings({}).tables[Device.KEYBOARD].items()}


@pytest.mark.parametrize("device", REMAPPABLE)
def test_a_conflict_swaps_the_two_and_the_result_can_be_stored(device):
    bindings = Bindings({})
    before = dict(bindings.tables[device])
    assert bindings.bind(device, Action.PAUSE, before[Action.SELECT]) is Action.SELECT
    again = Bindings(bindings.stored())
    assert again.action(device, before[Action.SELECT]) is Action.PAUSE
    assert again.action(device, before[Action.PAUSE]) is Action.SELECT


@pytest.mark.parametrize(
    "table",
    [
        "text",
        {"pause": pygame.K_o},
        _KEYS | {"pause": "o"},
        _KEYS | {"pause": -1},
        _KEYS | {"pause": pygame.K_SPACE},
    ],
)
def test_a_stored_table_that_is_not_whole_gives_way_to_the_defaults(table):
    assert Bindings({"keyboard": table}).tables == Bindings({}).tables


def test_every_cabinet_button_is_labelled_and_both_players_have_it():
    buttons = (Action.SELECT, Action.DELETE, Action.CHECK, Action.NOTES, Action.HINT, Action.CLEAR)
    labels = [Bindings({}).label(Device.CABINET, action, Make.XBOX) for action in buttons]
    assert labels == [Numbered(number) for number in range(1, 7)]
    assert {(player, action) for player in (0, 1) for action in buttons} <= set(CABINET.values())
