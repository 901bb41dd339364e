"""The one loop."""

from game.app.dispatch import Dispatcher
from game.app.narrator import Narrator
from game.app.notices import report_speech, report_store
from game.app.preparation import Preparation
from game.app.scanner import Scanner
from game.app.startup import Startup
from game.app.wiring import Wiring
from game.input.actions import Device, Pointer, Signal, Stroke
from game.system.audio import Music, Sound
from game.system.pace import Pace
from game.system.watchdog import Watchdog
from game.text.translation import tr

_FRAMES_PER_SECOND, _AT_REST = 60, 30
_RESTS_AFTER = 2.0


class App(Wiring):
    def __init__(self, startup: Startup) -> None:
        super().__init__(startup)
        clock = self.clock
        self._dispatcher = Dispatcher(self.shell, self.stage, self.profile, self.mapper)
        self._scanner = Scanner(self.stage, self.profile, clock)
        self._narrator = Narrator(self.shell)
        self._started = self._touched = clock.now
        self._busy = False
        self._preparation = Preparation(self.shell, self.stage, self.supply)

    def frame(self) -> None:
        """Time is credited first, so that a check is charged all the time that came before it."""
        stage = self.stage
        tick = self.clock.advance()
        stage.scene.tick(tick.steps)
        if tick.suspended:
            stage.interrupt()
        for item in self.mapper.read(self.clock.now):
            self._touched = self.clock.now
            if isinstance(item, Signal):
                self._signal(item)
            else:
                self._dispatcher.handle(self._scanner.heard(item))
                # A palm that is left on the glass, or a twitching mouse, is no visitor.
                if self._kiosk_control and not (
                    isinstance(item, Pointer) and item.stroke is Stroke.MOVE
                ):
                    self._kiosk_control.touch()
            self.mapper.set_typing(self.nav.top.typing)
        self._dispatcher.follow_hold()
        self._scanner.tick()
        self.window.whereabouts.follow(self.clock.now)
        if self.window.drag.follow(self.clock.now):
            stage.expose()
        if self._kiosk_control:
            self._kiosk_control.tick()
        scene = stage.scene
        scene.stale |= scene.worker.work()
        self._follow_screen_reader()
        report_speech(self.output)
        playing = stage.scene.in_game and self.clock.now > self._started + 1
        report_store(self.profile.disk, self.nav, self.output, briefly=bool(self.kiosk) or playing)
        stage.draw()
        self._busy = stage.moving or stage.scene.worker.busy
        self._narrator.narrate(stage.scene, stage.page)
        self.output.flush()
        if not self._busy:
            self._preparation.step(self.clock.now - self._touched)
        quiet = any(scene.in_game or scene.silent for scene in self.nav.stack)
        self.output.audio.music(self.nav.top.music or (None if quiet else Music.MENU))

    def _signal(self, signal: Signal) -> None:
        if signal is Signal.EXPOSED and self.window.drag.under_way:
            return
        self.stage.scene.stale = True
        if signal is Signal.TERMINATE or (signal is Signal.CLOSE and not self.kiosk):
            self.quit()
        elif signal in (Signal.FOCUS_LOST, Signal.PAD_LOST):
            self.stage.interrupt()
            if signal is Signal.PAD_LOST:
                self.output.show(tr("The controller was disconnected."))
        elif signal is Signal.EXPOSED:
            self.stage.expose()
        elif signal is Signal.MAXIMISED:
            self.window.whereabouts.maximised = True
        elif signal is Signal.SPEECH:
            self._switch_speech()
        elif signal is Signal.AUDIO_LOST:
            self.output.audio.device_lost()
        elif signal is Signal.OPERATOR and self._kiosk_control:
            self._kiosk_control.ask_for_pin()
        elif signal is Signal.OPERATOR and not self.mapper.device.points:
            self.quit()  # With no operator, Delete and Pause are the way out to a front end.
        elif signal is Signal.RESET_BUTTONS:
            stored = self.profile.settings.bindings
            keys = {device: table for device, table in stored.items() if device == Device.KEYBOARD}
            if keys != stored:
                self.profile.change(bindings=keys)
                self.stage.expose()
                self.output.show(tr("The keys and buttons are reset."))

    def _switch_speech(self) -> None:
        on = not self.profile.settings.speech
        self.profile.change(speech=on)
        self.output.play(Sound.TURN if on else Sound.BACK)
        self.output.show(tr("Speech is on.") if on else tr("Speech is off."))
        self._narrator.start_again()

    def _follow_screen_reader(self) -> None:
        if self.output.speech.take_screen_reader() and not self.profile.settings.speech:
            self.profile.hold(speech=True)
            self.profile.on_change()
            self._narrator.start_again()

    def guarded_frame(self) -> None:
        if not self._recovery.survives(self.frame):
            self.stage.expose()

    @property
    def frame_rate(self) -> int:
        """While a player thinks, waking up is most of what a frame costs."""
        if self.clock.now - self._touched <= _RESTS_AFTER:
            return _FRAMES_PER_SECOND
        rate = _FRAMES_PER_SECOND if self._busy else _AT_REST
        return rate // 2 if self.nav.top.unattended else rate

    def run(self) -> None:
        pace, watchdog = Pace(), Watchdog()
        if self.kiosk:
            self._progress.on_draw = watchdog.feed
        try:
            self.guarded_frame()
            if not self.kiosk:
                self.output.speech.look_for_screen_reader()
            while not self.quitting:
                if self.kiosk:  # On a desktop, dragging the window can hold up the loop.
                    watchdog.feed()
                self.guarded_frame()
                pace.wait(self.frame_rate)
        finally:
            self._progress.on_draw = lambda: None
            watchdog.close()
            self.close()
