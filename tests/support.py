"""Ways to play the real app and to look at what it has done."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import chain, islice, permutations, product
from pathlib import Path

import pygame

from game.rules.round import Round
from game.scenes import routes
from game.store.games.owners import FIRST_PLAYER
from game.store.store import Store
from tests.hands import Finger

ROOT = Path(__file__).parent.parent
NEW_YORK = "EST5EDT,M3.2.0,M11.1.0"
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
PATIENCE = 60


def press(driver, *controls):
    Finger(driver).press(*controls)


def on(driver, route):
    return isinstance(driver.route, route)


def post(driver, *kinds):
    """Deliver events that carry nothing, such as the window's, in one frame."""
    for kind in kinds:
        pygame.event.post(pygame.Event(kind))
    driver.step()


def shows(driver, *words):
    text = " ".join(driver.text.lower().split())
    return all(word.lower() in text for word in words)


def spoken(driver):
    """All that has been said since this was last called."""
    text = " ".join(driver.said)
    driver.said.clear()
    return text


def game(driver):
    """The one-player game on the screen."""
    route = driver.route
    return route.record.game if on(driver, routes.Results) else route.session.round


def misses(driver, count=1):
    """Guesses that are not the code, and have not been played."""
    played = game(driver)
    codes = map("".join, permutations(played.variant.alphabet, played.variant.length))
    if played.variant.repeats:
        codes = chain(
            codes, map("".join, product(played.variant.alphabet, repeat=played.variant.length))
        )
    return list(
        islice((code for code in codes if code not in (played.secret, *played.guesses)), count)
    )


def miss(driver, count=1):
    for code in misses(driver, count):
        driver.guess(code)


def win(driver, after=0):
    """Crack the code after some misses, and wait until the result takes input."""
    miss(driver, after)
    driver.guess(game(driver).secret)
    driver.step(0.6)


def stored(folder):
    """The folder as a kill would leave it now."""
    return closing(Store.snapshot(folder))


def finished(folder):
    """The finished games' records, oldest first."""
    with stored(folder) as store:
        return store.records(Round)


def saved(folder, slot="classic"):
    with stored(folder) as store:
        return store.player(FIRST_PLAYER).games(Round).saved(slot)


@contextmanager
def process(*arguments, cwd=ROOT, **environment):
    """A real Python process with no screen. A variable that is None is taken away."""
    merged = os.environ | HEADLESS | environment
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=cwd,
        env={name: value for name, value in merged.items() if value is not None},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as child:
        try:
            yield child
        finally:
            child.kill()


def run(*arguments, **options):
    """A process's exit status, output and errors."""
    with process(*arguments, **options) as child:
        out, err = child.communicate(timeout=PATIENCE)
    return child.returncode, out, err
