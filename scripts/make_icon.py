"""Draws the icon, four pegs on the vault's door, in each system's format.

Usage: python -m scripts.make_icon
"""

import pygame
from PIL import Image

from game.assets import ASSETS
from game.input.actions import Device
from game.ui.art.skins import Skin, skin
from game.ui.core import Interaction, Page
from game.ui.paint import Metal, Style, centred
from game.ui.paint.pegs import peg
from game.ui.paint.theme import THEMES
from game.ui.vault import Door

_PACKAGING = ASSETS.parent / "scripts" / "packaging"
_SIDE = 512
_ICO_SIZES = (16, 24, 32, 48, 64, 256)


def _icon() -> Image.Image:
    picture = pygame.Surface((_SIDE, _SIDE), pygame.SRCALPHA)
    style, box = Style(picture.size, THEMES["dark"]), picture.get_rect()
    page = Page(style, Interaction(), 0, Device.TOUCH, str)
    Door(Metal.STEEL).place(page, box.scale_by(0.95))
    page.draw(skin(style, Skin.DISPLAY, box.scale_by(0.58), corner=_SIDE // 7))
    for symbol, (x, y) in zip("1234", ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True):
        place = (box.centerx + x * _SIDE * 0.118, box.centery + y * _SIDE * 0.118)
        page.draw(centred(peg(symbol, round(_SIDE * 0.235), False), place))
    picture.fblits([(sprite.image, sprite.box[:2]) for sprite in page.sprites(0)])
    return Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))


def main() -> None:
    icon = _icon()
    icon.resize((256, 256)).save(ASSETS / "icon.png", optimize=True)
    icon.save(_PACKAGING / "icon.ico", sizes=[(size, size) for size in _ICO_SIZES])
    # Pillow would add sizes of up to 1,024 px in full colour, some 2 MB in all.
    sizes = [icon.resize((side, side)).quantize() for side in (32, 64, 128, 256, 512, 1024)]
    icon.save(_PACKAGING / "icon.icns", append_images=sizes)


if __name__ == "__main__":
    main()
