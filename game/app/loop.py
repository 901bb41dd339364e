"""The one loop."""

import random
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.app.attendant import Attendant
from game.app.dispatch import Dispatcher
from game.app.narrator import Narrator
from game.app.stage import Stage
from game.input.actions import Device, Pointer, Signal, Stroke
from game.input.mapper import Mapper
from game.kiosk.config import KioskConfig
from game.play.settings import Settings
from game.rules.refusal import RefusalError
from game.rules.round import Kind
from game.rules.variant import VARIANTS
from game.scenes import routes
from game.scenes.context import Context
from game.scenes.navigator import Navigator
from game.scenes.output import Output
from game.scenes.parts import launch
from game.scenes.registry import SCENES
from game.store.store import Store
from game.system.audio import Audio
from game.system.clock import Clock
from game.system.log import log_problem
from game.system.speech import Speech
from game.system.watchdog import Watchdog
from game.system.window import Window
from game.text.refusals import refusal_text

_FRAMES_PER_SECOND = 60
_MOST_ERRORS_IN_A_ROW = 5
_PATH_COLUMNS = 40


@dataclass(frozen=True)
class Options:
    data_dir: Path
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    kiosk: KioskConfig | None = None
    narrate: bool = False
    mode: str = ""
    secret: str = ""


def _first_device(kiosk: KioskConfig | None) -> Device:
    if kiosk is None:
        return Device.KEYBOARD
    return Device.CABINET if kiosk.input_profile == "cabinet" else Device.TOUCH


class App:
    def __init__(self, options: Options, clock: Clock, rng: random.Random) -> None:
        self._data_dir, kiosk = options.data_dir, options.kiosk
        store = Store.open(options.data_dir)
        remembered = not options.size and Settings().updated(store.settings.load()).fullscreen
        window = Window(
            options.size,
            fullscreen=options.fullscreen or remembered or bool(kiosk),
            kiosk=bool(kiosk),
            rotation=kiosk.rotation if kiosk else 0,
        )
        self.ctx: Context = Context(
            clock,
            window,
            Mapper(window.native, window.upright, _first_device(kiosk)),
            Output(clock, Audio(), Speech(options.narrate)),
            store,
            kiosk,
            rng,
            Navigator(lambda route: SCENES[type(route)](self.ctx, route)),
        )
        self.stage = Stage(self.ctx)
        self._dispatcher = Dispatcher(self.ctx, self.stage)
        self._narrator = Narrator(self.ctx)
        self._attendant = Attendant(self.ctx, kiosk) if kiosk else None
        self._errors = 0
        self.ctx.nav.reset(routes.Attract() if kiosk else routes.Menu())
        if options.mode:
            self._skip_menu(options.mode, options.secret)

    def _skip_menu(self, mode: str, secret: str) -> None:
        ctx = self.ctx
        try:
            if secret:
                launch.open_round(ctx, ctx.profile.new_round(VARIANTS[mode], Kind.SET, secret))
            else:
                launch.open_mode(ctx, mode)
        except RefusalError as refusal:
            ctx.nav.go(routes.Dialog("Daily", refusal_text(refusal)))

    def frame(self) -> None:
        """Time is credited first, so that a check is charged all the time that came before it."""
        ctx, stage = self.ctx, self.stage
        steps, suspended = ctx.clock.advance()
        stage.scene.tick(steps)
        if suspended:
            stage.scene.interrupted()
        for item in ctx.mapper.read(ctx.now):
            if isinstance(item, Signal):
                self._signal(item)
            else:
                self._dispatcher.handle(item)
                # A palm that is left on the glass, or a twitching mouse, is no visitor.
                if self._attendant and not (
                    isinstance(item, Pointer) and item.stroke is Stroke.MOVE
                ):
                    self._attendant.touch()
            ctx.mapper.set_typing(ctx.nav.top.typing)
        if self._attendant:
            self._attendant.tick()
        scene = stage.scene
        scene.stale |= scene.worker.work()
        self._pass_on_notices()
        stage.draw()
        self._narrator.narrate(stage.scene, stage.page)
        ctx.output.flush()
        ctx.window.wear_icon()
        ctx.output.audio.load_ahead()
        ctx.output.audio.music(not any(scene.in_game or scene.silent for scene in ctx.nav.stack))

    def _signal(self, signal: Signal) -> None:
        ctx = self.ctx
        self.stage.scene.stale = True
        if signal is Signal.TERMINATE or (signal is Signal.CLOSE and not ctx.kiosk):
            ctx.quit()
        elif signal in (Signal.FOCUS_LOST, Signal.PAD_LOST):
            self.stage.scene.interrupted()
            if signal is Signal.PAD_LOST:
                ctx.output.show("The controller was disconnected.")
        elif signal is Signal.EXPOSED:
            self.stage.expose()
        elif signal is Signal.OPERATOR and self._attendant:
            self._attendant.ask_for_pin()
        elif signal is Signal.RESET_BUTTONS:
            stored = ctx.settings.bindings
            keys = {device: table for device, table in stored.items() if device == Device.KEYBOARD}
            if keys != stored:
                ctx.change(bindings=keys)
                self.stage.expose()
                ctx.output.show("The buttons are back as they first were.")

    def _pass_on_notices(self) -> None:
        ctx = self.ctx
        if failure := ctx.output.speech.take_failure():
            ctx.output.show(failure)
        if text := " ".join(ctx.venue.take_notices()):
            log_problem(self._data_dir, text)
            playing = self.stage.scene.in_game and ctx.now > 1
            if ctx.kiosk or playing:
                ctx.output.show(text)
            else:
                ctx.nav.go(routes.Dialog("Your saved games", text))

    def guarded_frame(self) -> None:
        """A frame that survives an unexpected error, unless nothing but errors is left."""
        try:
            self.frame()
            self._errors = 0
        except Exception as error:
            self._errors += 1
            log = log_problem(self._data_dir, "Unexpected error", error)
            if self._errors >= _MOST_ERRORS_IN_A_ROW:
                raise SystemExit(f"codebreaker: stopped by repeated errors; see {log}") from error
            self._recover(log)

    def _save_all(self) -> None:
        for scene in self.ctx.nav.stack:
            try:
                scene.save()
            except Exception as error:
                log_problem(self._data_dir, "Could not save", error)
        self.ctx.nav.stack.clear()

    def _recover(self, log: Path | None) -> None:
        self._save_all()
        self.stage.expose()
        if self.ctx.kiosk:
            self.ctx.end_visit()
            return
        import textwrap  # Seldom needed, and it would slow every start.

        where = "\n".join(textwrap.wrap(str(log), _PATH_COLUMNS))
        details = f"The details are in:\n{where}" if log else "The log could not be written."
        text = f"Your game is kept: Continue opens it. {details}"
        self.ctx.nav.reset(routes.Menu(), routes.Dialog("Something went wrong", text))

    def run(self) -> None:
        pace, watchdog = pygame.Clock(), Watchdog()
        try:
            while not self.ctx.quitting:
                if self.ctx.kiosk:  # On a desktop, dragging the window can hold up the loop.
                    watchdog.feed()
                self.guarded_frame()
                pace.tick(_FRAMES_PER_SECOND)
        finally:
            watchdog.close()
            self.close()

    def close(self) -> None:
        ctx = self.ctx
        self._save_all()
        if ctx.kiosk:
            ctx.profile.end_visit()
        for part in (ctx.venue, ctx.output.speech, ctx.output.audio, ctx.mapper.pads, ctx.window):
            part.close()
