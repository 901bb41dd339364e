"""`codebreaker check-config`: the kiosk settings that a file gives."""

import argparse
import io
import json
import sys
from pathlib import Path

from game.cli.usage import UsageError
from game.kiosk.config import ConfigError, load_config


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the operator's TOML file")


def run(args: argparse.Namespace) -> int:
    try:
        config = load_config(args.file.expanduser())
    except ConfigError as error:
        raise UsageError(str(error), example="") from None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack a title's letters.
    for key, value in config._asdict().items():
        if key != "pin":
            print(key, "=", json.dumps(value, ensure_ascii=False))
        elif value:
            print('pin = "****"')
        else:
            print("# No pin is set, so the operator panel cannot be opened.")
    return 0
