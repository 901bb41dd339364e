"""The tables of a tally sheet, in play and opened."""

from functools import partial

from game.rules.duel import Duel, Table
from game.rules.feedback import feedback
from game.rules.match import Match
from game.rules.variant import DIGITS
from game.solver.codes import counts
from game.text import match_wording
from game.ui.board.audit_row import AuditRow, Finding
from game.ui.board.counter import counter
from game.ui.board.rows import GuessRow, SecretRow, guess_rows, lanes, stacked
from game.ui.cached import Cached
from game.ui.layout import Box, Column, Flow, Line, Node
from game.ui.motion import NEVER
from game.ui.style import SMALL, Style
from game.ui.text import Heading, caption, label
from game.ui.theme import Ink
from game.ui.widgets import Panel, glyph

ROW_BY_ROW = 0.5


def latest_table(match: Match, decoder: int) -> Table:
    """The last table at which a seat decoded, or the empty one that waits for it."""
    tables = [table for duel in match.duels for table in duel.tables if table.decoder == decoder]
    return tables[-1] if tables else Table(decoder)


def seat_ink(seat: int) -> Ink:
    return "good" if seat else "accent"


def _title(match: Match, table: Table) -> str:
    return f"{match_wording.name(match, table.decoder)}’S GUESSES"


def live_table(match: Match, table: Table, owner: int, draft: str, checked: float) -> Node:
    """A table on `owner`'s sheet. `draft` is the guess being built at it, if one is."""
    key = (match.setup, table, table == match.duel.turn.table, owner, draft, checked)
    kept = Cached(key, partial(_live_table, match, table, owner, draft, checked))
    return kept.grown(1.4 if table in match.duel.tables else 1)


def _live_table(match: Match, table: Table, owner: int, draft: str, checked: float) -> Node:
    current, playing = table in match.duel.tables, table == match.duel.turn.table
    rows = guess_rows(DIGITS, table.rows, checked)
    if guess := table.pending or draft:
        rows.append(GuessRow(DIGITS, len(rows) + 1, guess, None, edge="accent"))
    role = "Decoder table" if table.decoder == owner else "Coder table"
    when = "last game" if table.secret else "next game"
    ink = seat_ink(table.decoder) if playing else None
    heading = Column(
        Heading(_title(match, table), 15, ink or "dim"),
        caption(f"{match_wording.name(match, owner)}’s {role}" if current else f"{role}, {when}"),
        gap=0,
    )
    body = lanes(DIGITS, SecretRow(DIGITS, "" if current else table.secret), rows)
    count = (
        counter(counts(DIGITS, table.rows), checked, brief=True)
        if match.setup.counter and current
        else None
    )
    content = Column(
        Box(heading, pad=(6, 0)), stacked(f"table-{table.decoder}", body), count, gap=3
    )
    return Panel(content, pad=6, edge=ink)


def _audited(table: Table, lines: list[Node], start: float, *, compare: bool) -> list[Node]:
    findings = {
        number: Finding(
            feedback(table.secret, row.guess),
            number - 1 in table.wrong_rows,
            start + number * ROW_BY_ROW if table.challenged else NEVER,
        )
        for number, row in enumerate(table.rows, 1)
    }
    return [AuditRow(line, findings.get(at), compare=compare) for at, line in enumerate(lines)]


def opened_table(match: Match, duel: Duel, table: Table, start: float = NEVER) -> Node:
    """A finished table with its secret. A challenged one opens row by row from `start`."""
    lines = lanes(
        DIGITS,
        SecretRow(DIGITS, table.secret, start),
        guess_rows(DIGITS, table.rows),
        compact=len(duel.tables) == 1,
    )
    compare = table.challenged or bool(table.wrong_rows and len(duel.tables) == 1)
    if table.challenged or table.wrong_rows:
        lines = _audited(table, lines, start, compare=compare)
    heading = Flow(
        Heading(_title(match, table), 15, seat_ink(table.decoder)).grown(),
        label("Claimed") if compare else None,
        Box(label("True", 0.5), least=(104, 0)) if compare else None,
        gap=42,
    )
    content = Column(Box(heading, pad=(6, 3)), stacked(f"table-{table.decoder}", lines), gap=2)
    return Panel(content, pad=6).grown()


def scoreboard(match: Match, leader: int | None) -> Node:
    return Line(
        *(
            Column(
                Heading(
                    str(match.points(seat)), 40, seat_ink(seat) if seat == leader else "text", 0.5
                ),
                label(match_wording.name(match, seat), 0.5),
                gap=0,
            ).grown()
            for seat in (0, 1)
        )
    )


def banner(match: Match, style: Style) -> Node:
    """Whose turn it is, in that seat's colour, and the score."""
    seat = match.duel.turn.seat
    ink = seat_ink(seat)
    task = Heading(match_wording.task(match).upper(), 20, ink).grown()
    score, stage = match_wording.score_line(match), match_wording.stage_line(match)
    if style.portrait or style.large_text:
        words: list[Node] = [Column(task, caption(f"{stage}. {score}"), gap=0).grown()]
    else:
        words = [task, Column(Heading(score, SMALL, align=1), caption(stage, 1), gap=0, align=0.5)]
    who = glyph("chip" if match.setup.seats[seat].computer else "person", 26, ink)
    return Panel(Line(who, *words, gap=10), (12, 4), ink)
