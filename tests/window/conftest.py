"""The game in a real window: an X server with no screen, a window manager, and real key presses.

The program under test is `python -m game`, or the command in CODEBREAKER_PROGRAM.
"""

import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

TOOLS = ("Xvfb", "xdotool", "openbox", "setxkbmap", "xprop", "xwininfo", "weston")
PATIENCE = 60


def wait_until(check, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Game:
    """A running game, with its window focused. It was started with --narrate."""

    def __init__(self, desktop, process):
        self.process = process
        self._lines = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self.hear()
        wait_until(lambda: desktop.title in desktop.focused_title(), "the window to get the focus")

    def _listen(self):
        for line in self.process.stdout:
            self._lines.put(line.strip())
        self._lines.put(None)

    def hear(self, words=""):
        """Wait for the next narrated line that holds these words."""
        heard, deadline = [], time.monotonic() + PATIENCE  # Attract mode never stops talking.
        with suppress(queue.Empty):
            while (
                line := self._lines.get(timeout=max(0, deadline - time.monotonic()))
            ) is not None:
                if words.lower() in line.lower():
                    return line
                heard.append(line)
        pytest.fail(f"the game never said {words!r}; it said {heard}")

    def exit_status(self):
        return self.process.wait(PATIENCE)


class Desktop:
    """A private X display. Whatever is started on it ends with the test."""

    wait_until = staticmethod(wait_until)

    def __init__(self, cleanup, folder, root):
        self._cleanup = cleanup
        self._folder = folder
        self.data = folder / "data"
        self.title = "Codebreaker"
        self.env = {name: value for name, value in os.environ.items() if name[:4] != "SDL_"}
        self.env.pop("WAYLAND_DISPLAY", None)
        self.env["SDL_AUDIODRIVER"] = "dummy"
        self._program = shlex.split(os.environ.get("CODEBREAKER_PROGRAM", ""))
        if not self._program:
            self._program = [sys.executable, "-m", "game"]
            self.env["PYTHONPATH"] = str(root)
        # Without -noreset the server restarts whenever its last client leaves.
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24")
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.env["DISPLAY"] = f":{number}"
        ready = folder / "openbox-ready"
        startup = shlex.join(["touch", str(ready)])
        self.manager = self.start("openbox", "--sm-disable", "--startup", startup)
        wait_until(ready.exists, "the window manager")

    def use_wayland(self):
        """Run the game under a compositor, which is itself a window that xdotool can type into."""
        runtime = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.env["XDG_RUNTIME_DIR"] = str(runtime)
        options = ("--backend=x11-backend.so", "--use-pixman", "--socket=game", "--no-config")
        self.start("weston", *options, "--shell=kiosk-shell.so", f"--log={runtime / 'log'}")
        self.title = "Weston"
        wait_until(lambda: self.title in self.focused_title(), "the compositor")
        wait_until((runtime / "game").exists, "the compositor's socket")
        self.env |= {"WAYLAND_DISPLAY": "game", "SDL_VIDEODRIVER": "wayland"}

    def start(self, *command):
        """Start a program in a process group of its own, so that its children end with it."""
        process = subprocess.Popen(
            command,
            cwd=self._folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )
        self._cleanup.callback(self._end, process)
        return process

    @staticmethod
    def _end(process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    def run(self, *command):
        """Run a program that must succeed, and give what it printed."""
        process = self.start(*command)
        output, _ = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0, command
        return output

    def xdotool(self, *words):
        return self.run("xdotool", *map(str, words))

    def focused_title(self):
        # `xdotool search --name` cannot read the title of an SDL window.
        asking = self.start("xdotool", "getactivewindow", "getwindowname")
        return asking.communicate(timeout=PATIENCE)[0].strip()

    def press(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    def start_game(self, *arguments):
        return self.start(*self._program, *arguments, "--data-dir", self.data, "--narrate")

    def launch(self, *arguments):
        return Game(self, self.start_game(*arguments))

    def command(self, *arguments):
        """Run a text command on the same data folder."""
        return self.run(*self._program, *arguments, "--data-dir", self.data)


@pytest.fixture
def desktop(tmp_path, pytestconfig):
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip
        give_up(f"a real window needs {', '.join(missing)}")
    with ExitStack() as cleanup:
        yield Desktop(cleanup, tmp_path, pytestconfig.rootpath)
