"""Finds the bundled files from a checkout, a wheel or the executable."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "_assets"

ASSETS = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent / "assets"
ICON = ASSETS / "icon.png"


def assets_are_gone() -> bool:
    """A cleaner of the temporary folder can remove what the one-file build has unpacked there."""
    return not ICON.exists()
