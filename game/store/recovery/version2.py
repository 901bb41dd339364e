"""Version 2's shelves, read as today's. All that it held becomes the first player's."""

import json
from collections.abc import Callable
from typing import Any

from game.store.games.owners import FIRST_PLAYER, NOBODY, owned

OWN_SHELF = "safe_lessons"
"""No later version has a shelf of this name."""
_MACHINE_SETTINGS = ("fullscreen", "window", "effects", "music", "mute", "kiosk")

Converted = tuple[str, object]


def setting_owner(key: str) -> int:
    return NOBODY if key in _MACHINE_SETTINGS else FIRST_PLAYER


def _same(key: str, fields: Any) -> Converted:
    return key, fields


def _setting(key: str, fields: Any) -> Converted:
    return owned(setting_owner(key), key), [setting_owner(key), *fields]


def _lesson(key: str, fields: Any) -> Converted:
    return owned(FIRST_PLAYER, f"lesson {key}"), [FIRST_PLAYER, f"lesson {key}"]


def _day(key: str, fields: Any) -> Converted:
    return owned(FIRST_PLAYER, key), fields | {"owner": FIRST_PLAYER}


def _save(key: str, fields: Any) -> Converted:
    return owned(FIRST_PLAYER, key), [FIRST_PLAYER, fields]


def _round(key: str, fields: Any) -> Converted:
    """Its skill may be on an older scale, so it is left to be graded again."""
    game, player, finished, _skill, marks = fields
    # A visitor's Daily was never the player's own go, and did not count in their statistics.
    owner = NOBODY if marks.pop("visitor", False) and game["daily"] else FIRST_PLAYER
    return key, [game, player, finished, owner, marks]


def _run(key: str, fields: Any) -> Converted:
    marks = {"season": fields["season"], "removed": fields["removed"]}
    return key, [fields["run"], fields["player"], fields["finished"], FIRST_PLAYER, marks]


def _unsigned(key: str, fields: Any) -> Converted:
    """Safes and matches had no name and no time."""
    return key, [fields, "", fields["day"], FIRST_PLAYER, {}]


SHELVES: dict[str, tuple[str, Callable[[str, Any], Converted]]] = {
    "settings": ("settings", _setting),
    "saves": ("rounds saves", _save),
    "records": ("rounds", _round),
    "dailies": ("dailies", _day),
    "season": ("season", _same),
    "match saves": ("matches saves", _save),
    "matches": ("matches", _unsigned),
    "safes": ("safes", _unsigned),
    "safe_saves": ("safes saves", _save),
    OWN_SHELF: ("marks", _lesson),
    "runs": ("runs", _run),
    "run_saves": ("runs saves", _save),
    "figures": ("figures", _same),
    "repairs": ("repairs", _same),
}
"""Each one's name today, and how its things change."""


def convert(shelf: str, key: str, body: str) -> tuple[str, str]:
    """A row's key and body today."""
    number, fields = json.loads(body)
    key, fields = SHELVES[shelf][1](key, fields)
    return key, json.dumps([number, fields])
