"""The limits on a venue's logo, checked before any pixel of it is unpacked."""

import struct
from pathlib import Path

from game.kiosk.faults import FaultError, Problem

LARGEST_MEGABYTES = 5
LONGEST_SIDE = 2048
_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def _sides(data: bytes) -> tuple[int, ...]:
    """Empty unless it is a PNG or a JPEG."""
    if data.startswith(_PNG) and len(data) >= 24:
        return struct.unpack_from(">II", data, 16)
    at = len(_JPEG)
    while data.startswith(_JPEG) and at + 9 <= len(data):
        if data[at + 1] in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, at + 5)
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return ()


def read_logo(path: Path) -> bytes:
    """The file's bytes. Raises FaultError."""
    most = LARGEST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        reason = error.strerror or ""
        raise FaultError(Problem.PICTURE_UNREADABLE, path=str(path), reason=reason) from None
    if not (sides := _sides(data)):
        raise FaultError(Problem.NOT_A_PICTURE, path=str(path))
    if len(data) > most or max(sides) > LONGEST_SIDE:
        raise FaultError(
            Problem.PICTURE_TOO_LARGE,
            path=str(path),
            megabytes=LARGEST_MEGABYTES,
            side=str(LONGEST_SIDE),
        )
    return data
