"""scripts/dev.py in a toy project, with a real virtual environment but no downloads."""

import os
import shutil
import subprocess
import sys

import pytest

# It shadows the real pip: `python -m pip` looks in the current folder first.
FAKE_PIP = """
import os, sys
print("pip", *(word for word in sys.argv[2:] if not word.startswith("-")))
sys.exit(os.environ.get("PIP_FAILS") in sys.argv)
"""
FAKE_PROGRAM = "import os, sys; print(os.path.basename(os.getcwd()), *sys.argv[1:]); sys.exit(7)"
PYPROJECT = """
[project]
dependencies = ["{}"]
optional-dependencies.dev = ["tool==1"]
optional-dependencies.speech = ["voice"]
"""


@pytest.fixture
def dev(tmp_path, pytestconfig):
    """Runs dev.py from another folder. Gives its status, its output and what pip installed."""
    clone, elsewhere = tmp_path / "my clone", tmp_path / "elsewhere"
    for folder in (clone / "scripts", clone / "game", elsewhere):
        folder.mkdir(parents=True)
    script = shutil.copy(pytestconfig.rootpath / "scripts" / "dev.py", clone / "scripts")
    (clone / "game" / "__init__.py").touch()
    (clone / "game" / "__main__.py").write_text(FAKE_PROGRAM)
    (clone / "pytest.py").write_text(FAKE_PROGRAM)
    (elsewhere / "pip.py").write_text(FAKE_PIP)

    def run(*words, needs="engine>=1", **variables):
        (clone / "pyproject.toml").write_text(PYPROJECT.format(needs))
        done = subprocess.run(
            [sys.executable, script, *words],
            cwd=elsewhere,
            env=os.environ | variables,
            capture_output=True,
            text=True,
        )
        installs = [line[4:] for line in done.stderr.splitlines() if line.startswith("pip ")]
        return done.returncode, done.stdout.strip(), installs

    return run


def test_it_installs_what_each_command_needs_and_only_when_that_changes(dev):
    assert dev("play", PIP_FAILS="engine>=1") == (1, "", ["engine>=1"])
    assert dev("play", "--size", "800x480") == (
        7,
        "elsewhere --size 800x480",
        ["engine>=1", "voice"],
    )
    assert dev("play") == (7, "elsewhere", [])
    assert dev("test", "-k", "pins") == (
        7,
        "my clone -n auto --dist worksteal -k pins",
        ["engine>=1 tool==1", "voice"],
    )
    assert dev("play") == (7, "elsewhere", [])
    assert dev("play", needs="engine>=2") == (7, "elsewhere", ["engine>=2", "voice"])


def test_the_game_plays_where_speech_cannot_be_installed(dev):
    assert dev("play", PIP_FAILS="voice") == (7, "elsewhere", ["engine>=1", "voice"])
    assert dev("play") == (7, "elsewhere", [])


@pytest.mark.parametrize("words", [(), ("run",), ("build", "--fast")])
def test_a_wrong_command_installs_nothing(dev, words):
    assert dev(*words) == (2, "", [])
