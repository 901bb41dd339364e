"""Sound effects and music. With no audio device, everything here is silent.

When an effect ends, SDL's thread takes the mixer's lock and then the GIL. pygame's `music.pause`,
`music.unpause`, `music.get_volume` and `mixer.quit` take the two in the other order, so calling
one while an effect plays can freeze the game for good.
"""

import io
import math
import sys
import time
from enum import StrEnum, auto
from pathlib import Path

import pygame

from game.assets import ASSETS

SOUNDS = ASSETS / "sounds"
SAMPLE_RATE = 44_100

_BUFFER_SAMPLES = 1024
_CHANNELS = 16
_LAST_FEW = 3
_FADE_SECONDS = 0.6
_LONGEST_FADE_STEP = 0.05
_FIRST_RETRY, _LONGEST_RETRY = 1.0, 30.0


class Sound(StrEnum):
    """Every effect. scripts/make_sounds.py writes a file for each."""

    MOVE = auto()
    PRESS = auto()
    BACK = auto()
    PLACE_0 = auto()
    PLACE_1 = auto()
    PLACE_2 = auto()
    PLACE_3 = auto()
    PLACE_4 = auto()
    PLACE_5 = auto()
    PLACE_6 = auto()
    PLACE_7 = auto()
    PLACE_8 = auto()
    PLACE_9 = auto()
    SECRET = auto()
    CLEAR = auto()
    REFUSE = auto()
    CHECK = auto()
    PIN_SOLID_1 = auto()
    PIN_SOLID_2 = auto()
    PIN_SOLID_3 = auto()
    PIN_SOLID_4 = auto()
    PIN_SOLID_5 = auto()
    PIN_SOLID_6 = auto()
    PIN_HOLLOW_1 = auto()
    PIN_HOLLOW_2 = auto()
    PIN_HOLLOW_3 = auto()
    PIN_HOLLOW_4 = auto()
    PIN_HOLLOW_5 = auto()
    PIN_HOLLOW_6 = auto()
    DOOR_SHUT = auto()
    SPIN = auto()
    TUMBLER = auto()
    BOLTS = auto()
    COINS = auto()
    SWEEP = auto()
    BIG_CUT = auto()
    LAST_LAMP = auto()
    MEDAL = auto()
    RANK = auto()
    RECORD = auto()
    TENSE = auto()
    FLIP = auto()
    COUNT = auto()
    WIN = auto()
    LOSE = auto()
    SIREN = auto()
    HINT = auto()
    TURN = auto()
    CHALLENGE = auto()
    STAMP_SQUARE = auto()
    STAMP_DIAMOND = auto()
    STAMP_CIRCLE = auto()
    ENVELOPE = auto()
    SEAL = auto()
    FOUR_CIRCLES = auto()
    LOCK_RUST = auto()
    LOCK_FOG = auto()
    LOCK_PLAQUE = auto()
    LOCK_LIAR = auto()
    LOCK_LAST_TRY = auto()

    @property
    def path(self) -> Path:
        return SOUNDS / f"{self}.ogg"


class Music(StrEnum):
    """Every loop."""

    MENU = auto()
    RUSH_CALM = auto()
    RUSH_BRISK = auto()
    RUSH_FINAL = auto()
    HEIST_CALM = auto()
    HEIST_UNEASY = auto()
    HEIST_ALARM = auto()
    THINK_WIDE = auto()
    THINK_CLOSER = auto()
    THINK_LAST = auto()

    @property
    def path(self) -> Path:
        return SOUNDS / f"{self}.ogg"


def thinking_music(codes: int, left: int) -> Music:
    """It tightens halfway through the search, and again for the last few codes."""
    if left <= _LAST_FEW:
        return Music.THINK_LAST
    return Music.THINK_CLOSER if left * left <= codes else Music.THINK_WIDE


def place_sound(symbol: str) -> Sound:
    """The note of a symbol or digit."""
    return Sound(f"place_{symbol}")


def lock_sound(lock: str) -> Sound:
    """Of one of a safe's locks."""
    return Sound(f"lock_{lock.replace('-', '_')}")


def pin_sound(order: int, *, solid: bool) -> Sound:
    """The sound of a row's pin, by the order in which it drops, from 0."""
    return Sound(f"pin_{'solid' if solid else 'hollow'}_{order + 1}")


def _decode(path: Path) -> pygame.Sound:
    # Given a path, pygame leaves a damaged file open, and Windows then keeps it locked.
    return pygame.Sound(io.BytesIO(path.read_bytes()))


def _complain(path: Path, error: Exception) -> None:
    print(f"codebreaker: cannot load {path}: {error}", file=sys.stderr)


class Audio:
    """The mixer. It opens when something is first to be heard, so a muted game never opens it."""

    def __init__(self) -> None:
        self._opened = False
        self._next_try = -math.inf
        self._retry_after = _FIRST_RETRY
        self._loaded: dict[Sound, pygame.Sound | None] = {}
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._playing: Music | None = None
        self._music_broken = False
        self._fade = 0.0
        self._faded_at: float | None = None

    def set_volumes(self, effects: float, music: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._effects_volume = effects
        self._music_volume = music

    def play(self, sound: Sound) -> None:
        if self._effects_volume <= 0 or not self._ready():
            return
        if effect := self._effect(sound):
            effect.set_volume(self._effects_volume)
            # In a flurry the oldest sound gives way, so the newest press is always heard.
            pygame.mixer.find_channel(force=True).play(effect)

    def _effect(self, sound: Sound) -> pygame.Sound | None:
        if sound not in self._loaded:
            try:
                self._loaded[sound] = _decode(sound.path)
            except (pygame.error, OSError) as error:
                _complain(sound.path, error)
                self._loaded[sound] = None
        return self._loaded[sound]

    def load_ahead(self) -> None:
        """Decode one more effect, so that a frame which answers an input need not."""
        if self._opened and len(self._loaded) < len(Sound):
            self._effect(next(sound for sound in Sound if sound not in self._loaded))

    def music(self, loop: Music | None) -> None:
        """Fade a step towards this loop, by way of silence. Call it every frame.

        SDL's own fades are not used: starting one blocks until the last has ended.
        """
        now, before = time.perf_counter(), self._faded_at
        self._faded_at = now
        wanted = (
            loop if self._music_volume > 0 and (loop is self._playing or not self._fade) else None
        )
        # The very first call does nothing, so that opening the mixer never delays the first frame.
        if before is None or not (wanted or self._fade) or self._music_broken or not self._ready():
            return
        step = min(now - before, _LONGEST_FADE_STEP) / _FADE_SECONDS
        faded = self._fade
        self._fade = min(1.0, faded + step) if wanted else max(0.0, faded - step)
        pygame.mixer.music.set_volume(self._music_volume * self._fade**2)
        if not self._fade:
            pygame.mixer.music.stop()
        elif wanted and not faded:
            self._start_music(wanted)

    def load_all(self) -> None:
        """Decode every file now. Raises if one is missing or unreadable, or there is no device."""
        self._open()
        self._loaded = {sound: _decode(sound.path) for sound in Sound}
        for loop in Music:
            _decode(loop.path)

    def device_lost(self) -> None:
        """SDL never plays on it again, so the mixer is opened afresh once a device answers."""
        if self._opened:
            self.close()
            self._next_try, self._retry_after = time.perf_counter() + _FIRST_RETRY, _FIRST_RETRY

    def close(self) -> None:
        """Release the device. Nothing is heard afterwards."""
        self._next_try, self._fade = math.inf, 0.0
        self._loaded.clear()
        if self._opened and pygame.mixer.get_init():
            pygame.mixer.stop()
            pygame.mixer.quit()
        self._opened = False

    def _open(self) -> None:
        pygame.mixer.init(SAMPLE_RATE, buffer=_BUFFER_SAMPLES)
        pygame.mixer.set_num_channels(_CHANNELS)
        self._opened = True

    def _ready(self) -> bool:
        if not self._opened and (now := time.perf_counter()) >= self._next_try:
            try:
                self._open()
            except pygame.error:
                # A kiosk may start before its sound server. Failing can cost a frame, so back off.
                self._next_try = now + self._retry_after
                self._retry_after = min(2 * self._retry_after, _LONGEST_RETRY)
        return self._opened and pygame.mixer.get_init() is not None

    def _start_music(self, loop: Music) -> None:
        self._playing = loop
        try:
            pygame.mixer.music.load(loop.path)
            pygame.mixer.music.play(loops=-1)
        except (pygame.error, OSError) as error:
            _complain(loop.path, error)
            self._music_broken = True
