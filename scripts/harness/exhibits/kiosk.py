"""Faces of the screens in `scenes.kiosk`."""

from scripts.harness.exhibits.staging import Exhibit

FACES: dict[str, Exhibit] = {}
