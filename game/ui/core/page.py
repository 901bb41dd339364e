"""A laid-out screen: its sprites and animations, its controls and its texts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.input.actions import Action, Device
from game.ui.paint import Style
from game.ui.paint.sprite import Sprite

Command = Callable[[], None]
Animation = Callable[[float], list[Sprite]]
Layer = list[Sprite] | Animation
_SHORT_FADE = 0.15


@dataclass(frozen=True)
class Viewport:
    """A box whose content is `hidden` pixels taller than it is."""

    id: str
    rect: Rect
    hidden: int

    @property
    def step(self) -> int:
        """How far one press scrolls it."""
        return self.rect.h * 3 // 5


@dataclass(eq=False, repr=False)
class Control:
    """Something to press."""

    id: str
    label: str
    command: Command
    rect: Rect
    actions: tuple[Action, ...] = ()
    cargo: tuple[str, Surface] | None = None
    drop: Callable[[str], None] | None = None
    viewport: Viewport | None = None
    circular: bool = False
    release: Command | None = None
    """With this it is held: its command runs on the way down, and this on the way up."""
    steers: Mapping[Action, Command] = field(default_factory=dict)
    """Actions that it takes for itself while it has the focus."""
    leads: Mapping[Action, str] = field(default_factory=dict)
    """The controls to which directions take the focus, where those are not the nearest."""
    secondary: Command | None = None
    """For a right click."""
    sweep: Command | None = None
    """For when a drag that began on another such control passes over it."""
    parts: Sequence["Control"] = ()
    """Smaller controls inside it, for a pointer that can hit them. They never have the focus."""

    @property
    def visible(self) -> Rect:
        return self.rect.clip(self.viewport.rect) if self.viewport else self.rect


class PlacedText(NamedTuple):
    text: str
    px: int
    rect: Rect
    box: Rect


@dataclass(eq=False, repr=False)
class Interaction:
    """What a screen remembers between layouts, by control or viewport id."""

    focus: str = ""
    navigated: bool = False
    hover: str = ""
    pressed: frozenset[str] = frozenset()
    offsets: dict[str, int] = field(default_factory=dict)
    anchors: dict[str, object] = field(default_factory=dict)

    def scroll(self, viewport: Viewport, by: int) -> int:
        """Scroll as far as the content allows, and say how far that was."""
        before = self.offsets.get(viewport.id, 0)
        self.offsets[viewport.id] = min(max(before + by, 0), viewport.hidden)
        return self.offsets[viewport.id] - before

    def reveal(self, rect: Rect, viewport: Viewport | None) -> bool:
        """Scroll a box into view, and say whether anything moved."""
        if viewport is None:
            return False
        margin = min(viewport.rect.h // 8, max(0, viewport.rect.h - rect.h))
        wanted = rect.inflate(0, margin)
        below = max(0, wanted.bottom - viewport.rect.bottom)
        return self.scroll(viewport, min(below, wanted.top - viewport.rect.top)) != 0


@dataclass(frozen=True)
class Patch:
    """What one part of a layout put on the page. If it moves, it holds `until` it is still."""

    back: list[Layer]
    layers: list[Layer]
    front: list[Layer]
    until: float | None
    controls: dict[str, Control]
    texts: list[PlacedText]
    prose: list[str]

    def holds(self, now: float) -> bool:
        return self.until is None or now < self.until


def _flatten(layers: list[Layer], now: float) -> list[Sprite]:
    sprites: list[Sprite] = []
    for layer in layers:
        sprites += layer(now) if callable(layer) else layer
    return sprites


@lru_cache(maxsize=8)
def _at_night(style: Style) -> Style:
    return replace(style, theme=style.theme.night)


class Page:
    def __init__(
        self,
        style: Style,
        interaction: Interaction,
        now: float,
        device: Device,
        prompt: Callable[[Action], str],
    ) -> None:
        self.style, self.interaction, self.now, self.device, self.prompt = (
            style,
            interaction,
            now,
            device,
            prompt,
        )
        self.controls: dict[str, Control] = {}
        self.spots: list[Control] = []
        """Short cuts for a pointer, to what other controls can do too."""
        self.texts: list[PlacedText] = []
        self.prose: list[str] = []
        self.viewports: list[Viewport] = []
        self.within: Viewport | None = None
        self.moving_until = now
        self.scrolled = False
        self.backdrop: Surface | None = None
        self.keep_clear: list[Rect] = []
        """Pictures that a toast should not cover."""
        self._layers: list[Layer] = []
        self._front: list[Layer] = []
        self._back: list[Layer] = []

    def sprites(self, now: float) -> list[Sprite]:
        return _flatten([*self._back, *self._layers, *self._front], now)

    def add(self, control: Control) -> None:
        for each in (control, *control.parts):
            each.viewport = self.within
        self.controls[control.id] = control

    def find(self, name: str) -> Control | None:
        """A control, a part of one, or a spot."""
        parts = (part for control in self.controls.values() for part in control.parts)
        found = (each for each in (*parts, *self.spots) if each.id == name)
        return self.controls.get(name) or next(found, None)

    def draw(self, *sprites: Sprite) -> None:
        if self._layers and isinstance(last := self._layers[-1], list):
            last += sprites
        else:
            self._layers.append(list(sprites))

    def during(self, start: float, length: float, draw: Animation, *, front: bool = False) -> None:
        """Draw `draw(t)` as t goes from 0 to 1. With reduced motion, the end state fades in."""
        if self.now >= start + length:
            self.draw(*draw(1.0))
            return
        if self.style.reduced_motion:
            end, length = draw(1.0), _SHORT_FADE

            def draw(t: float) -> list[Sprite]:
                return [sprite.faded(t) for sprite in end]

        frames: dict[float, list[Sprite]] = {}

        def animation(now: float) -> list[Sprite]:
            t = min(max((now - start) / length, 0.0), 1.0)
            if t not in frames:
                frames.clear()
                frames[t] = draw(t)
            return frames[t]

        self.moving_until = max(self.moving_until, start + length)
        (self._front if front else self._layers).append(animation)

    @contextmanager
    def _grouped(self) -> Iterator[list[Layer]]:
        outer, self._layers = self._layers, []
        yield self._layers
        self._layers = outer

    def record(self, place: Callable[[], None]) -> Patch | None:
        """Lay out a part, and give it for `repeat` unless it scrolls."""
        controls, texts, prose = len(self.controls), len(self.texts), len(self.prose)
        back, front, viewports = len(self._back), len(self._front), len(self.viewports)
        others_until, self.moving_until = self.moving_until, self.now
        with self._grouped() as layers:
            place()
        self._extend(layers)
        until = self.moving_until if self.moving_until > self.now else None
        self.moving_until = max(self.moving_until, others_until)
        if self.within or len(self.viewports) > viewports:
            return None
        added = dict(list(self.controls.items())[controls:])
        drawn = (self._back[back:], layers, self._front[front:])
        return Patch(*drawn, until, added, self.texts[texts:], self.prose[prose:])

    def _extend(self, layers: list[Layer]) -> None:
        for layer in layers:
            if callable(layer):
                self._layers.append(layer)
            else:
                self.draw(*layer)

    def repeat(self, patch: Patch) -> None:
        self._back += patch.back
        self._extend(patch.layers)
        self._front += patch.front
        self.moving_until = max(self.moving_until, patch.until or self.now)
        self.controls.update(patch.controls)
        self.texts += patch.texts
        self.prose += patch.prose

    @contextmanager
    def treated(self, treat: Callable[[Sprite], list[Sprite]]) -> Iterator[None]:
        """Draw what `treat` makes of each sprite of the block, in that sprite's place."""
        with self._grouped() as layers:
            yield

        def draw(now: float) -> list[Sprite]:
            return [made for sprite in _flatten(layers, now) for made in treat(sprite)]

        self._layers.append(draw if any(map(callable, layers)) else draw(self.now))

    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        return self.treated(lambda s: [s.clipped(rect)] if rect.colliderect(s.box) else [])

    @contextmanager
    def behind(self) -> Iterator[None]:
        """What the block draws goes under everything else, straight on the backdrop."""
        with self._grouped() as layers:
            yield
        self._back += layers

    @contextmanager
    def styled(self, style: Style) -> Iterator[None]:
        """The block lays out and draws in another style."""
        outer, self.style = self.style, style
        yield
        self.style = outer

    def at_night(self) -> AbstractContextManager[None]:
        """The block draws on something that is dark even by day."""
        return self.styled(_at_night(self.style))

    @contextmanager
    def effect(
        self, start: float, length: float, change: Callable[[Sprite, float], Sprite]
    ) -> Iterator[None]:
        """Move or fade all that is drawn inside the block. With reduced motion, do neither."""
        if self.now >= start + length or self.style.reduced_motion:
            yield
            return
        with self._grouped() as layers:
            yield

        def animation(now: float) -> list[Sprite]:
            t, sprites = max((now - start) / length, 0.0), _flatten(layers, now)
            return sprites if t >= 1 else [change(sprite, t) for sprite in sprites]

        self.moving_until = max(self.moving_until, start + length)
        self._layers.append(animation)

    def keep_in_view(self, name: str, key: object, rect: Rect, viewport: Viewport | None) -> None:
        """Scroll to a box once each time that its key changes, and then leave the player be."""
        if self.interaction.anchors.get(name) != (key, self.style):
            self.interaction.anchors[name] = (key, self.style)
            self.scrolled |= self.interaction.reveal(rect, viewport)
