"""`codebreaker po-file`: a language's .po file, for an operator to correct or to translate."""

import argparse
import sys

from game.text.translation import translate
from game.text.translation.languages import ENGLISH, FOLDER, TEMPLATE


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes only the flags that all commands share."""


def run(args: argparse.Namespace) -> int:
    language = translate.current()
    path = TEMPLATE if language is ENGLISH else FOLDER / f"{language.code}.po"
    sys.stdout.buffer.write(path.read_bytes())
    return 0
