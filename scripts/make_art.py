"""Bakes the pictures in assets/art.

Usage: python -m scripts.make_art [SET ...]

A set is a module in scripts/art whose `bake()` yields (file name, sheet). WebP is lossy, and a
fifth of the size: use PNG only for what is stretched, which would show its flaws.
"""

import argparse
import importlib
import pkgutil
from typing import Any

import pygame
from PIL import Image

from game.assets import ASSETS
from game.ui.paint.baked import small_side
from scripts import art

_OPTIONS: dict[str, dict[str, Any]] = {
    ".png": {"optimize": True},
    ".webp": {"quality": 92, "method": 5, "exact": True},
}


def _save(file: str, picture: Image.Image) -> None:
    path = ASSETS / "art" / file
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path, **_OPTIONS[path.suffix])
    print(f"{file}: {path.stat().st_size // 1024} KB")


def main() -> None:
    modules = {
        found.name: importlib.import_module(f"{art.__name__}.{found.name}")
        for found in pkgutil.iter_modules(art.__path__)
    }
    sets = [name for name, module in modules.items() if hasattr(module, "bake")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"any of: {', '.join(sets)}")
    chosen = parser.parse_args().sets or sets
    if unknown := set(chosen) - set(sets):
        parser.error(f"no such set: {', '.join(sorted(unknown))}")
    for name in chosen:
        for file, sheet in modules[name].bake():
            surface = sheet.surface()
            picture = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
            _save(file, picture)
            if side := small_side(file):
                # Band by band, which keeps the colour of clear pixels as the game's scaling does.
                bands = [
                    band.resize((side, side), Image.Resampling.LANCZOS) for band in picture.split()
                ]
                _save(f"small/{file}", Image.merge("RGBA", bands))


if __name__ == "__main__":
    main()
