"""Plays, tests and builds the game from a fresh clone, with nothing but Python 3.11 or newer.

    python3 scripts/dev.py play [arguments]    run the game
    python3 scripts/dev.py test [arguments]    run the tests; the arguments go to pytest
    python3 scripts/dev.py build               write the executables to dist/
    python3 scripts/dev.py package             build, then write the archives to dist/archives/

Each makes or refreshes the virtual environment in .venv when it needs to.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this script is where an old Python is told so)
    raise SystemExit("Codebreaker needs Python 3.11 or newer.")

import tomllib

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.txt"


def _requirements(*, tools: bool) -> tuple[set[str], set[str]]:
    """What is needed, and what only speech needs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    return {*project["dependencies"], *(extras["dev"] if tools else ())}, set(extras["speech"])


def _succeeds(*command: str | Path) -> bool:
    # Standard output is kept for the command that was asked for, as in `play history > file`.
    return subprocess.run(command, stdout=sys.stderr).returncode == 0


def _prepare(*, tools: bool) -> None:
    if not PYTHON.exists() and not _succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        raise SystemExit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv.")
    needed, speech = _requirements(tools=tools)
    wanted = needed | speech
    if INSTALLED.exists() and wanted <= set(INSTALLED.read_text("utf-8").splitlines()):
        return
    print(f"Installing into {VENV} ...", file=sys.stderr, flush=True)
    INSTALLED.unlink(missing_ok=True)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not _succeeds(PYTHON, *pip, *sorted(needed)):
        raise SystemExit("Could not install the dependencies; pip's reason is above.")
    if not _succeeds(PYTHON, *pip, "--only-binary=:all:", *sorted(speech)):
        print(f"The game will not speak. To try again, delete {INSTALLED}.", file=sys.stderr)
    INSTALLED.write_text("\n".join(sorted(wanted)), "utf-8")


def _module(*words: str) -> int:
    return subprocess.run([PYTHON, "-m", *words], cwd=ROOT).returncode


def _play(arguments: list[str]) -> int:
    # Stay in the caller's folder, where a relative --data-dir or --config is meant to be.
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "posix":
        os.execv(PYTHON, command)  # So that SIGTERM reaches the game itself.
    return subprocess.run(command).returncode


def main(words: list[str]) -> int:
    command, *arguments = words or [""]
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    if command not in ("play", "test") and words not in (["build"], ["package"]):
        print(__doc__, file=sys.stderr)
        return 2
    _prepare(tools=command != "play")
    if command == "play":
        return _play(arguments)
    if command == "test":
        return _module("pytest", "-n", "auto", "--dist", "worksteal", *arguments)
    status = _module("PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", "build.spec")
    return _module("scripts.package", "dist") if command == "package" and not status else status


if __name__ == "__main__":
    try:
        raise SystemExit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        raise SystemExit(130) from None
