"""Makes the README's screenshot and animation, and the guides' pictures, by playing the real game.

Usage: python -m scripts.readme_pictures
"""

import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image

from game.solver.advice import advise
from game.solver.search import run
from scripts.harness.driver import Driver
from scripts.harness.gallery import EXHIBITS

_DOCS = Path(__file__).resolve().parent.parent / "docs"
_FRAME = 0.07
_FILM_SIZE = (720, 405)
_POSED_ROW = 2
_EXPLAINED_STEPS = 3
_GUIDE_SIZE = (640, 384)
_GUIDE = {
    "board": "Board",
    "notes": "SafeBoard-notes",
    "hint": "SafeBoard-hint-step",
    "liar": "SafeBoard-liar",
    "heist": "HeistChoice",
    "desk": "Sheet",
}
"""Each picture's name, and the exhibit that it shows."""


class _Camera:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.frames: list[Image.Image] = []

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", self._driver.app.window.canvas.size, self._driver.pixels())

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            self._driver.step(_FRAME)
            self.frames.append(self.picture().resize(_FILM_SIZE, Image.Resampling.BOX))

    def enter(self, code: str) -> None:
        for symbol in code:
            self._driver.tap(f"key-{symbol}")
            self.roll(0.21)


def _in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """One palette for a whole scene lets each frame hold only what changed."""
    samples, (width, height) = frames[:: len(frames) // 12], _FILM_SIZE
    sheet = Image.new("RGB", (width, height * len(samples)))
    for index, frame in enumerate(samples):
        sheet.paste(frame, (0, index * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def _film_a_game(driver: Driver) -> list[Image.Image]:
    """It takes the screenshot on the way."""
    camera = _Camera(driver)
    driver.settle()
    camera.roll(1.6)
    driver.tap("classic")
    camera.roll(1.7)
    session = driver.route.session
    while not session.result:
        game = session.view
        advice = run(advise(game.variant, game.rows))
        assert advice
        camera.enter(advice.guess[:2])
        if len(game.rows) == _POSED_ROW:
            camera.roll(0.3)
            camera.picture().save(_DOCS / "screenshot.png", optimize=True)
        camera.enter(advice.guess[2:])
        driver.tap("check")
        camera.roll(1.3)
    camera.roll(4.2)
    return camera.frames


def _film_a_proof(driver: Driver) -> list[Image.Image]:
    camera = _Camera(driver)
    EXHIBITS["ShowHow"](driver)
    camera.roll(1.5)
    for _ in range(_EXPLAINED_STEPS):
        driver.tap("next")
        camera.roll(3)
    return camera.frames


def _picture_the_guides(driver: Driver) -> None:
    (_DOCS / "pictures").mkdir(exist_ok=True)
    for name, exhibit in _GUIDE.items():
        EXHIBITS[exhibit](driver)
        picture = _Camera(driver).picture().resize(_GUIDE_SIZE, Image.Resampling.LANCZOS)
        picture.save(_DOCS / "pictures" / f"{name}.jpg", quality=85, subsampling=0)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder, "film"), size=(1440, 810), seed=4)
        with closing(driver.app):
            scenes = [_film_a_game(driver), _film_a_proof(driver)]
        driver = Driver(Path(folder, "guides"))
        with closing(driver.app):
            _picture_the_guides(driver)
    first, *rest = (frame for scene in scenes for frame in _in_one_palette(scene))
    first.save(
        _DOCS / "play.gif", save_all=True, append_images=rest, duration=1000 * _FRAME, loop=0
    )


if __name__ == "__main__":
    main()
