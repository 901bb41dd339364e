"""The vault's scenery: its doors, walls, prizes and robot."""

from game.ui.vault.backdrop import Backdrop
from game.ui.vault.cards import WOOD, Card, card_key
from game.ui.vault.combo import combo_meter
from game.ui.vault.door import BOLTS, OPENING, SHUTTING, SWING, Door
from game.ui.vault.emblems import DatedDoor, FourDoors, GreetedDoor, TallySheet, TimedDoor
from game.ui.vault.flourishes import Confetti
from game.ui.vault.frames import back_button, beside, nothing_yet, notice, titled
from game.ui.vault.lamps import SWEEP, Lamps
from game.ui.vault.machine import console, note, sideboard
from game.ui.vault.prizes import STAR_GAP, medal, star_picture, stars
from game.ui.vault.robot import Robot
from game.ui.vault.safe_door import SafeDoor
from game.ui.vault.treasures import ARRIVAL_GAP, Finale, badge, room, treasure
from game.ui.vault.tumblers import stop_time
from game.ui.vault.wall import DoorWall

__all__ = [
    "ARRIVAL_GAP",
    "BOLTS",
    "OPENING",
    "SHUTTING",
    "STAR_GAP",
    "SWEEP",
    "SWING",
    "WOOD",
    "Backdrop",
    "Card",
    "Confetti",
    "DatedDoor",
    "Door",
    "DoorWall",
    "Finale",
    "FourDoors",
    "GreetedDoor",
    "Lamps",
    "Robot",
    "SafeDoor",
    "TallySheet",
    "TimedDoor",
    "back_button",
    "badge",
    "beside",
    "card_key",
    "combo_meter",
    "console",
    "medal",
    "note",
    "nothing_yet",
    "notice",
    "room",
    "sideboard",
    "star_picture",
    "stars",
    "stop_time",
    "titled",
    "treasure",
]
