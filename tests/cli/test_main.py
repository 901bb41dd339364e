import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.cli import main
from game.cli.commands import COMMANDS
from game.store.store import Store
from tests.support import ROOT, run

_SAYS_WHAT_IT_IMPORTED = """
import sys
from game.cli import main
for line in sys.argv[2:]:
    try:
        main(["--data-dir", sys.argv[1], *line.split("|")])
    except SystemExit:
        pass
sys.exit("pygame" in sys.modules)
"""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("frobnicate", "frobnicate"),
        ("--frobnicate", "--frobnicate"),
        ("--mode simple", "simple"),
        ("--mode", "--mode"),
        ("--size big", "big"),
        ("--size 0x0", "0x0"),
        ("--size 99999x600", "99999"),
        ("--secret 1122", "--mode"),
        ("--mode daily --secret 1122", "--secret"),
        ("--mode classic --secret 1127", "1 to 6"),
        ("--mode hard --secret 1122", "5 symbols"),
        ("--mode digits --secret 1122", "once"),
        ("--mode classic --secret=", "--secret"),
        ("--kiosk --mode hard", "--kiosk"),
        ("history --data-dir=", "--data-dir"),
        ("--data-dir", "--data-dir"),
        ("self-test now", "now"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err.partition("Example: codebreaker ")[0]
    assert "Example: codebreaker " in err


@pytest.mark.parametrize("name", [name for name in COMMANDS if name != "self-test"])
def test_the_example_after_a_bad_argument_is_right(capsys, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kiosk.toml").touch()
    assert main([name, "--frobnicate"]) == 2
    example = shlex.split(capsys.readouterr().err.partition("Example: codebreaker ")[2])
    assert example[0] == name
    assert main([*example, "--data-dir", str(tmp_path)]) == 0


def _write_to(output, *arguments):
    command = [sys.executable, "-m", "game", *arguments]
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, cwd=ROOT, text=True)
    return done.returncode, done.stderr.splitlines()


_SHORT_AND_LONG = pytest.mark.parametrize("line", ["--version", "solve --variant classic --all"])


@_SHORT_AND_LONG
def test_a_reader_that_has_gone_is_no_error(line):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert _write_to(pipe, *line.split()) == (0, [])


@_SHORT_AND_LONG
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line_and_status_1(line):
    with Path("/dev/full").open("wb") as full:
        status, [message] = _write_to(full, *line.split())
    assert (status, "No space left" in message) == (1, True)


def test_a_user_with_no_home_folder_can_give_another(capsys, monkeypatch, tmp_path):
    def homeless(*arguments, **options):
        raise RuntimeError

    monkeypatch.setattr("platformdirs.user_data_path", homeless)
    monkeypatch.setattr("os.path.expanduser", lambda path: path)
    assert main(["history", "--data-dir", str(tmp_path)]) == 0
    assert main(["history"]) == 2
    assert main(["history", "--data-dir", "~somebody/games"]) == 2
    assert "~somebody" in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "word"), [("--version", __version__), ("--help", "self-test")])
def test_version_and_help(capsys, flag, word):
    with pytest.raises(SystemExit) as stopped:
        main([flag])
    assert stopped.value.code == 0
    assert word in "".join(capsys.readouterr().out.split())


def test_text_commands_never_import_pygame(tmp_path):
    lines = (
        "history",
        "analyze|--variant|classic|1122=4,0",
        "solve|--variant|classic|3632",
        f"check-config|{ROOT / 'docs' / 'kiosk.example.toml'}",
        "explain|--variant|classic|1122=0,0",
        "review|--variant|classic|--secret|3632|3632",
        "safes",
        "report",
        "--version",
        "--help",
    )
    Store.open(tmp_path).close()
    status, _, err = run("-c", _SAYS_WHAT_IT_IMPORTED, tmp_path, *lines)
    assert (status, err) == (0, "")
