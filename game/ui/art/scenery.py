"""The logo."""

from pygame import Surface

from game.ui import typeset
from game.ui.art.letters import GOLD, SILVER, cast
from game.ui.paint import BLACK, cached
from game.ui.paint.pegs import peg
from game.ui.paint.shapes import blank, plate
from game.ui.paint.theme import Theme

LOGO_ASPECT = 7.6


@cached
def logo(height: int, theme: Theme) -> Surface:
    """CODEBREAKER, with the red peg for its O."""
    face = typeset.Face(round(height * 0.96), heading=True)
    side, middle = round(face.px * 0.86), round(height * 0.47)
    picture = blank((typeset.measure("CDEBREAKER", face) + side + face.px // 4, height))
    x = face.px // 8
    for text, shades, ink in (
        ("C", SILVER, theme.text),
        ("DE", SILVER, theme.text),
        ("BREAKER", GOLD, theme.accent),
    ):
        plain = typeset.render(text, face, ink)
        letters = plain if theme.flat else cast(plain, face.px, shades)
        line = plain.get_rect(x=x, y=middle - typeset.middle(text, face))
        picture.blit(letters, letters.get_rect(center=line.center))
        x = line.right
        if text == "C":
            picture.blit(plate((side, side), side, BLACK), (x, middle - side // 2))
            picture.blit(peg("1", side, False, flat=theme.flat), (x, middle - side // 2))
            x += side
    return picture
