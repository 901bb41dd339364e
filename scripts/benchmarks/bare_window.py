"""The baseline: a pygame-ce window that draws a background and 100 sprites, and nothing else.

As a program it prints a line after its first frame, as the game does with --narrate.
It imports nothing from the game, so that it can be built by itself.
"""

import os
import random
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

_SPRITES = 100
_SIDE_AT_1080P = 96  # about a peg on the board


class BareWindow:
    def __init__(self, size: tuple[int, int]) -> None:
        # The game's own choice under X11, so that both pay for the same flip.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.init()
        self._window = pygame.Window("Bare", size, resizable=True, allow_high_dpi=True)
        canvas = self._window.get_surface()
        self._background = pygame.Surface(canvas.size, 0, canvas)
        self._background.fill((20, 24, 48))
        side = _SIDE_AT_1080P * canvas.height // 1080
        self._sprite = pygame.Surface((side, side), pygame.SRCALPHA)
        pygame.draw.aacircle(self._sprite, (255, 92, 84), (side / 2, side / 2), side / 2 - 1)
        rng = random.Random(0)
        self._places = [
            (rng.randrange(canvas.width - side), rng.randrange(canvas.height - side))
            for _ in range(_SPRITES)
        ]

    def frame(self) -> None:
        pygame.event.get()
        canvas = self._window.get_surface()
        canvas.blit(self._background, (0, 0))
        for place in self._places:
            canvas.blit(self._sprite, place)
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
        del self._background


if __name__ == "__main__":
    window = BareWindow((1280, 720))
    window.frame()
    print("Drawn.", flush=True)
    time.sleep(0.1)
