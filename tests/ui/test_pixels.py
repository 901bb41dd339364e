"""The rules of contrast and of flashing, held against the pixels that are really drawn."""

from itertools import pairwise, product

import pygame
import pytest

from game.rules.variant import SYMBOLS
from game.ui import typeset
from game.ui.art.letters import GOLD, SILVER, cast
from game.ui.art.pieces import cover, pin, tile
from game.ui.art.skins import Skin, skin
from game.ui.art.walls import wall
from game.ui.core.painter import Painter
from game.ui.paint import BLACK, WHITE, Metal, Style
from game.ui.paint.contrast import contrast, luminance
from game.ui.paint.pegs import peg
from game.ui.paint.sprite import OPAQUE, at
from game.ui.paint.theme import THEMES
from scripts.harness import samples
from scripts.harness.gallery import EXHIBITS
from tests.support import game, misses

SAMPLES = 40
CELLS = (6, 5)  # Each is about the area that WCAG allows to flash.


def inked(image):
    """Some of the points that a picture covers fully."""
    mask = pygame.mask.from_surface(image, 240)
    points = [point for part in mask.connected_components() for point in part.outline()]
    return points[:: max(1, len(points) // SAMPLES)]


def faint_texts(driver, inks):
    """Paints the page in order, and looks under each line of text before it goes down."""
    page, now = driver.page, driver.app.clock.now
    style, canvas = page.style, pygame.Surface(page.style.size)
    canvas.blit(page.backdrop or wall(style.size, style.theme, Metal.STEEL), (0, 0))
    for sprite in page.sprites(now):
        if sprite.image in inks and sprite.alpha == OPAQUE:
            text, ink = inks[sprite.image]
            box, (x, y) = canvas.get_rect().clip(sprite.box), sprite.box[:2]
            points = [
                (x + dx - sprite.skip[0], y + dy - sprite.skip[1]) for dx, dy in inked(sprite.image)
            ]
            ratios = sorted(
                contrast(ink, canvas.get_at(at)[:3]) for at in points if box.collidepoint(at)
            )
            # A ruled line or a rivet may pass behind a letter.
            if ratios and (ratio := ratios[len(ratios) // 10]) < (7 if style.theme.flat else 4.5):
                yield f"{text!r} has only {ratio:.1f}"
        Painter().paint(canvas, [sprite])


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_stands_out_from_what_is_behind_it(launch, monkeypatch, theme):
    inks, line = {}, typeset.line

    def noting(text, face, colour):
        inks[picture := line(text, face, colour)] = (text, colour)
        return picture

    monkeypatch.setattr(typeset, "line", noting)
    driver, faults = launch(), []
    driver.app.profile.change(theme=theme)
    samples.fill_records(driver.app)
    for name, exhibit in EXHIBITS.items():
        inks.clear()
        driver.app.stage.expose()
        exhibit(driver)
        faults += [f"{name}: {fault}" for fault in faint_texts(driver, inks)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_symbols_and_pins_stand_out_from_the_tray(theme):
    size = 48
    bed = skin(Style((800, 480), theme), Skin.WELL, pygame.Rect(0, 0, 300, size + 8))
    pictures = [peg(symbol, size, theme.light, flat=theme.flat) for symbol in SYMBOLS]
    for picture in [*pictures, pin(size, theme, True), pin(size, theme, False)]:
        canvas = pygame.Surface((300, size + 8))
        Painter().paint(canvas, [bed, at(picture, 100, 4)])
        ground = canvas.get_at((200, size // 2))[:3]
        # Its shape shows if, all the way round, something near its edge stands out.
        edge = pygame.mask.from_surface(picture, 200).outline(2)
        near = [
            max(
                contrast(ground, canvas.get_at((100 + x + dx, 4 + y + dy))[:3])
                for dx in range(-3, 4)
                for dy in range(-3, 4)
            )
            for x, y in edge
        ]
        assert sorted(near)[len(near) // 10] >= 3


def contrast_with_surround(picture, letters, reach):
    """Of the dimmest tenth of the letters' ink against the brightest tenth of what is round it."""
    ink = pygame.mask.from_surface(letters, 250)
    touched = pygame.mask.from_surface(letters, 0)
    near = ink.convolve(
        pygame.Mask((2 * reach + 1,) * 2, fill=True), pygame.Mask(ink.get_size()), (-reach, -reach)
    )
    near.erase(touched, (0, 0))
    points = list(product(*map(range, ink.get_size())))
    darker, lighter = sorted(
        (
            sorted((picture.get_at(at)[:3] for at in points if mask.get_at(at)), key=luminance)
            for mask in (ink, near)
        ),
        key=lambda colours: luminance(colours[len(colours) // 2]),
    )
    return contrast(lighter[len(lighter) // 10], darker[len(darker) * 9 // 10])


def centred_on(size, image, ground=(0, 0, 0, 0)):
    canvas = pygame.Surface(size, pygame.SRCALPHA)
    canvas.fill(ground)
    canvas.blit(image, image.get_rect(center=canvas.get_rect().center))
    return canvas


@pytest.mark.parametrize("shades", [GOLD, SILVER], ids=["gold", "silver"])
@pytest.mark.parametrize("px", [22, 44])
@pytest.mark.parametrize("ground", [BLACK, WHITE], ids=["night", "day"])
def test_a_cast_title_stands_out_on_any_ground(driver, shades, px, ground):
    letters = typeset.line("CRACKED 5", typeset.Face(px, heading=True), WHITE)
    title = cast(letters, px, shades)
    drawn = centred_on(title.size, title, ground)
    assert contrast_with_surround(drawn, centred_on(title.size, letters), px // 11) >= 4.5


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_digits_and_question_marks_stand_out_from_their_tiles(driver, monkeypatch, theme):
    stamp, ratios = typeset.stamp, []

    def measuring(picture, *words):
        letters = pygame.Surface(picture.size, pygame.SRCALPHA)
        stamp(letters, *words)
        stamp(picture, *words)
        ratios.append(contrast_with_surround(picture, letters, 2))

    monkeypatch.setattr(typeset, "stamp", measuring)
    for digit in "0123456789":
        tile.__wrapped__(digit, 40, flat=theme.flat)
    cover.__wrapped__(40, theme)
    assert len(ratios) == 11
    assert min(ratios) >= (7 if theme.flat else 4.5)


def most_flashes_in_a_second(levels):
    """A flash is a pair of opposite changes, each of a tenth of the full luminance or more."""
    turns, low, high, rising = [], levels[0], levels[0], None
    for frame, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        if (rising is not True and level - low >= 0.1) or (
            rising is not False and high - level >= 0.1
        ):
            rising, low, high = rising is not True and level - low >= 0.1, level, level
            turns.append(frame)
    return (
        max((sum(start <= turn < start + 60 for turn in turns) for start in turns), default=0) / 2
    )


def test_flashes_are_counted_as_wcag_does():
    assert most_flashes_in_a_second(([0.2] * 6 + [0.4] * 6) * 10) == 5
    assert most_flashes_in_a_second([frame / 100 for frame in range(100)]) == 0.5


@pytest.mark.parametrize("theme", THEMES)
def test_nothing_flashes_more_than_three_times_a_second(launch, theme):
    driver, frames = launch(), []
    driver.app.profile.change(theme=theme)

    def film(seconds):
        for _ in range(round(seconds * 60)):
            driver.step()
            small = pygame.transform.smoothscale(driver.app.window.canvas, CELLS)
            frames.append(
                [
                    luminance(small.get_at((x, y))[:3])
                    for x in range(CELLS[0])
                    for y in range(CELLS[1])
                ]
            )

    driver.click("classic")
    film(2)
    for code, seconds in ((misses(driver)[0], 1.5), (game(driver).secret, 5.5)):
        driver.guess(code)
        film(seconds)
    assert sum(before != after for before, after in pairwise(frames)) > 200
    assert max(map(most_flashes_in_a_second, zip(*frames, strict=True))) <= 3
