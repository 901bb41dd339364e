#!/usr/bin/env bash
# Windows, on Linux.
#   scripts/wine.sh test [arguments]   runs the tests; the arguments go to pytest
#   scripts/wine.sh build              builds the downloads, runs their self-tests and plays a game
# Needs micromamba and Debian's wine, wine64, xvfb, xauth, xdotool, x11-xkb-utils and openbox.
# The Windows Python and wine's files stay in build/wine; the results go to dist/windows.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work=$root/build/wine
python=$work/python
out=$root/dist/windows

[[ ${1-} == test || $* == build ]] || { echo "Usage: $0 test [arguments] | build" >&2; exit 2; }
for tool in micromamba wine wineserver xvfb-run xdotool openbox setxkbmap; do
    command -v "$tool" >/dev/null || { echo "$tool is not installed." >&2; exit 1; }
done
python3 scripts/dev.py test --version

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="

# Wine's programs keep the display that their server began with, so each run gets a new server.
# Windows Python needs pipes for its standard streams. A crash waits in a dialog, hence the limit.
windows() {
    # shellcheck disable=SC2016
    xvfb-run -a bash -c 'timeout 3600 wine "$@"; code=$?; wineserver -k; wineserver -w; exit $code' \
        - "$@" </dev/null 2>&1 | cat
}

if [[ ! -d $python ]]; then
    micromamba create -y -q -p "$python" --platform win-64 -c conda-forge python=3.11
    rm -rf "${python:?}/lib" # To Windows, this is the same folder as Lib.
fi
if [[ ! -d $WINEPREFIX ]]; then
    windows wineboot -i
    windows winecfg -v win10
fi

if ! cmp -s pyproject.toml "$work/installed.toml"; then
    mapfile -t requirements < <(.venv/bin/python -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
extras = project["optional-dependencies"]
unwanted = ("ruff", "mypy", "import-linter", "numpy", "scipy")  # numpy and grimp fail on Wine 8.
tools = (tool for tool in extras["dev"] if not tool.startswith(unwanted))
print(*project["dependencies"], *extras["speech"], *tools, sep="\n")')
    rm -rf "$python/Lib/site-packages"
    # pip reads markers as Linux, so what PyInstaller and pytest need on Windows is named here.
    .venv/bin/pip install --quiet --target "$python/Lib/site-packages" --no-compile \
        --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        "${requirements[@]}" pefile pywin32-ctypes colorama
    cp pyproject.toml "$work/installed.toml"
fi

python_module() { WINEPATH="Z:$python;Z:$python/Library/bin" windows "$python/python.exe" -m "$@"; }

if [[ $1 == test ]]; then
    python_module pytest "${@:2}"
    exit
fi

rm -rf "$out"
python_module PyInstaller \
    --noconfirm --clean --log-level=WARN --workpath "$work/pyinstaller" --distpath "$out" build.spec
python_module scripts.package "$out"

cd "$work"
windows "$out/codebreaker.exe" self-test
windows "$out/codebreaker-kiosk/codebreaker.exe" self-test

# Windows has no SIGTERM, so this game ends by closing its window.
cd "$root"
trap 'wineserver -k || true' EXIT
CI=1 CODEBREAKER_PROGRAM="wine $(printf %q "$out/codebreaker.exe")" \
    .venv/bin/pytest -q --capture=sys tests/window/test_whole_game.py -k alt_f4 2>&1 | cat
ls -l "$out/codebreaker.exe" "$out/archives"
