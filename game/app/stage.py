"""Lays out and draws the screen that is on top."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import Surface

from game.input.actions import Action, Device
from game.input.mapper import Mapper
from game.play.preferences import Preferences
from game.scenes.framework import Navigator, Scene, Shell
from game.scenes.framework.output import Toast
from game.system.window import Window
from game.text.buttons import button_cap
from game.ui.art.skins import BLEED
from game.ui.art.walls import wall
from game.ui.core import Control, Page, Scroll
from game.ui.core.cached import forget_layouts
from game.ui.core.painter import Painter
from game.ui.core.pointing import Pointing
from game.ui.core.shutter import Shutter
from game.ui.paint import NEVER, Metal, Style
from game.ui.paint.baked import load_ahead
from game.ui.paint.cache import fit_cache
from game.ui.paint.motion import part
from game.ui.paint.sprite import Sprite, at
from game.ui.paint.theme import THEMES
from game.ui.widgets.focus import focus_ring
from game.ui.widgets.toast import toast_sprites

_FADE = 0.15
_TRAVEL = 3


def _ground(page: Page) -> Surface:
    """The page holds it from now on."""
    page.backdrop = page.backdrop or wall(page.style.size, page.style.theme, Metal.STEEL)
    return page.backdrop


class Stage:
    def __init__(
        self, shell: Shell, window: Window, mapper: Mapper, preferences: Preferences
    ) -> None:
        self._nav: Navigator[Scene[Any]] = shell.nav
        self._clock, self._output = shell.clock, shell.output
        self._window, self._mapper, self._preferences = window, mapper, preferences
        self._painter = Painter()
        self._scene: Scene[Any] | None = None
        self._page: Page | None = None
        self._covered: dict[Scene[Any], Page] = {}
        """Holding a screen's page keeps its pictures, for when the player comes back."""
        self._entered = NEVER
        self._shutter: Shutter | None = None
        self._drawn: tuple[Page | None, Toast | None, float] = (None, None, NEVER)
        self._toast: list[Sprite] = []
        self._sprites: list[Sprite] = []
        self.pointing = Pointing()
        self.moving = False

    def expose(self) -> None:
        """Paint everything afresh."""
        self._painter.forget()
        forget_layouts()
        self._sprites = []
        self._page, self._shutter, self._entered = None, None, NEVER

    def _style(self) -> Style:
        settings = self._preferences.settings
        return Style(
            self._window.canvas.size,
            THEMES[settings.theme],
            settings.text_size / 100,
            settings.numbers,
            settings.reduced_motion,
            settings.left_handed,
            self._mapper.device.has_stick,
            bool(settings.scan_tenths),
        )

    @property
    def scene(self) -> Scene[Any]:
        """The top screen, which is told so the first time that it is asked for."""
        scene = self._nav.top
        if scene is not self._scene:
            forget_layouts()
            if self._scene and self._page:
                self._covered[self._scene] = self._page
            self._covered = {s: self._covered[s] for s in self._nav.stack if s in self._covered}
            if self._scene and not scene.continues:
                self._entered = self._clock.now
            self._scene, self.pointing = scene, Pointing()
            scene.interaction.hover, scene.interaction.pressed, scene.stale = "", frozenset(), True
            self._output.hush()
            self._mapper.set_typing(scene.typing)
            scene.shown()
        return scene

    @property
    def page(self) -> Page:
        scene, page = self.scene, self._page
        if (
            page is None
            or scene.stale
            or self.pointing.changed
            or page.device is not self._mapper.device
            or page.style.size != self._window.canvas.size
        ):
            scene.stale = self.pointing.changed = self.pointing.restyled = False
            page = self._page = self._lay_out(scene)
        return page

    def interrupt(self) -> None:
        """Pause the game on show, putting off any question that stands over it."""
        stack = self._nav.stack
        if stack[-1].question and stack[-2].in_game:
            self._nav.back()
        self.scene.interrupted()

    def enter_checks(self) -> bool:
        """Whether Enter means the screen's main button, rather than the one with the focus."""
        return self.scene.enter_checks or not self.scene.interaction.navigated

    def _prompt(self, scene: Scene[Any]) -> Callable[[Action], str]:
        mapper = self._mapper

        def prompt(action: Action) -> str:
            if mapper.device in (Device.KEYBOARD, Device.MOUSE):
                untrue = action is Action.CHECK and not self.enter_checks()
            else:
                untrue = action is Action.BACK and scene.deletes
            return "" if untrue else button_cap(mapper.label(action))

        return prompt

    def _lay_out(self, scene: Scene[Any]) -> Page:
        style, interaction = self._style(), scene.interaction
        fit_cache(style.size)
        inside = style.inside
        root = scene.build(style)
        if root.height(style, inside.w) > inside.h:
            style = replace(style, scrolls_whole=True)
            root = Scroll("screen", scene.build(style))

        def place() -> Page:
            page = Page(
                style, interaction, self._clock.now, self._mapper.device, self._prompt(scene)
            )
            root.place(page, inside)
            return page

        page = place()
        if interaction.focus not in page.controls:
            known = scene.first_focus in page.controls
            interaction.focus = scene.first_focus if known else next(iter(page.controls), "")
        if (focused := page.controls.get(interaction.focus)) and not page.device.points:
            page.keep_in_view("focus", focused.id, focused.rect, focused.viewport)
        return place() if page.scrolled else page

    def rehearse(self, scene: Scene[Any]) -> list[Sprite]:
        """Lay a screen out unseen. Its pictures stay ready for as long as these are held."""
        scene.shown()
        page = self._lay_out(scene)
        return [at(_ground(page), 0, 0), *page.sprites(page.now), *page.sprites(page.moving_until)]

    def push_in(self, control: Control) -> None:
        """Show the last frame with a control moved down. Nothing is built, so nothing is told."""
        page = self._page
        if page and self._sprites and not self._shutter:
            margin, down = 2 * page.style.px(BLEED + 1), page.style.px(_TRAVEL)
            box = control.visible.inflate(margin, margin)
            sprites = [s.moved(0, down) if box.contains(s.box) else s for s in self._sprites]
            self._window.show(self._painter.paint(self._window.canvas, sprites))

    def draw(self) -> None:
        """Paint what has changed. A frame in which nothing can have changed costs nothing."""
        self.scene.stale |= self.pointing.restyled
        page, toast = self.page, self._output.toast
        last_page, last_toast, last_time = self._drawn
        now, style, canvas = self._clock.now, page.style, self._window.canvas
        until = max(page.moving_until, self._entered + _FADE)
        self.moving = bool(self._shutter) or now < until
        if page is last_page and toast is last_toast and not self._shutter and last_time >= until:
            return
        # It is placed once, so that it stays put while the screen changes under it.
        if toast is not last_toast or last_page is None or last_page.style != style:
            self._toast = toast_sprites(toast.text, page) if toast else []
        self._drawn = (page, toast, now)
        ground = at(_ground(page), 0, 0)
        sprites = [ground, *page.sprites(now), *focus_ring(page), *self.pointing.carried(page)]
        if style.reduced_motion:
            if (shown := part(now, self._entered, _FADE)) < 1:
                sprites.append(ground.faded(0.8 * (1 - shown)))
        elif self._entered != NEVER:
            self._shutter, self._entered = Shutter(canvas, style, now), NEVER
        screen, self._sprites = canvas.get_rect(), sprites + self._toast
        if self._shutter:
            gap, bare = self._shutter.advance(canvas, now)
            self._painter.paint(canvas, self._sprites, gap, bare)
            self._window.show([screen])
            self._shutter = None if gap == screen else self._shutter
        elif changed := self._painter.paint(canvas, self._sprites):
            self._window.show(changed)
        if last_page is None or last_page.style.theme != style.theme:
            load_ahead(style.theme)
