"""`codebreaker` with no command: open the game."""

import argparse
import gc
import random
import re
from pathlib import Path

import platformdirs

from game import __version__
from game.cli.check_config import BAD_FILE, branding_faults, print_faults
from game.cli.usage import UsageError, add_player, complain, data_dir, language
from game.kiosk.config import KioskConfig
from game.kiosk.last_good import FileState, settings_to_run
from game.play.modes import menu_modes, round_modes
from game.rules.refusal import RefusalError
from game.store.engine.errors import InUseError
from game.text.kiosk_languages import language_faults, offered_languages
from game.text.notices import in_use_words
from game.text.refusals import refusal_text

_SIDES = range(320, 8193)
_CANNOT_START = 1
_KIOSK_EXAMPLE = "--kiosk --config kiosk.toml"
_SECRET_EXAMPLE = "--mode {} --secret {}"


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})", text.strip())
    if not match or any(int(side) not in _SIDES for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x720, with sides from {_SIDES[0]} to {_SIDES[-1]}"
        )
    return int(match[1]), int(match[2])


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--mode",
        choices=menu_modes(),
        type=str.lower,
        help="play, or reopen, this game at once",
    )
    add("--secret", metavar="CODE", help="with --mode: an unranked practice game on this code")
    add_player(parser, "play as this player, who is added if new")
    add("--size", type=_size, metavar="WxH", help="the window's size")
    add("--fullscreen", action="store_true", help="fill the screen (F11 toggles)")
    add(
        "--controls",
        choices=("cabinet", "keyboard"),
        type=str.lower,
        help="read the keys as a MAME or I-PAC cabinet sends them, or as a keyboard",
    )
    add("--kiosk", action="store_true", help="run unattended")
    add("--config", type=Path, metavar="FILE", help="with --kiosk: the operator's TOML file")
    add("--narrate", action="store_true", help="print what a screen reader would say")
    add("--version", action="version", version=f"codebreaker {__version__}")


def _secret(args: argparse.Namespace) -> str:
    if args.secret is None:
        return ""
    variants = {name: mode.variant for name, mode in round_modes().items() if mode.practice}
    if args.mode not in variants:
        raise UsageError(
            f"--secret needs --mode {' or '.join(variants)}",
            _SECRET_EXAMPLE.format("classic", "1234"),
        )
    variant = variants[args.mode]
    try:
        return variant.parse(args.secret)
    except RefusalError as refusal:
        example = _SECRET_EXAMPLE.format(args.mode, variant.alphabet[: variant.length])
        raise UsageError(f"--secret {args.secret}: {refusal_text(refusal)}", example) from refusal


def _check_kiosk_flags(args: argparse.Namespace) -> None:
    if args.config and not args.kiosk:
        raise UsageError("--config needs --kiosk", _KIOSK_EXAMPLE)
    if args.kiosk and args.player:
        raise UsageError("--player does not go with --kiosk, which has visitors", "--player ANA")
    if args.kiosk and args.controls:
        raise UsageError(
            "--controls does not go with --kiosk; set `input_profile` in the --config file",
            _KIOSK_EXAMPLE,
        )
    if args.kiosk and args.mode:
        raise UsageError(
            "--mode does not go with --kiosk; set `modes` in the --config file", _KIOSK_EXAMPLE
        )


def _kiosk(args: argparse.Namespace, folder: Path) -> tuple[KioskConfig | None, FileState]:
    if not args.config:
        return KioskConfig() if args.kiosk else None, FileState()
    usable, reading = settings_to_run(args.config, folder)
    # With nothing usable, what could be read still turns the error the right way up.
    config = usable or reading.config
    faults = reading.faults + branding_faults(config) + language_faults(config)
    print_faults(args.config, faults)
    return config, FileState(args.config.name, faults, usable is not None)


def run(args: argparse.Namespace) -> int:
    _check_kiosk_flags(args)
    secret, folder = _secret(args), data_dir(args)
    kiosk, file = _kiosk(args, folder)
    chosen = "" if args.language is None else language(args.language, offered_languages(kiosk)).code
    # Imported here, so that text commands load no pygame.
    from game.app.options import Options
    from game.app.startup import Startup
    from game.input.termination import queued_sigterm
    from game.system.clock import Clock
    from game.system.languages import system_languages
    from game.system.video import NoDisplayError, alert

    options = Options(
        folder,
        args.size,
        args.fullscreen,
        kiosk,
        args.narrate,
        args.mode or "",
        secret,
        chosen,
        system_languages(),
        file,
        args.player or "",
        args.controls or "",
        platformdirs.user_documents_path(),
    )
    try:
        startup = Startup(options, Clock(), random.SystemRandom())
    except InUseError as error:
        complain(in_use_words(error)[1])
        return _CANNOT_START
    except NoDisplayError as error:
        if not file.usable:
            return BAD_FILE
        complain(f"there is no display to open a window on ({error})")
        return _CANNOT_START
    # What is imported stays for good, so neither the start nor a frame need look for garbage in it.
    gc.disable()
    from game.app.loop import App  # It takes a while, so the logo is shown first.

    gc.freeze()
    gc.enable()
    app = App(startup)
    try:
        with queued_sigterm():
            app.run()
    except SystemExit as stop:
        # Few players have a terminal open. A kiosk must not wait: it exits to be started again.
        if not kiosk:
            alert(str(stop))
        raise
    return 0 if file.usable else BAD_FILE
