"""`codebreaker check-config`: the kiosk settings that a file gives, and all that is wrong in it."""

import argparse
import io
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from game.cli.usage import complain
from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault
from game.kiosk.reading import config_lines, read_config
from game.text.kiosk import placed_fault_words
from game.text.kiosk_languages import language_faults
from game.text.symbols import plain

BAD_FILE = 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the operator's TOML file")


def print_faults(path: Path, faults: Iterable[Fault]) -> None:
    for fault in faults:
        complain(plain(placed_fault_words(path, fault)))


def branding_faults(config: KioskConfig) -> tuple[Fault, ...]:
    if not (config.logo or config.page_picture or config.accent):
        return ()
    # Only the game's own decoder can say whether the game can draw a picture. It opens no window.
    from game.ui.widgets.branding import load_branding

    return load_branding(config).faults


def run(args: argparse.Namespace) -> int:
    path = args.file.expanduser()
    reading = read_config(path)
    config = reading.config
    print_faults(path, reading.faults + branding_faults(config) + language_faults(config))
    if reading.errors:
        return BAD_FILE
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # It prints a kiosk file.
    print(*config_lines(replace(config, pin=config.pin and "****")), sep="\n")
    if not config.pin:
        print("# No pin is set, so the operator panel cannot be opened.")
    return 0
