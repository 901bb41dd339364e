"""PyInstaller's recipe for this system's executables. Run it with `python3 scripts/dev.py build`.

    dist/codebreaker[.exe]     one file
    dist/codebreaker-kiosk/    one folder, which unpacks nothing
    dist/Codebreaker.app       on macOS

`pyinstaller build.spec -- --baseline SCRIPT` instead builds SCRIPT the same way, without the
game's own files, as dist/baseline: start-up time is measured against that.
"""

import argparse
import importlib.util
import re
import runpy
import sys
from pathlib import Path

from PyInstaller.config import CONF

# The default cache is shared by all of a user's builds, and two at once corrupt it.
CONF["cachedir"] = workpath

ROOT = Path(SPECPATH)
PACKAGING = ROOT / "scripts" / "packaging"
VERSION = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
LINUX, WINDOWS, MACOS = (sys.platform == name for name in ("linux", "win32", "darwin"))

# Libraries import these if they can, and PyInstaller would then bundle them: numpy alone is 25 MB.
# Without OpenSSL (_hashlib), hashlib and hmac fall back on Python's own code.
UNUSED_MODULES = """
    numpy scipy babel fontTools OpenGL setuptools pkg_resources distutils cffi
    tkinter unittest doctest pydoc pdb readline ssl _ssl _hashlib lzma _lzma bz2 _bz2 _zstd
""".split()
UNUSED_FILES = re.compile(
    # Every Linux desktop has these, and its graphics drivers need its own versions.
    r"^(libstdc\+\+|libgcc_s|libz\.so)"
    # Windows 10 has the C runtime, and SDL loads these codecs only for files that need them.
    r"|api-ms-win|ucrtbase|(portmidi|freetype|lib(tiff|opus|ogg|wavpack|xmp).*)\.dll"
    # These are collected twice; the copies in pygame's own folder stay.
    r"|^SDL2\w*\.dll"
    # pygame's default font, which is under the GPL and is never drawn.
    r"|freesansbold\.ttf"
)


def speech_libraries():
    """prismatoid puts its extension in a folder where PyInstaller would not look."""
    if not (prism := importlib.util.find_spec("prism")):
        print("prismatoid is not installed, so this build will not speak.", file=sys.stderr)
        return []
    folder = Path(prism.origin).parent / "_native"
    native = (path for path in folder.iterdir() if path.suffix in (".so", ".pyd", ".dll", ".dylib"))
    return [(str(path), "prism/_native") for path in native]


def game_modules():
    paths = (path.relative_to(ROOT) for path in sorted((ROOT / "game").rglob("[!_]*.py")))
    return [".".join(path.with_suffix("").parts) for path in paths]


def refuse_missing_imports(analysis):
    for module in UNUSED_MODULES:
        for importer, _ in analysis.graph.get_importers(module):
            if importer.partition(".")[0] == "game":
                raise SystemExit(f"{importer} imports {module}, which build.spec leaves out.")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": "Codebreaker",
        "FileDescription": "Codebreaker",
        "OriginalFilename": "codebreaker.exe",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), english]
    )


parser = argparse.ArgumentParser()
parser.add_argument("--baseline", type=Path)
baseline = parser.parse_args().baseline

game_files = {
    "datas": [(str(ROOT / "assets"), "game/_assets")],
    "binaries": speech_libraries(),
    # prismatoid's extension imports cffi's, and the game imports commands and screens by name.
    "hiddenimports": ["_cffi_backend", *game_modules()],
}
analysis = Analysis(
    [str(baseline.resolve() if baseline else ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    excludes=UNUSED_MODULES,
    optimize=2,
    runtime_hooks=[str(PACKAGING / "linux_hook.py")] if LINUX else [],
    **({} if baseline else game_files),
)
refuse_missing_imports(analysis)
files = [file for file in analysis.binaries + analysis.datas if not UNUSED_FILES.search(file[0])]
# UTF-8 mode, so that a player's name can be printed to any pipe on any system.
program = [analysis.scripts, [("X utf8", None, "OPTION")]]
settings = {
    "name": "baseline" if baseline else "codebreaker",
    "console": not WINDOWS,
    "strip": LINUX,
    "upx": False,
    "icon": str(PACKAGING / "icon.ico") if WINDOWS else None,
    "version": windows_version() if WINDOWS else None,
}

EXE(PYZ(analysis.pure), *program, files, **settings)

if not baseline:
    launcher = EXE(
        PYZ(analysis.pure), *program, exclude_binaries=True, **settings | {"console": LINUX}
    )
    folder = COLLECT(launcher, files, name="codebreaker-kiosk", strip=LINUX, upx=False)
    if MACOS:
        BUNDLE(
            folder,
            name="Codebreaker.app",
            icon=str(PACKAGING / "icon.icns"),
            bundle_identifier="game.codebreaker",
            version=VERSION,
            info_plist={"LSApplicationCategoryType": "public.app-category.puzzle-games"},
        )
