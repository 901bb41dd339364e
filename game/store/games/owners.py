"""Whose a stored thing is. A player is a number, which starts each of their keys."""

NOBODY = 0
"""The owner of the machine's settings, and of the games of a kiosk's visitors."""
FIRST_PLAYER = 1


def owned(owner: int, key: object = "") -> str:
    return f"{owner} {key}"
