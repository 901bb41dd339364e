"""The languages that the system says its user reads."""

import os

import pygame


def system_languages() -> tuple[str, ...]:
    """The best first, as in "de-AT"."""
    # On Linux SDL ignores LC_ALL. The first of these that is set silences the rest, and LANG.
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        if asked := os.environ.get(name):
            return tuple(asked.split(":"))
    found = pygame.system.get_pref_locales()
    return tuple("-".join(filter(None, (it["language"], it["country"]))) for it in found)
