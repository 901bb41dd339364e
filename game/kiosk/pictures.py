"""What a venue's picture says of itself, checked before any pixel of it is unpacked."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from game.kiosk.faults import FaultError, Problem

LARGEST_MEGABYTES = 5
LONGEST_SIDE = 2048
_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_FRAMES, _SCAN, _APP_1, _FILL = (0xC0, 0xC1, 0xC2), 0xDA, 0xE1, 0xFF
_EXIF = b"Exif\0\0"
_ORIENTATION_TAG = 0x112
_CMYK = 4


@dataclass(frozen=True)
class PictureFile:
    """`orientation` is Exif's number, from 1 to 8, for how the camera was held."""

    data: bytes
    orientation: int


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (table,) = struct.unpack_from(f"{order}I", exif, 4)
        for entry in range(*struct.unpack_from(f"{order}H", exif, table)):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, table + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    except struct.error:
        pass  # It has no Exif, or none that a viewer would obey.
    return 1


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        yield kind, data[at + 8 : at + 8 + length]
        at = len(data) if kind == b"IEND" else at + 12 + length


def _png(data: bytes) -> tuple[int, bytes]:
    """Its longer side, and its Exif."""
    return max(struct.unpack_from(">II", data, 16)), dict(_png_chunks(data)).get(b"eXIf", b"")


def _jpeg(data: bytes, path: Path) -> tuple[int, bytes]:
    """The same. SDL would swap a CMYK picture's colours, and finish a cut one in grey."""
    at, side, exif = len(_JPEG), 0, b""
    while (segment := struct.unpack_from(">xBH", data, at))[0] != _SCAN:
        marker, length = segment
        if marker in _FRAMES:
            height, width, inks = struct.unpack_from(">HHB", data, at + 5)
            side = max(height, width)
            if inks == _CMYK:
                raise FaultError(Problem.CMYK_PICTURE, path=str(path))
        elif marker == _APP_1 and data.startswith(_EXIF, at + 4):
            exif = data[at + 4 + len(_EXIF) : at + 2 + length]
        at += 1 if marker == _FILL else 2 + length
    if not side or data.find(_JPEG_END, at) < 0:
        raise FaultError(Problem.NOT_A_PICTURE, path=str(path))
    return side, exif


def read_picture(path: Path) -> PictureFile:
    """Raises FaultError."""
    most = LARGEST_MEGABYTES * 1_000_000
    too_large = FaultError(
        Problem.PICTURE_TOO_LARGE,
        path=str(path),
        megabytes=LARGEST_MEGABYTES,
        side=str(LONGEST_SIDE),
    )
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
        if not data.startswith((_PNG, _JPEG)):
            raise FaultError(Problem.NOT_A_PICTURE, path=str(path))
        if len(data) > most:
            raise too_large
        side, exif = _png(data) if data.startswith(_PNG) else _jpeg(data, path)
    except OSError as error:
        reason = error.strerror or ""
        raise FaultError(Problem.PICTURE_UNREADABLE, path=str(path), reason=reason) from None
    except struct.error:
        raise FaultError(Problem.NOT_A_PICTURE, path=str(path)) from None
    if side > LONGEST_SIDE:
        raise too_large
    return PictureFile(data, _orientation(exif))
