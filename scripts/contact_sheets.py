"""Renders every screen, in each theme and at each size, into sheets for looking over.

Usage: python -m scripts.contact_sheets [--only NAME ...] [--theme T] [--size WxH] [--text 200]
                                        [--language CODE|pseudo]
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

import pygame

from game.text.translation import Languages
from game.text.translation.languages import NAMES, Language
from game.ui import typeset
from game.ui.paint import WHITE
from game.ui.paint.theme import THEMES
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.gallery import EXHIBITS
from scripts.harness.pseudo import pseudo_language

_SIZES = ("800x480", "1920x1080", "1080x1920")
_SHEET = (2440, 2040)
_LONGEST_SIDE = 800
_CAPTION = 22


def _frames(
    names: list[str], theme: str, size: tuple[int, int], text: int, language: Language
) -> list[pygame.Surface]:
    frames = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size=size)
        driver.app.profile.change(theme=theme, text_size=text)
        driver.speak(language)
        samples.fill_records(driver.app)
        for name in names:
            EXHIBITS[name](driver)
            shrink = _LONGEST_SIDE / max(size)
            frames.append(pygame.transform.smoothscale_by(driver.app.window.canvas, shrink))
        driver.app.close()
    return frames


def _save(names: list[str], frames: list[pygame.Surface], stem: Path) -> None:
    width, height = frames[0].width + 8, frames[0].height + _CAPTION
    columns = _SHEET[0] // width
    each = columns * (_SHEET[1] // height)
    for start in range(0, len(frames), each):
        part = list(zip(names, frames, strict=True))[start : start + each]
        sheet = pygame.Surface((min(columns, len(part)) * width, -(-len(part) // columns) * height))
        sheet.fill((70, 70, 80))
        for index, (name, frame) in enumerate(part):
            x, y = index % columns * width + 4, index // columns * height
            sheet.blit(typeset.render(name, typeset.Face(16, heading=False), WHITE), (x, y))
            sheet.blit(frame, (x, y + _CAPTION))
        path = stem.with_name(f"{stem.name}-{start // each + 1}.png")
        pygame.image.save(sheet, path)
        print(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=[""], help="screens whose names start so")
    parser.add_argument("--theme", nargs="+", default=list(THEMES), choices=list(THEMES))
    parser.add_argument("--size", nargs="+", default=_SIZES)
    parser.add_argument("--text", type=int, default=100, help="text size, in percent")
    parser.add_argument("--language", default="en", choices=[*NAMES, "pseudo"])
    parser.add_argument("--out", type=Path, default=Path("build/sheets"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    names = [name for name in EXHIBITS if name.startswith(tuple(args.only))]
    language = pseudo_language() if args.language == "pseudo" else Languages().get(args.language)
    for theme, size in product(args.theme, args.size):
        width, height = map(int, size.split("x"))
        frames = _frames(names, theme, (width, height), args.text, language)
        _save(names, frames, args.out / f"{args.language}-{theme}-{size}")


if __name__ == "__main__":
    main()
