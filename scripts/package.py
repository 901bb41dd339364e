"""Turns a folder of builds into the downloads. `python3 scripts/dev.py package` runs it."""

import hashlib
import importlib.metadata
import importlib.util
import platform
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from pathlib import Path

from game import __version__

_ROOT = Path(__file__).resolve().parent.parent
_PACKAGING = _ROOT / "scripts" / "packaging"
_DISTRIBUTIONS = (
    "pygame-ce",
    "platformdirs",
    "segno",
    "filelock",
    "python-bidi",
    "unicode-segmentation-rs",
    "pyinstaller",
)
_FOR_SPEECH = ("prismatoid", "cffi")
_SYSTEMS = {"linux": "linux", "win32": "windows", "darwin": "macos"}

Contents = dict[str, Path]
"""Files and folders, by their names in an archive."""


def _by_name(*paths: Path) -> Contents:
    return {path.name: path for path in paths}


def _licences_of(distribution: str) -> Contents:
    found = {}
    for file in importlib.metadata.files(distribution) or ():
        place = str(file).partition(".dist-info/licenses/")[2]
        # pygame-ce keeps its licence among its documentation.
        if place or file.name == "LGPL.txt":
            found[f"{distribution}/{place or file.name}"] = Path(file.locate())
    if not found:
        raise SystemExit(f"No licence was found for {distribution}.")
    return found


def _licences() -> Contents:
    found = _by_name(_PACKAGING / "NOTICES.txt", _PACKAGING / "native-libraries.txt")
    found |= {f"fonts/{path.name}": path for path in _ROOT.glob("assets/fonts/*OFL.txt")}
    for name in _DISTRIBUTIONS + (_FOR_SPEECH if importlib.util.find_spec("prism") else ()):
        found |= _licences_of(name)
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = next((path for home in homes for path in Path(home).glob("LICENSE*.txt")), None)
    if python is None:
        raise SystemExit("No licence was found for Python.")
    found["python/LICENSE.txt"] = python
    return {f"licences/{place}": path for place, path in found.items()}


def _downloads(dist: Path, system: str) -> dict[str, Contents]:
    if system == "macos":
        return {"codebreaker": _by_name(dist / "Codebreaker.app")}
    kiosk = _by_name(*(dist / "codebreaker-kiosk").iterdir())
    kiosk["kiosk.toml"] = _ROOT / "docs" / "kiosk.example.toml"
    if system == "windows":
        desktop = _by_name(dist / "codebreaker.exe")
        kiosk |= _by_name(_PACKAGING / "codebreaker-kiosk.cmd")
    else:
        desktop = _by_name(dist / "codebreaker", _PACKAGING / "codebreaker.desktop")
        desktop["codebreaker.png"] = _ROOT / "assets" / "icon.png"
        kiosk |= _by_name(*_PACKAGING.glob("*.service"))
    return {"codebreaker": desktop, "codebreaker-kiosk": kiosk}


def _gather(contents: Contents, folder: Path) -> None:
    for place, source in contents.items():
        target = folder / place
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, symlinks=True)
        else:
            shutil.copy2(source, target)


def _owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    # Unpacked by root, a file would otherwise belong to whoever has the builder's user id.
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    return entry


def _compress(folder: Path, out: Path, system: str) -> Path:
    archive = out / f"{folder.name}.{'tar.gz' if system == 'linux' else 'zip'}"
    if system == "linux":
        # Unlike a zip, a tar keeps the run bit.
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_owned_by_root)
    elif system == "macos":
        # Python's zip would turn the app's links into copies, and so break its signature.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name)
    return archive


def package(dist: Path, system: str, processor: str) -> list[Path]:
    """Write a system's archives and their checksums to dist/archives, and list them."""
    out = dist / "archives"
    out.mkdir(exist_ok=True)
    tag = f"{__version__}-{system}-{processor}"
    licences = _licences()
    archives = []
    for name, contents in _downloads(dist, system).items():
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / f"{name}-{tag}"
            _gather(contents | licences, folder)
            archives.append(_compress(folder, out, system))
    sums = out / f"codebreaker-{tag}.sha256"
    lines = (f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in archives)
    sums.write_text("".join(lines), "utf-8", newline="\n")
    return [*archives, sums]


if __name__ == "__main__":
    dist = Path(sys.argv[1]).resolve()
    machine = platform.machine().lower().replace("amd64", "x86_64")
    try:
        print(*package(dist, _SYSTEMS[sys.platform], machine), sep="\n")
    except FileNotFoundError as error:
        raise SystemExit(f"{error.filename} is missing: build first.") from None
