"""The folder in which the player keeps their own files."""

import webbrowser
from contextlib import suppress
from itertools import count
from pathlib import Path


class Documents:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def save(self, name: str, text: str) -> Path:
        """It never overwrites a file, and never leaves half of one. Raises OSError."""
        self.folder.mkdir(parents=True, exist_ok=True)
        first = self.folder / name
        others = (first.with_stem(f"{first.stem} ({number})") for number in count(2))
        path = next(other for other in others if not other.exists()) if first.exists() else first
        try:
            path.write_text(text, "utf-8")
        except OSError:
            with suppress(OSError):
                path.unlink()
            raise
        return path

    def open(self, path: Path) -> bool:
        """In the web browser, if there is one."""
        return webbrowser.open(path.absolute().as_uri())
