"""`codebreaker self-test`: checks a build by playing a game through the real loop."""

import argparse
import os
import tempfile
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path

from game.cli.commands import COMMANDS, load
from game.cli.usage import complain
from game.rules.round import Round
from game.solver import strategies
from game.store.store import Store

_THINKING_SECONDS = 7
_EXPECTED = {"guesses": 2, "cracked": True, "ranked": True, "seconds": 7, "score": 900 + 293}


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no arguments of its own."""


def _play(folder: Path) -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if find_spec("prism"):  # Speech is optional, but a build whose library is broken must fail.
        import prism  # noqa: F401
    import pygame

    from game.app.options import Options
    from game.app.screens import all_screens
    from game.app.scripted import ScriptedApp
    from game.scenes import routes
    from game.ui.widgets.branding import load_picture

    all_screens()
    for name in ("", *COMMANDS):
        load(name)
    # Only a venue's pictures are JPEGs, so nothing else would miss that decoder.
    pygame.image.save(pygame.Surface((8, 8)), folder / "logo.jpg")
    load_picture(folder / "logo.jpg")
    script = ScriptedApp(Options(folder, (800, 480)), datetime.now())
    try:
        script.app.output.audio.load_all()
        strategies.load_all()
        script.key(pygame.K_RIGHT)  # From Easy to Classic, which has a score to check.
        script.key(pygame.K_RETURN)
        secret = script.app.nav.top.route.session.round.secret
        script.guess("1111" if secret != "1111" else "2222")
        script.step(_THINKING_SECONDS)
        script.guess(secret)
        game = script.app.nav.top.route.record.game
        for route in (routes.Review(game), routes.Share(game)):
            script.app.nav.go(route)
            script.step(1)
    finally:
        script.app.close()


def _stored(folder: Path) -> list[dict[str, object]]:
    store = Store.open(folder)
    games = [record.game for record in store.records(Round)]
    store.close()
    return [
        {
            "guesses": len(game.guesses),
            "cracked": game.cracked,
            "ranked": game.ranked,
            "seconds": game.seconds,
            "score": game.score.total,
        }
        for game in games
    ]


def run(args: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            _play(Path(folder))
        except Exception as error:
            complain(f"self-test failed: {error!r}")
            return 1
        stored = _stored(Path(folder))
    if stored != [_EXPECTED]:
        complain(f"self-test failed: stored {stored}, not {_EXPECTED}")
        return 1
    print("self-test passed")
    return 0
