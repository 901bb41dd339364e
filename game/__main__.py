"""Entry point of `python -m game` and of the packaged executable."""

import sys

from game.cli import main

try:
    raise SystemExit(main())
except Exception:
    if "--kiosk" not in sys.argv:
        raise
    # The Windows build would wait in an error dialog, and a kiosk must exit to be restarted.
    sys.excepthook(*sys.exc_info())
    raise SystemExit(1) from None
