"""Every screen, ready to be looked at or tested.

A new route joins by itself: its fields are filled from samples of their types. A face in
`exhibits/` that bears a route's name takes its place.
"""

from game.app.screens import all_screens
from scripts.harness.exhibits import (
    classroom,
    coach,
    common,
    easy,
    heist,
    kiosk,
    learn,
    locks,
    match,
    records,
    review,
    rush,
    safes,
    solo,
)
from scripts.harness.exhibits.staging import Exhibit, show

EXHIBITS: dict[str, Exhibit] = {kind.__name__: show(kind) for kind in all_screens()}
for _area in (
    classroom,
    coach,
    common,
    easy,
    match,
    heist,
    kiosk,
    learn,
    locks,
    records,
    review,
    rush,
    safes,
    solo,
):
    EXHIBITS |= _area.FACES
