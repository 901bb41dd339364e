import time
from contextlib import ExitStack
from itertools import count

import pytest

from game.kiosk.config import KioskConfig
from game.text.translation import translate
from game.text.translation.languages import ENGLISH
from scripts.harness.driver import Driver, counted_time
from scripts.harness.virtual_pad import VirtualPad
from tests.hands import Cabinet, Finger, Keyboard, Mouse, Pad

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def english_again():
    yield
    translate.use(ENGLISH)


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Start the real app on the test's data folder. Starting again quits the last run first."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")  # Opening a mixer would double a short test.
    monkeypatch.setattr("game.system.jobs.time", counted_time())
    seeds = count()  # Runs that shared one would give different games the same id.
    with ExitStack() as running:

        def start(folder=tmp_path, **options):
            running.close()
            driver = Driver(folder, **{"seed": next(seeds), **options})
            running.callback(driver.app.close)
            return driver

        yield start


@pytest.fixture
def driver(launch):
    """The app at its menu."""
    return launch()


@pytest.fixture
def board(launch):
    """The app on a new Classic board."""
    return launch(mode="classic")


@pytest.fixture
def kiosk(launch):
    """Start a kiosk, with an operator's settings."""
    return lambda **settings: launch(kiosk=KioskConfig(**settings))


@pytest.fixture
def plug(launch):
    """Plug a real SDL gamepad, or a bare stick, into a running app."""
    with ExitStack() as plugged:

        def attach(driver, *, bare=False):
            pad = VirtualPad(bare=bare)
            plugged.callback(pad.unplug)
            driver.step()
            return Pad(driver, pad)

        yield attach


@pytest.fixture(params=["keyboard", "mouse", "touch", "pad", "stick", "cabinet"])
def pick_up(request, launch, kiosk, plug):
    """Start the app at its menu and give the hands of a player, once for each kind of device."""

    def start():
        if request.param == "cabinet":
            hands = Cabinet(kiosk(input_profile="cabinet"))
            hands.push("SELECT")
            return hands
        if request.param in ("pad", "stick"):
            return plug(launch(), bare=request.param == "stick")
        return {"keyboard": Keyboard, "mouse": Mouse, "touch": Finger}[request.param](launch())

    return start


@pytest.fixture
def hands(pick_up):
    return pick_up()


@pytest.fixture
def zone(monkeypatch):
    """Move the machine to a time zone, given as a POSIX TZ rule."""
    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be changed here")

    def move(rule):
        monkeypatch.setenv("TZ", rule)
        time.tzset()

    yield move
    monkeypatch.undo()
    time.tzset()
