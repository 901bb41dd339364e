from tests.support import run

# The real program with little patience.
IMPATIENT = """
import time
from game.app.loop import App
from game.cli import main
from game.system import watchdog

watchdog._PATIENCE_SECONDS = 2
frame, began = App.frame, time.monotonic()

def last_frame(app):
    frame(app)
    if time.monotonic() > began + {well}:
        print("still running", flush=True)
        time.sleep({frozen})
        app.quitting = True

App.frame = last_frame
main()
time.sleep({afterwards})
"""


def play(folder, *flags, well=0, frozen=0, afterwards=0):
    script = IMPATIENT.format(well=well, frozen=frozen, afterwards=afterwards)
    return run("-c", script, "--data-dir", folder, *flags, PYGAME_HIDE_SUPPORT_PROMPT="1")


def test_a_kiosk_exits_only_once_it_freezes_and_says_where(tmp_path):
    status, out, errors = play(tmp_path, "--kiosk", well=3, frozen=30)
    assert (status, out) == (1, "still running\n")
    assert "in last_frame" in errors


def test_a_desktop_game_may_stand_still(tmp_path):
    assert play(tmp_path, frozen=3) == (0, "still running\n", "")


def test_a_program_that_ran_a_kiosk_may_go_on_afterwards(tmp_path):
    assert play(tmp_path, "--kiosk", afterwards=3) == (0, "still running\n", "")
