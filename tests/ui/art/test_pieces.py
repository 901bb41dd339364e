"""No meaning rests on colour: shapes must differ in grey, at the smallest size that is drawn."""

from itertools import combinations

import pygame
import pytest

from game.rules.variant import SYMBOLS
from game.ui.art import pieces
from game.ui.art.pieces import clue_shape, pin
from game.ui.board import clues, rows
from game.ui.paint import Style
from game.ui.paint.pegs import peg
from game.ui.paint.theme import THEMES
from scripts.harness.gallery import EXHIBITS

SMALLEST_PEG = 20
SMALLEST_PIN = 14
CLEARLY = 48  # of 255 grey levels
LEAST_SHARE = 0.15


def greys(image, theme):
    ground = pygame.Surface(image.size, 0, 32)
    ground.fill(theme.row)
    ground.blit(image, (0, 0))
    return pygame.image.tobytes(pygame.transform.grayscale(ground), "RGB")[::3]


def empty_hole(theme):
    picture = pygame.Surface((SMALLEST_PIN, SMALLEST_PIN), pygame.SRCALPHA)
    hole = clues.pin_hole(Style((800, 480), theme), picture.get_rect())
    picture.blit(hole, hole.get_rect(center=picture.get_rect().center))
    return picture


def share_that_differs(first, second, theme):
    pairs = list(zip(greys(first, theme), greys(second, theme), strict=True))
    return sum(abs(a - b) >= CLEARLY for a, b in pairs) / len(pairs)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_symbols_pins_and_clue_shapes_differ_in_grey(launch, theme):
    launch()
    families = (
        [peg(symbol, SMALLEST_PEG, theme.light, flat=theme.flat) for symbol in SYMBOLS],
        [pin(SMALLEST_PIN, theme, solid) for solid in (True, False)] + [empty_hole(theme)],
        [clue_shape(kind, SMALLEST_PIN, theme) for kind in range(3)],
    )
    for family in families:
        assert (
            min(share_that_differs(*pair, theme) for pair in combinations(family, 2)) >= LEAST_SHARE
        )


def test_nothing_is_drawn_smaller_than_that(launch, monkeypatch):
    sizes = {"peg": set(), "pin": set()}
    monkeypatch.setattr(
        pieces, "peg", lambda *args, **how: sizes["peg"].add(args[1]) or peg(*args, **how)
    )
    monkeypatch.setattr(clues, "pin", lambda *args: sizes["pin"].add(args[0]) or pin(*args))
    driver = launch(size=(800, 480))
    for name in ("Board-largest", "Board-practice", "Review-lesson", "Share-longest"):
        EXHIBITS[name](driver)
    assert min(sizes["peg"]) >= SMALLEST_PEG
    assert min(sizes["pin"]) >= SMALLEST_PIN


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (720, 1280)], ids=str)
def test_large_text_never_shrinks_the_evidence(launch, monkeypatch, size):
    drawn = {}

    def noting(kind, draw):
        def note(*args):
            picture = draw(*args)
            drawn[kind] = picture.width
            return picture

        return note

    monkeypatch.setattr(rows, "piece", noting("peg", pieces.piece))
    monkeypatch.setattr(clues, "pin", noting("pin", pin))
    driver = launch(size=size)
    for name in ("Board", "Board-hard", "Board-largest", "Results"):
        sizes = []
        for text_size in (100, 200):
            driver.app.profile.change(text_size=text_size)
            EXHIBITS[name](driver)
            sizes.append(dict(drawn))
        assert all(sizes[1][kind] >= sizes[0][kind] for kind in drawn), (name, sizes)
