"""The parts of the program, made and joined together."""

from functools import partial
from typing import Any, TypeVar, cast

from game.app.kiosk import KioskControl
from game.app.options import Options
from game.app.recovery import Recovery
from game.app.screens import PRESENTATIONS, open_screen
from game.app.stage import Stage
from game.app.startup import Startup
from game.input.actions import Device
from game.input.bindings import Bindings
from game.input.mapper import Mapper
from game.kiosk.config import KioskConfig
from game.kiosk.operations import Operations
from game.play.modes import menu_modes
from game.play.modes.mode import Mode
from game.play.modes.round_mode import RoundMode
from game.play.players import Players
from game.play.preferences import Preferences
from game.play.profile import Service
from game.play.rounds.games import Games
from game.play.settings import Settings
from game.rules.refusal import RefusalError
from game.rules.round import Kind
from game.scenes import routes
from game.scenes.framework import Exits, Navigator, Output, Scene, Shell
from game.scenes.parts.launch import launch, play
from game.system.audio import Audio
from game.system.documents import Documents
from game.system.speech import Speech
from game.text.refusals import refusal_text
from game.text.translation import translate
from game.ui.widgets.branding import load_branding

_T = TypeVar("_T")


def _first_device(kiosk: KioskConfig | None, settings: Settings) -> Device:
    if kiosk is None:
        return Device.CABINET if settings.cabinet_keys else Device.KEYBOARD
    return Device.CABINET if kiosk.input_profile == "cabinet" else Device.TOUCH


class Wiring:
    """It opens on the first screen, and gives each screen what it asks for."""

    def __init__(self, startup: Startup) -> None:
        self.window, self.profile, self.clock = startup.window, startup.profile, startup.clock
        self.languages, self._progress = startup.languages, startup.progress
        options, window, profile, clock = startup.options, self.window, self.profile, self.clock
        self.kiosk = kiosk = options.kiosk
        offer = profile.offer
        clock.advance()  # The first screen's animations start now, not when the logo was shown.
        self._keeps_place = not (options.size or kiosk)
        profile.hold(fullscreen=window.fullscreen)
        if options.language:
            profile.hold(language="")
        if options.controls:
            profile.hold(cabinet_keys=options.controls == "cabinet")
        self.mapper = Mapper(window.native, window.upright, _first_device(kiosk, profile.settings))
        self.output = Output(clock, Audio(), Speech(options.narrate))
        self.nav: Navigator[Scene[Any]] = Navigator(lambda route: open_screen(route, self.supply))
        self.shell = shell = Shell(
            self.nav, self.output, clock, self.mapper, self._rumble, PRESENTATIONS
        )
        exits = Exits(self.end_visit if kiosk else self.quit, self.quit)
        config = kiosk or KioskConfig()
        operations = Operations(profile, config, options.kiosk_file)
        branding = load_branding(config)
        parts = (shell, exits, offer, window, self.mapper, self.languages, operations, branding)
        self._parts: dict[type, object] = {type(part): part for part in parts}
        self._parts[Documents] = Documents(options.documents or options.data_dir)
        self.stage = Stage(shell, window, self.mapper, Preferences(profile))
        self._kiosk_control = (
            KioskControl(shell, profile, operations, self.end_visit) if kiosk else None
        )
        self._recovery = Recovery(self.nav, options.data_dir, self.end_visit if kiosk else None)
        self.quitting = False
        profile.on_change = self._apply_settings
        self._apply_settings()
        self._open_first_screen(options)

    def _open_first_screen(self, options: Options) -> None:
        players = Players(self.profile)
        if options.player:
            players.choose(players.named(options.player) or players.add(options.player))
        waiting = routes.Attract() if options.kiosk_file.usable else routes.CannotStart()
        self.nav.reset(waiting if self.kiosk else routes.Menu())
        game = None
        if options.mode:
            game = partial(self._skip_menu, menu_modes()[options.mode], options.secret)
        if players.several and not options.player:
            self.nav.go(routes.WhoIsPlaying(game))
        elif game:
            game()

    def supply(self, kind: type[_T]) -> _T:
        """What a screen is given for a field of this type."""
        if issubclass(kind, Service):
            return kind(self.profile)
        return cast("_T", self._parts[kind])

    def _skip_menu(self, mode: Mode, secret: str) -> None:
        games = Games(self.profile)
        try:
            if secret and isinstance(mode, RoundMode):
                play(self.shell, games.start(mode.variant, Kind.SET, secret))
            else:
                launch(self.shell, games.open(mode))
        except RefusalError as refusal:
            self.nav.go(routes.Dialog(PRESENTATIONS[mode.name].title, refusal_text(refusal)))

    def _apply_settings(self) -> None:
        settings, offer = self.profile.settings, self.profile.offer
        self.mapper.bindings = Bindings(settings.bindings)
        translate.use(self.languages.best([settings.language]))
        self.output.speech.language = translate.current().code
        self.output.speech.rate = settings.speech_rate / 100
        self.output.brief = settings.brief_speech
        self.output.speech.enable(settings.speech)
        level = 0 if settings.mute else offer.volume / 100
        self.output.audio.set_volumes(level * settings.effects / 100, level * settings.music / 100)
        if offer.own_machine and settings.fullscreen != self.window.fullscreen:
            self.window.set_fullscreen(settings.fullscreen)
        if offer.own_machine:
            self.mapper.cabinet = settings.cabinet_keys
            # A cabinet's buttons are Ctrl, Alt and Space, which together work the window manager.
            self.window.native.grab_keyboard = settings.cabinet_keys and settings.fullscreen

    def _rumble(self, strength: float) -> None:
        if self.profile.settings.rumble:
            self.mapper.pads.rumble(strength)

    def end_visit(self) -> None:
        """Forget a kiosk's visitor and wait for the next."""
        self.nav.reset(routes.Attract())
        self._forget_visitor()

    def _forget_visitor(self) -> None:
        if self._kiosk_control:
            self._kiosk_control.end_visit()
            self.profile.end_visit()

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        self._recovery.save_all()
        left = self.window.whereabouts
        if self._keeps_place and (place := left.place):
            self.profile.change(window=list(place), maximised=left.maximised)
        self._forget_visitor()
        for part in (
            self.profile.disk,
            self.output.speech,
            self.output.audio,
            self.mapper.pads,
            self.window,
        ):
            part.close()
