"""The languages that the system says its user reads."""

import os

import pygame


def system_languages() -> tuple[str, ...]:
    """The best first, as in "de-AT"."""
    # On Linux SDL ignores LC_ALL, and these three all outrank the LANG that it goes by.
    names = ":".join(os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"))
    asked = [name.partition(".")[0] for name in names.split(":") if name]
    found = pygame.system.get_pref_locales()
    return (*asked, *("-".join(filter(None, (it["language"], it["country"]))) for it in found))
