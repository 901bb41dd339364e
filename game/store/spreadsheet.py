"""CSV that a spreadsheet shows unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

Line = Mapping[str, object]

# Text that a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_PLAIN_TEXT = re.compile(r"[\W\d_]|(true|false)$|[a-z]{3,9}[ ./-]*\d", re.IGNORECASE)


def as_text(text: str) -> str:
    """A cell for a code or a player's words. If need be it is a formula that is only a string."""
    text = " ".join(text.splitlines())
    return '="' + text.replace('"', '""') + '"' if _NOT_PLAIN_TEXT.match(text) else text


def csv_text(columns: Sequence[str], lines: Iterable[Line]) -> str:
    """To be written as UTF-8, with its line ends as they are."""
    output = io.StringIO()
    writer = csv.DictWriter(output, columns)
    writer.writeheader()
    writer.writerows(lines)
    text = output.getvalue()
    # Excel reads UTF-8 only after a byte order mark, which plain ASCII is better without.
    return text if text.isascii() else "\ufeff" + text
