"""Standard output, which the windowed Windows build lacks and a reader may close."""

import ctypes
import os
import sys
from pathlib import Path

_PARENT_PROCESS = -1
_QUERY_LIMITED_INFORMATION = 0x1000


def attach_console() -> None:
    """Print to the console that started the program.

    Python finds a pipe or a file by itself, and those are left alone. With no console either,
    as after a double-click, the output is dropped.
    """
    if sys.stdout is not None and sys.stderr is not None:
        return
    device = Path("CONOUT$" if _attach() else os.devnull)
    stream = device.open("w", encoding="utf-8", errors="replace", buffering=1)
    sys.stdout = sys.stdout or stream
    sys.stderr = sys.stderr or stream


def discard_output() -> None:
    """After a failed write, drop what is buffered, or the flush at exit would fail too."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


if sys.platform == "win32":

    def _attach() -> bool:
        kernel = ctypes.windll.kernel32
        if kernel.AttachConsole(_PARENT_PROCESS):
            return True
        # A one-file build is the child of its own unpacker: the console is one level further up.
        unpacker = kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, os.getppid())
        # PROCESS_BASIC_INFORMATION is six words, the last being the id of the process's parent.
        words = (ctypes.c_size_t * 6)()
        failed = ctypes.windll.ntdll.NtQueryInformationProcess(
            ctypes.c_void_p(unpacker), 0, words, ctypes.sizeof(words), None
        )
        kernel.CloseHandle(ctypes.c_void_p(unpacker))
        return not failed and bool(kernel.AttachConsole(words[-1]))

else:

    def _attach() -> bool:
        return False
