"""The size-capped error log."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

_MOST_BYTES = 256 * 1024


def log_problem(folder: Path, message: str, error: BaseException | None = None) -> Path | None:
    """Append to the log and give its path. If it cannot be written, use standard error."""
    path = folder / "codebreaker.log"
    trace = (type(error), error, error.__traceback__) if error else None
    record = logging.LogRecord("codebreaker", logging.ERROR, "", 0, message, None, trace)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            path, maxBytes=_MOST_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(record)
        handler.close()
    except OSError:
        logging.StreamHandler().emit(record)
        return None
    return path
