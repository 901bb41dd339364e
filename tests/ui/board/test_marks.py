"""What larger text and crossing out must not take from the evidence."""

from unittest.mock import patch

import pygame
import pytest

from game.rules.variant import DIGITS, HARD
from game.ui.art.pieces import piece
from game.ui.board.lane import Lane
from game.ui.board.marks import struck
from game.ui.board.notes_lane import NotesLane
from game.ui.board.rows import GuessRow
from game.ui.paint import Style, centred
from game.ui.paint.contrast import contrast
from game.ui.paint.theme import THEMES
from scripts.harness.gallery import EXHIBITS


def evidence(driver):
    """The size of the rows' pegs, and whether notes stand under them."""
    with (
        patch.object(GuessRow, "place", autospec=True, side_effect=GuessRow.place) as rows,
        patch.object(NotesLane, "place_under", autospec=True) as notes,
    ):
        driver.app.stage.expose()
        style = driver.page.style
    row, _, rect = rows.call_args.args
    return Lane.cells(row, style, rect).piece_size, notes.called


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (720, 1280)], ids=str)
def test_larger_text_keeps_the_pegs_and_the_notes(launch, size):
    driver, faults = launch(size=size), []
    for name in ("Board-noted", "Board-hard", "SafeBoard-noted", "ShowHow", "ShowHow-hard"):
        driver.app.profile.change(text_size=100)
        EXHIBITS[name](driver)
        pegs, notes = evidence(driver)
        driver.app.profile.change(text_size=200)
        large_pegs, large_notes = evidence(driver)
        if large_pegs < pegs or large_notes < notes:
            faults.append((name, pegs, large_pegs, notes, large_notes))
    assert not faults


@pytest.mark.parametrize("symbol", HARD.alphabet)
def test_in_high_contrast_a_crossed_out_symbol_is_struck_and_not_faded(driver, symbol):
    style, canvas = Style((800, 480), THEMES["high-contrast"]), pygame.Surface((60, 60))
    canvas.fill(style.theme.row)
    peg, stroke = struck(style, HARD, centred(piece(style, HARD, symbol, 60), (30, 30)))
    peg.image.set_alpha(peg.alpha)
    canvas.blit(peg.image, peg.box[:2])
    across = sorted(contrast(canvas.get_at((x, 34))[:3], style.theme.row) for x in range(15, 45))
    assert across[len(across) * 2 // 3] >= 3
    canvas.blit(stroke.image, stroke.box[:2])
    assert contrast(canvas.get_at((51, 8))[:3], style.theme.row) >= 3


@pytest.mark.parametrize("digit", DIGITS.alphabet)
def test_in_high_contrast_a_small_struck_digit_keeps_its_whole_figure(driver, digit):
    style = Style((800, 480), THEMES["high-contrast"])
    tile = piece(style, DIGITS, digit, 18)
    (crossed,) = struck(style, DIGITS, centred(tile, (9, 9)))
    middle = [(x, y) for x in range(5, 13) for y in range(3, 15)]
    figure = [at for at in middle if tile.get_at(at).r < 60]
    paper = [at for at in middle if tile.get_at(at).r == 255]
    assert min(contrast(crossed.image.get_at(at)[:3], (0, 0, 0)) for at in figure) >= 7
    assert {crossed.image.get_at(at)[:3] for at in paper} == {(0, 0, 0)}
    assert contrast(crossed.image.get_at((15, 2))[:3], (0, 0, 0)) >= 3


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("digit", DIGITS.alphabet)
def test_a_stroke_passes_behind_a_digit(driver, theme, digit):
    style = Style((800, 480), THEMES[theme])
    tile = piece(style, DIGITS, digit, 36)
    _, stroke = struck(style, DIGITS, centred(tile, (18, 18)))
    middle = [(x, y) for x in range(6, 30) for y in range(6, 30)]
    figure = [at for at in middle if tile.get_at(at).r < 60]
    assert max(stroke.image.get_at(at).a for at in figure) < 128
    assert stroke.image.get_at((31, 4)).a > 200
