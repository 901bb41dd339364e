"""Makes the README's screenshot and animation by playing the real game. Needs ImageMagick.

Usage: python -m scripts.readme_pictures
"""

import subprocess
import tempfile
from pathlib import Path

import pygame

from scripts.harness.driver import Driver

_DOCS = Path(__file__).resolve().parent.parent / "docs"
_FRAMES_PER_SECOND = 14
_OPENING = ("1122", "3345")


class _Camera:
    def __init__(self, driver: Driver, folder: Path) -> None:
        self._driver, self._folder, self._count = driver, folder, 0

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds * _FRAMES_PER_SECOND)):
            self._driver.step(1 / _FRAMES_PER_SECOND)
            pygame.image.save(
                self._driver.app.window.canvas, self._folder / f"{self._count:04}.bmp"
            )
            self._count += 1

    def enter(self, code: str) -> None:
        for symbol in code:
            self._driver.tap(f"key-{symbol}")
            self.roll(0.22)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        driver = Driver(folder / "data", size=(1280, 720), seed=4)
        camera = _Camera(driver, folder)
        camera.roll(0.8)
        driver.tap("classic")
        camera.roll(0.6)
        secret = driver.route.session.round.secret
        for guess in (*_OPENING, secret[1:] + secret[0], secret):
            camera.enter(guess[:2])
            if guess == secret:
                camera.roll(0.3)
                pygame.image.save(driver.app.window.canvas, _DOCS / "screenshot.png")
            camera.enter(guess[2:])
            driver.tap("check")
            camera.roll(1.0)
        camera.roll(2.8)
        driver.app.close()
        frames = sorted(map(str, folder.glob("*.bmp")))
        options = ["-resize", "50%", "+dither", "-fuzz", "3%", "-layers", "Optimize"]
        delay = ["-delay", f"1x{_FRAMES_PER_SECOND}"]
        subprocess.run(["convert", *delay, *frames, *options, _DOCS / "play.gif"], check=True)


if __name__ == "__main__":
    main()
