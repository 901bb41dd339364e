"""The command line. Only `main` is public."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from game.cli.commands import COMMANDS, PLAY, load
from game.cli.usage import Parser, UsageError, add_data_dir, add_language, complain, language
from game.system.console import attach_console, discard_output
from game.text.translation import Languages, translate
from game.text.translation.languages import ENGLISH

__all__ = ["main"]


_SHARED_FLAGS = ("--data-dir", "--language", "--player")
_FAILED = 1
_BAD_ARGUMENTS = 2
_INTERRUPTED = 130


def _take_name(words: list[str]) -> str:
    """The command comes first, or straight after the flags that commands share."""
    at = 0
    while len(words) > at and words[at].partition("=")[0] in _SHARED_FLAGS:
        at += 1 if "=" in words[at] else 2
    return words.pop(at) if len(words) > at and not words[at].startswith("-") else ""


def _answer_in(code: str) -> None:
    translate.use(language(code, Languages()))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows would lack most letters.


def _run(words: list[str]) -> int:
    name = _take_name(words)
    command = COMMANDS.get(name, PLAY)
    parser = Parser(f"codebreaker {name}".strip(), description=command.job)
    if not name:
        listing = "; ".join(f"{word} ({known.job})" for word, known in COMMANDS.items())
        parser.epilog = f"Commands, each with its own --help: {listing}."
    add_data_dir(parser)
    add_language(parser)
    module = load(name)
    module.configure(parser)
    try:
        if name and name not in COMMANDS:
            choices = ", ".join(COMMANDS)
            raise UsageError(f"unknown command {name!r}; choose from {choices}", "history")
        args = parser.parse_intermixed_args(words)
        if name and args.language is not None:
            _answer_in(args.language)
        status: int = module.run(args)
    except UsageError as error:
        example = f"{name} {command.example}".strip() if error.example is None else error.example
        cause = str(error).rstrip(".")
        complain(f"{cause}. Example: codebreaker {example}" if example else str(error))
        return _BAD_ARGUMENTS
    return status


def _report(error: OSError) -> int:
    if error.filename is not None:
        complain(f"{error.filename}: {error.strerror}")
        return _FAILED
    discard_output()
    # The reader, such as `head`, has had enough. Windows calls that an invalid argument.
    if error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL):
        return 0
    complain(f"the output could not be written: {error.strerror or error}")
    return _FAILED


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    attach_console()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # Importing it would print a greeting.
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            translate.use(ENGLISH)
            sys.stdout.flush()
    except OSError as error:
        return _report(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
