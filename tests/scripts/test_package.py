import hashlib
import os
import re
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

import pytest

from game import __version__
from scripts.package import package

LICENCES = {
    "licences/NOTICES.txt": b"SQLite",
    "licences/pygame-ce/LGPL.txt": b"GNU LESSER GENERAL PUBLIC LICENSE",
    "licences/prismatoid/LICENSE": b"Mozilla Public License",
    "licences/python-bidi/COPYING.LESSER": b"GNU LESSER GENERAL PUBLIC LICENSE",
    "licences/native-libraries.txt": b"Simple DirectMedia Layer",
    "licences/fonts/Oxanium-OFL.txt": b"Open Font License",
    "licences/fonts/AtkinsonHyperlegibleNext-OFL.txt": b"Open Font License",
    "licences/fonts/Noto-OFL.txt": b"Open Font License",
    "licences/python/LICENSE.txt": b"PYTHON SOFTWARE FOUNDATION",
}


def fake_build(dist, program):
    (dist / "codebreaker-kiosk" / "_internal").mkdir(parents=True)
    for name in (program, f"codebreaker-kiosk/{program}", "codebreaker-kiosk/_internal/library"):
        (dist / name).write_bytes(name.encode())
        (dist / name).chmod(0o755)


def tar_files(path):
    with tarfile.open(path) as tar:
        return {m.name.split("/", 1)[1]: tar.extractfile(m).read() for m in tar if m.isfile()}


def zip_files(path):
    with zipfile.ZipFile(path) as archive:
        return {n.split("/", 1)[1]: archive.read(n) for n in archive.namelist() if n[-1] != "/"}


LINUX_UNITS = {"codebreaker-kiosk.service", "codebreaker-console.service"}


@pytest.mark.parametrize(
    ("system", "program", "read", "desktop_extras", "starters"),
    [
        (
            "linux",
            "codebreaker",
            tar_files,
            {"codebreaker.desktop", "codebreaker.png"},
            LINUX_UNITS,
        ),
        ("windows", "codebreaker.exe", zip_files, set(), {"codebreaker-kiosk.cmd"}),
    ],
)
def test_archives_hold_their_build_and_the_licences(
    tmp_path, system, program, read, desktop_extras, starters
):
    fake_build(tmp_path, program)
    desktop, kiosk = map(read, package(tmp_path, system, "x86_64")[:2])
    assert desktop[program] == program.encode()
    assert kiosk[program] == f"codebreaker-kiosk/{program}".encode()
    kiosk_extras = {"_internal/library", "kiosk.toml", *starters}
    for files, extras in ((desktop, desktop_extras), (kiosk, kiosk_extras)):
        assert {name for name in files if not name.startswith("licences/")} == {program, *extras}
        for name, words in LICENCES.items():
            assert words in files[name]


def test_checksums_are_in_sha256sums_format(tmp_path):
    fake_build(tmp_path, "codebreaker.exe")
    *archives, sums = package(tmp_path, "windows", "x86_64")
    assert archives[0].name == f"codebreaker-{__version__}-windows-x86_64.zip"
    assert [line.split("  ") for line in sums.read_text().splitlines()] == [
        [hashlib.sha256(path.read_bytes()).hexdigest(), path.name] for path in archives
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no run bit")
def test_the_linux_download_keeps_its_run_bit(tmp_path):
    fake_build(tmp_path, "codebreaker")
    with tarfile.open(package(tmp_path, "linux", "x86_64")[0]) as tar:
        program = tar.getmember(f"codebreaker-{__version__}-linux-x86_64/codebreaker")
    assert (program.mode, program.uid) == (0o755, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux wheels keep their libraries apart")
def test_the_notices_name_every_library_that_the_wheels_bring(pytestconfig):
    folder = pytestconfig.rootpath / "scripts" / "packaging"
    notices = (folder / "NOTICES.txt").read_text("utf-8").lower()
    site = Path(sysconfig.get_path("platlib"))
    files = [*site.glob("pygame_ce.libs/*"), *site.glob("prismatoid.libs/*")]
    names = {re.match(r"lib([a-z]+)", file.name.lower())[1] for file in files}
    # Brotli, Vorbis and WebP each come in several files.
    names = {re.sub("(common|dec|enc|demux)$|(?<=vorbis)file", "", name) for name in names}
    assert "xmp" in names
    assert {name for name in names | {"noto"} if name not in notices} == set()
    texts = (folder / "native-libraries.txt").read_text("utf-8")
    assert {"PCRE2", "libxmp", "PortMidi"} <= set(texts.splitlines())
