import random
import signal
import sys

import platformdirs
import pytest

from game.app import loop
from game.app.options import Options
from game.cli import main
from game.kiosk.config import KioskConfig
from tests.support import PATIENCE, process, run


@pytest.fixture
def started(monkeypatch):
    """What the app is built with, in place of running it."""
    calls = []

    class App:
        def __init__(self, startup):
            calls.append(startup)

        def run(self):
            pass

    monkeypatch.setattr(loop, "App", App)
    monkeypatch.setattr("game.app.startup.Startup", lambda options, _, rng: (options, type(rng)))
    monkeypatch.setattr("game.system.languages.system_languages", tuple)
    return calls


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ("", {}),
        ("--mode Hard --secret aabbH", {"mode": "hard", "secret": "11228"}),
        ("--mode digits --secret 0395", {"mode": "digits", "secret": "0395"}),
        ("--size 1024X768 --narrate", {"size": (1024, 768), "narrate": True}),
        ("--fullscreen", {"fullscreen": True}),
        ("--controls Cabinet", {"controls": "cabinet"}),
        ("--kiosk", {"kiosk": KioskConfig()}),
    ],
)
def test_the_flags_reach_the_app_with_the_systems_randomness(started, tmp_path, arguments, options):
    assert main(["--data-dir", str(tmp_path), *arguments.split()]) == 0
    expected = Options(tmp_path, **options, documents=platformdirs.user_documents_path())
    assert started == [(expected, random.SystemRandom)]


def test_a_config_file_is_read_and_needs_a_kiosk(started, tmp_path):
    (config := tmp_path / "kiosk.toml").write_text("rotation = 90")
    assert main(["--config", str(config)]) == 2
    assert main(["--config", str(config), "--kiosk", "--data-dir", str(tmp_path)]) == 0
    assert [options.kiosk for options, _ in started] == [KioskConfig(rotation=90)]


def test_a_bad_file_runs_on_the_last_good_one_or_else_exits_with_2(started, tmp_path, capsys):
    config = tmp_path / "kiosk.toml"
    words = ["--kiosk", "--config", str(config), "--data-dir", str(tmp_path)]
    assert main(words) == 2
    for text in ("rotation = 90", "rotaton = 180"):
        config.write_text(text)
        assert main(words) == 0
    assert [options.kiosk.rotation for options, _ in started] == [0, 90, 90]
    files = [options.kiosk_file for options, _ in started]
    assert [(file.usable, len(file.faults)) for file in files] == [(False, 1), (True, 0), (True, 1)]
    missing, typo = capsys.readouterr().err.splitlines()
    assert (str(config) in missing, "line 1" in typo) == (True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a desktop")
@pytest.mark.parametrize("video", [None, "x11"])
def test_no_display_means_a_clear_message(tmp_path, video):
    nowhere = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "XDG_RUNTIME_DIR": str(tmp_path)}
    status, out, err = run("-m", "game", "--data-dir", tmp_path, SDL_VIDEODRIVER=video, **nowhere)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert "no display" in err


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_in_the_terminal_ends_the_game_without_a_traceback(tmp_path):
    # A test run that was started in the background ignores SIGINT, and so would its child.
    start = "import signal; signal.signal(2, signal.default_int_handler); import game.__main__"
    with process("-c", start, "--mode", "hard", "--narrate", "--data-dir", tmp_path) as child:
        assert "Hard" in child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.wait(PATIENCE) in (0, 130)
        assert child.stderr.read() == ""
