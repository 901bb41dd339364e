"""What every command shares: one-line errors and the data folder's flag."""

import argparse
import sys
import unicodedata
from pathlib import Path
from typing import NoReturn

import platformdirs

from game.play.settings import NAME_LENGTH, is_name
from game.text.translation import Languages
from game.text.translation.languages import NAMES, Language

_LONGEST_TYPED = 100


class UsageError(Exception):
    """Bad arguments: printed as one line on standard error, with exit status 2.

    The command's usual example follows the message. `example` gives better words to follow
    `codebreaker`, or is empty if the fault is in a file and not in how the arguments were written.
    """

    def __init__(self, message: str, example: str | None = None) -> None:
        super().__init__(message)
        self.example = example


def complain(message: str) -> None:
    """One line on standard error."""
    print("codebreaker:", " ".join(message.splitlines()), file=sys.stderr)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """Only --help and --version come here. argparse's own would hide a failed write."""
        print(message, end="")


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("it is empty, where a folder is needed")
    try:
        return Path(text).expanduser()
    except RuntimeError as error:
        raise argparse.ArgumentTypeError(f"{text!r} names no user's home folder") from error


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=_folder,
        metavar="DIR",
        help="where games, records, settings and logs live (default: your data folder)",
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", metavar="CODE", help=f"one of {', '.join(NAMES)}")


def _name(text: str) -> str:
    # The length comes first, as a long run of accents is slow to normalise.
    name = " ".join(unicodedata.normalize("NFC", text[:_LONGEST_TYPED]).split())
    if len(text) > _LONGEST_TYPED or not is_name(name):
        raise argparse.ArgumentTypeError(f"a name has 1 to {NAME_LENGTH} printable characters")
    return name


def add_player(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument("--player", type=_name, metavar="NAME", help=meaning)


def language(typed: str, languages: Languages) -> Language:
    if code := languages.find(typed):
        return languages.get(code)
    choices = ", ".join(languages.names)
    raise UsageError(f"--language {typed!r} is not one of {choices}", "--language de")


def data_dir(args: argparse.Namespace) -> Path:
    """The default is looked up only when it is needed: a service may have no home folder."""
    try:
        folder: Path = args.data_dir or platformdirs.user_data_path("codebreaker", appauthor=False)
    except RuntimeError as error:
        cause = "there is no home folder for the games; give --data-dir"
        raise UsageError(cause, "--data-dir games") from error
    return folder
