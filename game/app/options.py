"""What the command line asks of a run."""

from dataclasses import dataclass, field
from pathlib import Path

from game.kiosk.config import KioskConfig
from game.kiosk.last_good import FileState


@dataclass(frozen=True)
class Options:
    data_dir: Path
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    kiosk: KioskConfig | None = None
    narrate: bool = False
    mode: str = ""
    secret: str = ""
    language: str = ""
    system_languages: tuple[str, ...] = ()
    kiosk_file: FileState = field(default_factory=FileState)
    player: str = ""
    controls: str = ""
    documents: Path | None = None
    """Where a worksheet is saved, if not in the data folder."""
