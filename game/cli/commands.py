"""The commands. Each is a module of its name, with `configure(parser)` and `run(args)`."""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType


@dataclass(frozen=True)
class Command:
    """`example` holds right arguments, which are shown after wrong ones."""

    job: str
    example: str


PLAY = Command("Play Codebreaker.", "--mode classic --size 1280x720")
COMMANDS = {
    "history": Command("print finished one-player games", "--format csv"),
    "analyze": Command("advise on a game played anywhere", "--variant classic 1122=1,0"),
    "explain": Command("reason about a game, step by step", "--variant classic 1122=0,0 3345=2,1"),
    "solve": Command("print the computer's guesses for a code", "--variant classic 3632"),
    "review": Command("review a finished game", "--variant classic --secret 3632 1122 3632"),
    "safes": Command("print the campaign of safes, or new ones", "--variant classic --grade 2"),
    "check-config": Command("print the effective kiosk settings", "kiosk.toml"),
    "po-file": Command("print a language's .po file", "--language de"),
    "report": Command("print a kiosk's figures for each date", "--format json"),
    "self-test": Command("play a scripted game with no window", ""),
}


def load(name: str) -> ModuleType:
    """Imported only now, so that no command waits for what the others need."""
    return import_module(f"game.cli.{name.replace('-', '_') if name in COMMANDS else 'play'}")
