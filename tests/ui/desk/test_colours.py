"""Ink digits and stamps are pictures, so the test of text on screen does not see them."""

import pytest

from game.ui.desk.colours import colours
from game.ui.paint.contrast import contrast
from game.ui.paint.theme import THEMES


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_inks_and_shapes_stand_out_on_the_sheet(theme):
    desk = colours(theme)
    for ground in (desk.paper, desk.highlight):
        assert min(contrast(ink, ground) for ink in (*desk.seats, desk.faint)) >= 7
        assert min(contrast(ink, ground) for ink in (*desk.shapes, desk.good, desk.bad)) >= 3
